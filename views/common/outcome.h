#pragma once

#include "core/base/recording.h"
#include "views/common/latest_job.h"

namespace playbench {

/// What a document gives when it is run. Derived, and never part of the undo history.
struct Outcome {
    Value document; ///< The one that was run. The open document may be newer.
    std::shared_ptr<const Recording> recording;
    std::vector<Finding> findings;
    std::uint64_t hash = 0; ///< Of the finished run, which may take a while to give it.

    [[nodiscard]] const Run& finished() const { return recording->finished(); }
};

/// For a background job, whose progress becomes the simulated time. Reuses what it can of `earlier`.
[[nodiscard]] Result<Outcome> computeOutcome(const Value& document, const Outcome& earlier,
                                             LatestJob::Control& control);

} // namespace playbench
