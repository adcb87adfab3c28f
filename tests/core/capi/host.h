#pragma once

#include "core/base/json_writer.h"
#include "core/capi/playbench.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "tests/support/documents.h"
#include "tests/support/test.h"

namespace playbench::test {

/// A game's side of the C API. A call through it that fails ends the program with the reason.
class Host {
public:
    [[nodiscard]] pb_context* context() const { return m_context.get(); }
    [[nodiscard]] QString error() const { return pb_error(context()); }

    template <typename Function, typename... Arguments> void call(Function function, Arguments... arguments) const
    {
        if (function(context(), arguments...) != PB_OK) {
            qFatal("%s", pb_error(context()));
        }
    }

    /// For a function whose last parameter is its result.
    template <typename T, typename Function, typename... Arguments>
    [[nodiscard]] T get(Function function, Arguments... arguments) const
    {
        T result{};
        call(function, arguments..., &result);
        return result;
    }

    template <typename Function> [[nodiscard]] std::string text(Function function, pb_run run) const
    {
        const char* text = nullptr;
        const auto size = get<std::size_t>(function, run, &text);
        return {text, size};
    }

    [[nodiscard]] pb_run load(std::string_view json) const { return get<pb_run>(pb_load, json.data(), json.size()); }
    [[nodiscard]] pb_run load(const Value& document) const { return load(toJson(document)); }
    [[nodiscard]] std::uint64_t hash(pb_run run) const { return get<std::uint64_t>(pb_hash, run); }

    [[nodiscard]] pb_run restored(pb_run run) const
    {
        const std::string saved = text(pb_save, run);
        return get<pb_run>(pb_restore, saved.data(), saved.size());
    }

    /// What the workbench makes of the run's document.
    [[nodiscard]] std::unique_ptr<Run> replayed(pb_run run) const
    {
        return must(finishedRun(must(readDocument(text(pb_document, run)))));
    }

private:
    std::unique_ptr<pb_context, decltype(&pb_context_destroy)> m_context{pb_context_create(), pb_context_destroy};
};

} // namespace playbench::test
