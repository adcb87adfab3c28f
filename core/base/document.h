#pragma once

#include "core/base/describe.h"

namespace playbench {

/// What every document starts with. A lab's document derives from it, and adds
/// `static constexpr const char* kind` and `static constexpr int version`.
struct DocumentHead {
    std::string title;
    std::string notes;
    std::uint32_t seed = 1;
};

/// The rows of the head, then the lab's own.
template <typename Document> [[nodiscard]] Rows documentRows(const Rows& own)
{
    static const std::string kind = Document::kind;
    Rows rows{
        {.key = "kind",
         .label = "Kind",
         .help = "The lab that this document belongs to.",
         .type = &typeOf<std::string>(),
         .member = [](const void*) -> const void* { return &kind; },
         .isHidden = true,
         .isConstant = true},
        {.key = "version",
         .label = "Version",
         .help = "The version of the document format.",
         .type = &typeOf<int>(),
         .member = [](const void*) -> const void* { return &Document::version; },
         .isHidden = true,
         .isConstant = true},
        row<&DocumentHead::title, Document>("title", "Title", "A name for people; it changes no result.")
            .group("Description")
            .folded(),
        row<&DocumentHead::notes, Document>("notes", "Notes", "What the document shows; it changes no result.")
            .group("Description"),
        row<&DocumentHead::seed, Document>("seed", "Seed", "Starts every random choice in the document."),
    };
    rows.insert(rows.end(), own.begin(), own.end());
    return rows;
}

} // namespace playbench
