#include "core/formats/track/seed_search.h"

#include "core/base/path.h"
#include "core/catalog/labs.h"
#include "core/track/editing/star_edits.h"

#include <algorithm>

namespace playbench::track {

FoundSeeds searchSeeds(const Document& document, const SeedQuery& query,
                       const std::function<bool(std::uint64_t)>& isWanted)
{
    const auto rankOf = [&](const FoundSeeds::Entry& entry) {
        return findField(entry.metrics, query.sortBy)->number() * (query.isHighestFirst ? -1 : 1);
    };
    FoundSeeds found;
    for (std::uint64_t done = 0; done < query.seeds.size() && isWanted(done); ++done) {
        FoundSeeds::Entry entry{document};
        reroll(entry.document, static_cast<std::uint32_t>(query.seeds.first + done));
        entry.metrics = finishedRun(Value::of(entry.document)).value()->metrics();
        const auto passes = [&](const SeedQuery::Filter& filter) {
            const double value = findField(entry.metrics, filter.metric)->number();
            return value >= filter.lowest && value <= filter.highest;
        };
        if (std::ranges::all_of(query.filters, passes)) {
            ++found.matches;
            found.best.insert(std::ranges::upper_bound(found.best, rankOf(entry), {}, rankOf), entry);
            found.best.resize(std::min(found.best.size(), query.mostKept));
        }
    }
    return found;
}

} // namespace playbench::track
