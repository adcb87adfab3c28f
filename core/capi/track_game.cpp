#include "core/capi/track_game.h"

#include "core/track/constellation.h"
#include "core/track/track_lab.h"

namespace playbench::capi {
namespace {

std::shared_ptr<const track::Track> trackOf(const Run& run)
{
    const auto constellation = track::constellationOf(run);
    return {constellation, &constellation->track};
}

/// Longer than the judge's widest window, in seconds.
double judgeReach(const track::JudgeSettings& judge)
{
    return (judge.good * std::max(1.0, judge.releaseScale) / 1000) + 0.001;
}

} // namespace

TrackGame::TrackGame(const Value& document, std::unique_ptr<Run> run)
    : Game(document),
      m_run(std::move(run)),
      m_track(trackOf(*m_run)),
      m_judge(*m_track, document.as<track::Document>().judge, -farthestTime),
      m_endTime(m_track->endTime() + judgeReach(document.as<track::Document>().judge))
{
}

TrackGame::TrackGame(const TrackGame& other)
    : Game(other),
      m_run(other.m_run->snapshot()),
      m_track(other.m_track),
      m_judge(other.m_judge),
      m_buttons(other.m_buttons),
      m_endTime(other.m_endTime),
      m_time(other.m_time)
{
}

/// Copies of the game may share the track, so it is replaced; doubling keeps that linear overall.
bool TrackGame::extend()
{
    const std::size_t count = m_track->stars().size();
    if (!isEndless() || count >= track::maxStars) {
        return false;
    }
    auto longer = std::make_shared<track::Track>(*m_track);
    longer->extend(std::min(count, track::maxStars - count));
    m_judge.continueOn(*longer);
    m_track = std::move(longer);
    return true;
}

Status TrackGame::reach(double time)
{
    if (!isEndless()) {
        return {};
    }
    const double needed = time + judgeReach(loaded().as<track::Document>().judge);
    if (!extendUntil([needed](const track::Track& so) { return so.arrivalTime(so.stars().size() - 1) > needed; })) {
        return failAt("time", "an endless track passes the limit of 1,000,000 stars before then");
    }
    return {};
}

Status TrackGame::advanceTo(double time)
{
    return reach(time).map([&] {
        m_time = std::max(m_time, time);
        m_run->advanceTo(m_time);
    });
}

Status TrackGame::finish()
{
    m_run->finish();
    return advanceTo(m_endTime);
}

Status TrackGame::useButton(double time, bool isPress)
{
    return advanceTo(time).map([&] {
        m_buttons.edit().push_back({m_time, time, isPress});
        m_judge.advanceTo(m_time);
        if (isPress) {
            m_judge.press(time);
        } else {
            m_judge.release(time);
        }
    });
}

Status TrackGame::resume(const Progress& progress)
{
    for (const ButtonEvent& event : progress.buttons) {
        Status used = advanceTo(event.runTime).and_then([&] { return useButton(event.time, event.isPress); });
        if (!used) {
            return used;
        }
    }
    return advanceTo(progress.time);
}

const track::Judge& TrackGame::judge()
{
    m_judge.advanceTo(m_time);
    return m_judge;
}

std::uint64_t TrackGame::hash()
{
    if (m_buttons.empty()) {
        return m_run->hash();
    }
    const track::Score& score = judge().score();
    Hasher hasher;
    hasher.add(m_run->hash(), score.points, score.combo, score.bestCombo);
    for (const int count : score.grades) {
        hasher.add(count);
    }
    return hasher.value();
}

} // namespace playbench::capi
