#pragma once

#include "core/base/lab.h"

#include <limits>

namespace playbench {

/// A finished run with snapshots along the way, from which any moment is quick to reach.
struct Recording {
    struct Keyframe {
        double time = 0; ///< Of the last step before the snapshot.
        std::shared_ptr<const Run> run;
    };

    std::vector<Keyframe> keyframes; ///< The first is from before any step, the last from after all of them.

    [[nodiscard]] const Run& finished() const { return *keyframes.back().run; }
};

/// Runs to the end. Gives nothing if `isWanted`, which gets the simulated time now and then, returns false.
[[nodiscard]] std::optional<Recording> record(std::unique_ptr<Run> run, const std::function<bool(double)>& isWanted);

/// A position in a recording that moves forwards and backwards.
class Seeker {
public:
    explicit Seeker(std::shared_ptr<const Recording> recording);

    /// The run after every step at or before `time`. Valid until the next call.
    /// It stops short after `mostSteps`, and the next call goes on from there.
    const Run& seek(double time, std::size_t mostSteps = std::numeric_limits<std::size_t>::max());

private:
    std::shared_ptr<const Recording> m_recording;
    std::unique_ptr<Run> m_run;
    double m_lastStepTime = 0;
};

} // namespace playbench
