#include "core/capi/context.h"
#include "core/capi/track_game.h"
#include "core/track/satellite.h"

using namespace playbench;
using namespace playbench::capi;

static_assert(PB_STAR_BLACK_HOLE == toInt32(track::Kind::BlackHole) &&
              PB_HIT_RELEASE == toInt32(track::HitType::Release) && PB_GRADE_MISS == toInt32(track::Grade::Miss) &&
              PB_FLIGHT_COAST == toInt32(track::Satellite::Phase::Coast));

namespace {

template <typename Item>
Result<const Item*> trackItem(TrackGame& game, std::span<const Item> (track::Track::*list)() const, int32_t index)
{
    const auto holdsIt = [&](const track::Track& so) { return index < std::ssize((so.*list)()); };
    if (index < 0 || !game.extendUntil(holdsIt)) {
        return failAt("index", "the track has no number " + std::to_string(index));
    }
    return &(game.track().*list)()[index];
}

pb_status useButton(pb_context* context, pb_run run, double time, bool isPress)
{
    return call<TrackGame>(context, run, {}, [&](TrackGame& game) {
        return checkTime(time).and_then([&] { return game.useButton(time, isPress); });
    });
}

} // namespace

pb_status pb_track_get(pb_context* context, pb_run run, pb_track* track)
{
    return call<TrackGame>(context, run, {track}, [&](const TrackGame& game) {
        const track::Track& whole = game.track();
        *track = game.isEndless() ? pb_track{whole.startTime(), std::numeric_limits<double>::infinity(), -1, -1}
                                  : pb_track{whole.startTime(), whole.endTime(), toInt32(whole.stars().size()),
                                             toInt32(whole.hits().size())};
    });
}

pb_status pb_track_star(pb_context* context, pb_run run, int32_t index, pb_star* star)
{
    return call<TrackGame>(context, run, {star}, [&](TrackGame& game) {
        return trackItem(game, &track::Track::stars, index).map([&](const track::Star* found) {
            const track::TempoMap& tempo = game.track().tempo();
            *star = {found->centre.x,
                     found->centre.y,
                     found->radius(),
                     static_cast<double>(found->entryAngle),
                     static_cast<double>(found->sweep),
                     track::toBeats(found->arrive),
                     track::toBeats(found->press()),
                     track::toBeats(found->launch),
                     tempo.timeAt(found->arrive),
                     tempo.timeAt(found->press()),
                     tempo.timeAt(found->launch),
                     toInt32(found->kind)};
        });
    });
}

pb_status pb_track_hit(pb_context* context, pb_run run, int32_t index, pb_hit* hit)
{
    return call<TrackGame>(context, run, {hit}, [&](TrackGame& game) {
        return trackItem(game, &track::Track::hits, index).map([&](const track::Hit* found) {
            *hit = {track::toBeats(found->tick), found->time, found->star, toInt32(found->type)};
        });
    });
}

pb_status pb_track_satellite(pb_context* context, pb_run run, double time, pb_satellite* satellite)
{
    return call<TrackGame>(context, run, {satellite}, [&](TrackGame& game) {
        return checkTime(time).and_then([&] { return game.reach(time); }).map([&] {
            const track::Satellite found = track::satelliteAt(game.track(), time);
            const Vec2 twin = found.twin.value_or(found.position);
            *satellite = {found.position.x,
                          found.position.y,
                          twin.x,
                          twin.y,
                          found.progress,
                          game.track().tempo().beatAt(time),
                          toInt32(found.star),
                          toInt32(found.phase),
                          toInt32(found.twin.has_value())};
        });
    });
}

pb_status pb_track_press(pb_context* context, pb_run run, double time)
{
    return useButton(context, run, time, true);
}

pb_status pb_track_release(pb_context* context, pb_run run, double time)
{
    return useButton(context, run, time, false);
}

pb_status pb_track_score(pb_context* context, pb_run run, pb_score* score)
{
    return call<TrackGame>(context, run, {score}, [&](TrackGame& game) {
        const track::Judge& judge = game.judge();
        const track::Score& now = judge.score();
        const track::Judgement last = judge.latest().value_or(track::Judgement());
        *score = {static_cast<double>(now.points),
                  now.accuracy(),
                  last.grade == track::Grade::Miss ? 0 : last.error,
                  judge.latest() ? toInt32(last.hit) : -1,
                  toInt32(last.grade),
                  now.combo,
                  now.bestCombo,
                  toInt32(now.fever),
                  {now.grades[0], now.grades[1], now.grades[2], now.grades[3]}};
    });
}
