#include "core/cqb/proof/door_figures.h"

#include "core/base/exact_math.h"

namespace playbench::cqb::figures {
namespace {

const Study::Breach* firstBreach(const Study& study)
{
    return study.breaches.empty() ? nullptr : &study.breaches.front();
}

int lastTickOf(const Study& study)
{
    return static_cast<int>(study.moments.size()) - 1;
}

double stepAt(const Study& study, int tick, int member)
{
    return glm::distance(study.positionAt(tick - 1, member), study.positionAt(tick, member));
}

} // namespace

Figure closestApproach(const Study& study)
{
    Figure least;
    for (int tick = 0; tick <= lastTickOf(study) && study.squadSize() == 2; ++tick) {
        keepLeast(least, glm::distance(study.positionAt(tick, 0), study.positionAt(tick, 1)));
    }
    return least;
}

Figure travel(const Study& study, int member)
{
    double length = 0;
    for (int tick = 1; tick <= lastTickOf(study); ++tick) {
        length += stepAt(study, tick, member);
    }
    return length;
}

Figure topSpeed(const Study& study, Phase phase)
{
    Figure top;
    for (int tick = 1; tick <= lastTickOf(study); ++tick) {
        if (study.moments[tick].members[0].phase == phase) {
            top = std::max(top.value_or(0), stepAt(study, tick, 0) * ticksPerSecond);
        }
    }
    return top;
}

Figure phaseStart(const Study& study, Phase phase)
{
    const auto spell = study.spell(0, phase);
    return spell ? Figure(toSeconds(spell->first)) : std::nullopt;
}

Figure phaseLength(const Study& study, Phase phase)
{
    const auto spell = study.spell(0, phase);
    return spell ? Figure(toSeconds(spell->second - spell->first + 1)) : std::nullopt;
}

Figure endDistanceFromDoor(const Study& study)
{
    Figure least;
    for (const Patch& door : study.simulation.sharedPlan()->doors()) {
        keepLeast(least, glm::distance(door.centre(), study.positionAt(lastTickOf(study), 0)));
    }
    return least;
}

Figure membersEntered(const Study& study)
{
    const auto* breach = firstBreach(study);
    return breach ? (breach->inTicks[0] ? 1 : 0) + (breach->inTicks[1] ? 1 : 0) : 0;
}

Figure pointLead(const Study& study)
{
    const auto* breach = firstBreach(study);
    return membersEntered(study) == 2 ? Figure(toSeconds(*breach->inTicks[1] - *breach->inTicks[0])) : std::nullopt;
}

Figure secondFromDoorAtOpening(const Study& study)
{
    const auto* breach = firstBreach(study);
    if (!breach || study.squadSize() < 2) {
        return std::nullopt;
    }
    return glm::distance(study.positionAt(breach->openTick, 1), breach->doorway.mouth);
}

Figure shortestCheck(const Study& study)
{
    Figure least;
    for (const Study::Breach& breach : study.breaches) {
        if (const auto in = breach.firstInTick()) {
            keepLeast(least, toSeconds(*in - breach.openTick));
        }
    }
    return least;
}

Figure quietBeforeEntry(const Study& study)
{
    const auto entry = study.spell(0, Phase::Enter);
    for (int tick = entry ? entry->first - 1 : -1; tick >= 0; --tick) {
        if (study.moments[tick].seesArmed) {
            return toSeconds(entry->first - 1 - tick);
        }
    }
    return std::nullopt;
}

Figure shooterSeenBeforeThrow(const Study& study)
{
    const auto flashbang = study.spell(0, Phase::Flashbang);
    if (!flashbang) {
        return std::nullopt;
    }
    int tick = flashbang->first - 1;
    while (tick >= 0 && study.moments[tick].seesShooter) {
        --tick;
    }
    return toSeconds(flashbang->first - 1 - tick);
}

Figure distanceFromJambs(const Study& study)
{
    const auto* breach = firstBreach(study);
    const auto entry = study.spellAtFirstDoor(0, Phase::Enter);
    if (!entry) {
        return std::nullopt;
    }
    double most = 0;
    for (int member = 0; member < study.squadSize(); ++member) {
        const Vec2 local = glm::abs(breach->doorway.local(study.positionAt(entry->first - 1, member)));
        most = std::max(most, glm::distance(local, Vec2(breach->doorway.halfWidth, 0)));
    }
    return most;
}

Figure gazeCrossingTime(const Study& study)
{
    const auto* breach = firstBreach(study);
    const auto entry = study.spellAtFirstDoor(0, Phase::Enter);
    if (!entry || study.squadSize() < 2) {
        return std::nullopt;
    }
    int ticks = 0;
    for (int tick = breach->openTick; tick < entry->first; ++tick) {
        const auto& [a, b] = study.moments[tick].members;
        const double turn = cross(a.facing, b.facing);
        const Vec2 between = b.position - a.position;
        if (cross(between, b.facing) * turn > 0 && cross(between, a.facing) * turn > 0) {
            const Vec2 meeting = a.position + (a.facing * (cross(between, b.facing) / turn));
            ticks += breach->doorway.local(meeting).y > 1 ? 1 : 0;
        }
    }
    return toSeconds(ticks);
}

Figure offsetInPhase(const Study& study, Phase phase, bool isAtEnd)
{
    const auto* breach = firstBreach(study);
    const auto spell = study.spellAtFirstDoor(0, phase);
    if (!spell) {
        return std::nullopt;
    }
    const auto offsetAt = [&](int tick) { return breach->doorway.local(study.positionAt(tick, 0)).x; };
    return offsetAt(isAtEnd ? spell->second : spell->first) * (offsetAt(spell->first) < 0 ? -1 : 1);
}

Figure gazeError(const Study& study, int member, Phase phase)
{
    const auto* breach = firstBreach(study);
    double sum = 0;
    int count = 0;
    for (int tick = breach ? breach->openTick : 1; breach && tick <= breach->endTick; ++tick) {
        if (const Study::Stance& stance = study.moments[tick].members[member]; stance.phase == phase) {
            const Vec2 toDoor = breach->doorway.mouth - stance.position;
            sum += std::abs(exact::angleOf({glm::dot(stance.facing, toDoor), cross(stance.facing, toDoor)}));
            ++count;
        }
    }
    return count > 0 ? Figure(sum / count) : std::nullopt;
}

Figure hookDistance(const Study& study)
{
    const auto* breach = firstBreach(study);
    Figure least;
    for (int member = 0; member < study.squadSize(); ++member) {
        if (const auto entry = study.spellAtFirstDoor(member, Phase::Enter)) {
            const auto offsetAt = [&](int tick) { return breach->doorway.local(study.positionAt(tick, member)).x; };
            keepLeast(least, offsetAt(entry->second) * (offsetAt(entry->first - 1) < 0 ? -1 : 1));
        }
    }
    return least;
}

Figure pointDepthAsSecondStarts(const Study& study)
{
    const auto* breach = firstBreach(study);
    const auto entry = study.spellAtFirstDoor(0, Phase::Enter);
    for (int tick = entry ? entry->first : 1; entry && tick <= breach->endTick; ++tick) {
        if (stepAt(study, tick, 1) > 0) {
            return breach->doorway.pastDoorLine(study.positionAt(tick, 0));
        }
    }
    return std::nullopt;
}

Figure tilesNeverSeen(const Study& study)
{
    const auto* breach = firstBreach(study);
    if (!breach) {
        return std::nullopt;
    }
    const FloorPlan& plan = *study.simulation.sharedPlan();
    const Patch& area = plan.areas()[breach->doorway.area];
    int count = 0;
    for (Int2 tile = area.low; tile.y <= area.high.y; ++tile.y) {
        for (tile.x = area.low.x; tile.x <= area.high.x; ++tile.x) {
            count += plan.areaAt(tile) == breach->doorway.area && !study.seen.has(plan, tile) ? 1 : 0;
        }
    }
    return count;
}

} // namespace playbench::cqb::figures
