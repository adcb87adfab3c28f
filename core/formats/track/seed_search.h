#pragma once

#include "core/formats/sweep.h"
#include "core/track/track_document.h"

namespace playbench::track {

/// Metrics are named by their keys.
struct SeedQuery {
    struct Filter {
        std::string metric;
        double lowest = 0;
        double highest = 0;
    };

    SeedRange seeds;
    std::vector<Filter> filters;
    std::string sortBy;
    bool isHighestFirst = false;
    std::size_t mostKept = 0;
};

struct FoundSeeds {
    struct Entry {
        Document document; ///< As a reroll to that seed leaves it.
        Value metrics;
    };

    std::uint64_t matches = 0;
    std::vector<Entry> best; ///< In order; of equals, the lower seed first.
};

/// `isWanted` gets the number of seeds done. When it returns false, the result covers those.
[[nodiscard]] FoundSeeds searchSeeds(const Document& document, const SeedQuery& query,
                                     const std::function<bool(std::uint64_t)>& isWanted);

} // namespace playbench::track
