#include "core/formats/run_summary.h"

#include "core/base/hash.h"
#include "core/base/json_writer.h"

#include <fmt/core.h>

namespace playbench {

std::string summaryLine(const Run& run, std::optional<std::uint32_t> seed)
{
    return fmt::format("{{{}\"hash\": \"{}\", \"metrics\": {}}}\n", seed ? fmt::format("\"seed\": {}, ", *seed) : "",
                       toHex(run.hash()), toJson(run.metrics(), JsonStyle::OneLine));
}

} // namespace playbench
