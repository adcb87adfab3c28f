#include "core/cqb/doctrine/team.h"

namespace playbench::cqb {

Team::Team(std::shared_ptr<const Briefing> given)
    : briefing(std::move(given)),
      terrain(briefing->plan),
      seen(*briefing->plan),
      isCleared(briefing->plan->areas().size()),
      isSecure(isCleared)
{
    for (const Rule rule : parameters().off) {
        rulesOff |= bitOf(rule);
    }
}

bool Team::isInUnsecuredCorridor(int member) const
{
    const Int2 tile = tileOf(positionOf(member));
    return plan().at(tile) == Tile::Corridor && !isSecure[plan().areaAt(tile)];
}

int Team::nearestMemberUp(Vec2 place) const
{
    const bool isSecondNearer = distanceSquared(positionOf(1), place) < distanceSquared(positionOf(0), place);
    return isUp(1) && (isSecondNearer || !isUp(0)) ? 1 : 0;
}

bool Team::isFacing(int member, Vec2 point) const
{
    constexpr double cosineOfThreeDegrees = 0.9986;
    return isInCone(members[member].pose.facing, point - positionOf(member), cosineOfThreeDegrees);
}

bool Team::isFree(Vec2 spot) const
{
    const auto isThere = [&](const Contact& contact) { return isWithin(contact.position, spot, (2 * radius()) + 1); };
    return terrain.canStand(spot, radius()) && std::ranges::none_of(known, isThere);
}

void Team::call(int member, Call what, int person)
{
    int& nextTick = members[member].nextCallTicks[static_cast<std::size_t>(what)];
    if (tick >= nextTick && !intents.members[member].call) {
        nextTick = tick + toTicks(parameters().callInterval);
        intents.members[member].call = what;
        intents.members[member].addressee = person;
    }
}

} // namespace playbench::cqb
