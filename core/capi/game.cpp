#include "core/capi/game.h"

#include <cmath>

namespace playbench::capi {
namespace {

Row asTime(Row row)
{
    return std::move(row).range(-Game::farthestTime, Game::farthestTime).unit("s");
}

} // namespace

Rows ButtonEvent::rows()
{
    return {asTime(row<&ButtonEvent::runTime>("runTime", "Run time", "How far the run had come.")),
            asTime(row<&ButtonEvent::time>("time", "Time", "The event's own time.")),
            row<&ButtonEvent::isPress>("isPress", "Press", "False for a release.")};
}

Rows Progress::rows()
{
    return {asTime(row<&Progress::time>("time", "Time", "How far the run has come.")),
            row<&Progress::buttons>("buttons", "Buttons", "Every use of a track's button."),
            row<&Progress::isHosted>("isHosted", "Hosted", "The squad is in the game's own world.")};
}

Status checkTime(double time)
{
    return std::abs(time) <= Game::farthestTime ? Status() : failAt("time", "must be a number within 1e9 s of 0");
}

} // namespace playbench::capi
