#include "core/base/lab.h"

#include "core/base/hash.h"

namespace playbench {

ExportHead exportHead(const Lab& lab, std::uint32_t seed, const Run& run)
{
    return {lab.kind, lab.simulationVersion, seed, toHex(run.hash())};
}

} // namespace playbench
