#pragma once

#include "core/track/track.h"

namespace playbench::track {

enum class Grade : std::uint8_t { Perfect, Great, Good, Miss };
std::span<const Choice> choicesOf(Grade);

/// Of a press that is so far from its hit.
[[nodiscard]] Grade gradeFor(const JudgeSettings& settings, double milliseconds);

struct Judgement {
    std::size_t hit = 0;
    Grade grade = Grade::Miss;
    double time = 0;  ///< When it was decided.
    double error = 0; ///< Seconds after the hit; negative when early.
};

struct Score {
    std::int64_t points = 0;
    int combo = 0;
    int bestCombo = 0;
    bool fever = false;
    std::array<int, 4> grades{}; ///< Counts, by Grade.

    /// From 0 to 1; 1 before any hit is judged.
    [[nodiscard]] double accuracy() const;
};

/// Grades the one button against a track, which must outlive it. Times never go back.
class Judge {
public:
    /// Hits before `from` are left out, and so is the release of a hold that began before it.
    Judge(const Track& track, const JudgeSettings& settings, double from);

    /// Goes to the earliest unjudged hit within reach. With none, nothing happens.
    void press(double time);
    void release(double time);
    /// Hits that are out of reach by now are missed.
    void advanceTo(double time);
    /// Autoplay: uses the button at the very time of each hit up to now.
    void playPerfectlyTo(double time);
    /// Carries on with a longer copy of the same track.
    void continueOn(const Track& longer) { m_track = &longer; }

    [[nodiscard]] const Score& score() const { return m_score; }
    [[nodiscard]] const std::optional<Judgement>& latest() const { return m_latest; }

private:
    [[nodiscard]] const Hit* nextHit() const;
    [[nodiscard]] Grade gradeAt(const Hit& hit, double time) const;
    void settle(Grade grade, double time);

    const Track* m_track;
    JudgeSettings m_settings;
    std::size_t m_next = 0; ///< Hits are judged in order. When this is a release, the button is held.
    Score m_score;
    std::optional<Judgement> m_latest;
};

} // namespace playbench::track
