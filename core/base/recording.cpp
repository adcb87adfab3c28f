#include "core/base/recording.h"

#include <algorithm>

namespace playbench {
namespace {

constexpr std::size_t firstKeyframeInterval = 16;
constexpr std::size_t mostKeyframes = 128;
constexpr double beforeAnyStep = -std::numeric_limits<double>::infinity();

void dropEveryOther(std::vector<Recording::Keyframe>& keyframes)
{
    for (std::size_t i = 1; 2 * i < keyframes.size(); ++i) {
        keyframes[i] = std::move(keyframes[2 * i]);
    }
    keyframes.resize((keyframes.size() + 1) / 2);
}

} // namespace

std::optional<Recording> record(std::unique_ptr<Run> run, const std::function<bool(double)>& isWanted)
{
    Recording recording;
    std::size_t interval = firstKeyframeInterval;
    double time = beforeAnyStep;
    for (std::size_t step = 0; const auto next = run->nextStepTime(); ++step) {
        if (step % firstKeyframeInterval == 0 && !isWanted(*next)) {
            return std::nullopt;
        }
        if (step % interval == 0) {
            recording.keyframes.push_back({time, run->snapshot()});
        }
        if (recording.keyframes.size() > mostKeyframes) {
            dropEveryOther(recording.keyframes);
            interval *= 2;
        }
        run->advance();
        time = *next;
    }
    recording.keyframes.push_back({time, std::move(run)});
    return recording;
}

Seeker::Seeker(std::shared_ptr<const Recording> recording) : m_recording(std::move(recording)) {}

const Run& Seeker::seek(double time, std::size_t mostSteps)
{
    const auto& keyframe =
        *(std::ranges::upper_bound(m_recording->keyframes, time, {}, &Recording::Keyframe::time) - 1);
    if (!m_run || m_lastStepTime > time || m_lastStepTime < keyframe.time) {
        m_run = keyframe.run->snapshot();
        m_lastStepTime = keyframe.time;
    }
    for (auto next = m_run->nextStepTime(); next && *next <= time && mostSteps-- > 0; next = m_run->nextStepTime()) {
        m_run->advance();
        m_lastStepTime = *next;
    }
    return *m_run;
}

} // namespace playbench
