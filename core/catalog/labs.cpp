#include "core/catalog/labs.h"

#include "core/base/json_writer.h"
#include "core/cqb/cqb_lab.h"
#include "core/splat/splat_lab.h"
#include "core/track/track_lab.h"

#include <algorithm>

namespace playbench {

std::span<const Lab* const> allLabs()
{
    static const std::vector<const Lab*> labs{&track::lab(), &splat::lab(), &cqb::lab()};
    return labs;
}

Result<const Lab*> findLab(std::string_view kind)
{
    std::string kinds;
    for (const Lab* lab : allLabs()) {
        if (kind == lab->kind) {
            return lab;
        }
        kinds += (kinds.empty() ? "" : ", ") + std::string(lab->kind);
    }
    constexpr std::size_t longestQuote = 40;
    return fail("unknown kind " + toJsonString(kind.substr(0, longestQuote)) + "; the kinds are " + kinds);
}

const Lab& labOf(const Value& document)
{
    const auto labs = allLabs();
    const auto found = std::ranges::find(labs, &document.type(), [](const Lab* lab) { return &lab->documentType; });
    assert(found != labs.end());
    return **found;
}

Result<std::unique_ptr<Run>> startRun(const Value& document, const Assets& assets)
{
    return labOf(document).start(document, assets, nullptr);
}

Result<std::unique_ptr<Run>> finishedRun(const Value& document, const Assets& assets)
{
    auto run = startRun(document, assets);
    if (run) {
        (*run)->finish();
    }
    return run;
}

} // namespace playbench
