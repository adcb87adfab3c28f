#pragma once

#include "core/formats/stress/trial.h"
#include "core/formats/sweep.h"

namespace playbench::cqb {

struct StressFailure {
    std::uint32_t seed = 0;
    std::string failure;
    double time = 0;

    static Rows rows();
};

struct StressReport {
    static constexpr std::size_t mostListedFailures = 1000;

    std::uint32_t buildings = 0;
    std::uint32_t done = 0;
    std::uint32_t squadDown = 0;
    std::uint32_t failed = 0;
    double roomsCleared = 0;
    double simulatedSeconds = 0;
    std::vector<Rule> neverFired;
    std::vector<StressFailure> failures; ///< The first, by seed.

    static Rows rows();
};

struct StressRequest {
    SeedRange seeds;
    bool hasShooters = true;
    Document settings; ///< As for `generateBuilding`.
    unsigned jobs = 1;
};

/// Runs a generated building for each seed. `progress` gets the report so far on the calling thread, and returns false
/// to stop. The result does not depend on the number of jobs.
[[nodiscard]] StressReport stress(const StressRequest& request,
                                  const std::function<bool(const StressReport&)>& progress);

} // namespace playbench::cqb
