#include "core/track/judge.h"

#include <algorithm>

namespace playbench::track {
namespace {

constexpr std::array pointsByGrade{300, 200, 100, 0};
constexpr int feverMultiplier = 2;

} // namespace

std::span<const Choice> choicesOf(Grade /*unused*/)
{
    static constexpr std::array choices{Choice{"perfect", "Perfect"}, Choice{"great", "Great"}, Choice{"good", "Good"},
                                        Choice{"miss", "Miss"}};
    return choices;
}

Grade gradeFor(const JudgeSettings& settings, double milliseconds)
{
    const std::array windows{settings.perfect, settings.great, settings.good};
    return static_cast<Grade>(std::ranges::lower_bound(windows, milliseconds) - windows.begin());
}

double Score::accuracy() const
{
    double earned = 0;
    double possible = 0;
    for (std::size_t grade = 0; grade < grades.size(); ++grade) {
        earned += static_cast<double>(grades[grade]) * pointsByGrade[grade];
        possible += static_cast<double>(grades[grade]) * pointsByGrade.front();
    }
    return possible > 0 ? earned / possible : 1;
}

Judge::Judge(const Track& track, const JudgeSettings& settings, double from) : m_track(&track), m_settings(settings)
{
    const auto hits = track.hits();
    m_next = static_cast<std::size_t>(std::ranges::lower_bound(hits, from, {}, &Hit::time) - hits.begin());
    if (const Hit* hit = nextHit(); hit != nullptr && hit->type == HitType::Release) {
        ++m_next;
    }
}

void Judge::press(double time)
{
    release(time);
    if (const Hit* hit = nextHit(); hit != nullptr && gradeAt(*hit, time) != Grade::Miss) {
        settle(gradeAt(*hit, time), time);
    }
}

void Judge::release(double time)
{
    advanceTo(time);
    if (const Hit* hit = nextHit(); hit != nullptr && hit->type == HitType::Release) {
        settle(gradeAt(*hit, time), time);
        advanceTo(time);
    }
}

void Judge::advanceTo(double time)
{
    for (const Hit* hit = nextHit(); hit != nullptr && time > hit->time && gradeAt(*hit, time) == Grade::Miss;
         hit = nextHit()) {
        settle(Grade::Miss, time);
        if (hit->type == HitType::Press) {
            settle(Grade::Miss, time);
        }
    }
}

void Judge::playPerfectlyTo(double time)
{
    for (const Hit* hit = nextHit(); hit != nullptr && hit->time <= time; hit = nextHit()) {
        hit->type == HitType::Release ? release(hit->time) : press(hit->time);
    }
}

const Hit* Judge::nextHit() const
{
    return m_next < m_track->hits().size() ? &m_track->hits()[m_next] : nullptr;
}

Grade Judge::gradeAt(const Hit& hit, double time) const
{
    // A press on a window's very edge is inside it, whichever way its seconds were rounded.
    constexpr double roundingSlack = 1e-6;
    const double scale = hit.type == HitType::Release ? m_settings.releaseScale : 1;
    const double milliseconds = (std::abs(time - hit.time) * 1000 / scale) - roundingSlack;
    return gradeFor(m_settings, milliseconds);
}

void Judge::settle(Grade grade, double time)
{
    m_latest = Judgement{m_next, grade, time, time - nextHit()->time};
    ++m_next;
    const auto index = static_cast<std::size_t>(grade);
    ++m_score.grades[index];
    m_score.points += pointsByGrade[index] * (m_score.fever ? feverMultiplier : 1);
    m_score.combo = grade == Grade::Miss ? 0 : m_score.combo + 1;
    m_score.bestCombo = std::max(m_score.bestCombo, m_score.combo);
    m_score.fever = m_score.combo >= m_settings.feverCombo;
}

} // namespace playbench::track
