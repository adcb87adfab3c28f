#include "core/formats/debugger/history.h"

#include "core/base/exact_math.h"

namespace playbench::cqb {
namespace {

History::Moment currentMoment(const Simulation& run)
{
    const Intents& intents = run.doctrine().team().intents;
    History::Moment moment;
    for (int member = 0; member < run.world().squadSize(); ++member) {
        const Actor& actor = run.world().actors()[member];
        const Vec2 aim = intents.members[member].aim.value_or(actor.position + actor.facing) - actor.position;
        const double error = exact::angleOf({glm::dot(actor.facing, aim), cross(actor.facing, aim)});
        moment.members[member] = {static_cast<float>(actor.position.x), static_cast<float>(actor.position.y),
                                  static_cast<float>(exact::angleOf(actor.facing)), static_cast<float>(std::abs(error)),
                                  actor.phase};
    }
    for (const Verdict& verdict : intents.verdicts) {
        moment.rulesAsked |= bitOf(verdict.rule);
        moment.rulesApplied |= verdict.effect == Effect::Applies ? bitOf(verdict.rule) : 0;
    }
    const Log<Event>& events = run.events();
    moment.hasViolation = events.size() > 0 && events[events.size() - 1].type == EventType::Violation &&
                          events[events.size() - 1].tick == run.tick();
    return moment;
}

std::optional<Break> breakAt(const History& history, const Breakpoints& breakpoints, int tick)
{
    const History::Moment& now = history.at(tick);
    const History::Moment& before = history.at(tick - 1);
    if (breakpoints.onViolation && now.hasViolation) {
        return Break{tick};
    }
    for (const Rule rule : breakpoints.rules) {
        if ((now.rulesApplied & ~before.rulesApplied & bitOf(rule)) != 0) {
            return Break{tick, rule};
        }
    }
    for (int member = 0; member < history.squadSize; ++member) {
        if (const Phase phase = now.members[member].phase;
            phase != before.members[member].phase && breakpoints.phases.contains(phase)) {
            return Break{.tick = tick, .phase = phase};
        }
    }
    return std::nullopt;
}

} // namespace

double History::speedAt(int tick, int member) const
{
    return glm::distance(at(tick - 1).members[member].position(), at(tick).members[member].position()) * ticksPerSecond;
}

double History::separationAt(int tick) const
{
    return glm::distance(at(tick).members[0].position(), at(tick).members[1].position());
}

History historyOf(const Simulation& finished, const std::function<bool()>& isWanted)
{
    Simulation replay = finished.restarted();
    History history{.squadSize = replay.world().squadSize()};
    history.moments.reserve(finished.tick() + 1);
    history.moments.push_back(currentMoment(replay));
    while (replay.tick() < finished.tick() && isWanted()) {
        replay.advance();
        history.moments.push_back(currentMoment(replay));
    }
    return history;
}

std::optional<int> firstParting(const History& a, const History& b)
{
    const auto [inA, inB] =
        std::ranges::mismatch(a.moments, b.moments, {}, &History::Moment::members, &History::Moment::members);
    const bool areAlike = inA == a.moments.end() && inB == b.moments.end();
    return areAlike ? std::nullopt : std::optional(static_cast<int>(inA - a.moments.begin()));
}

std::optional<Break> findBreak(const History& history, const Breakpoints& breakpoints, int from, int to)
{
    from = std::clamp(from, 0, history.lastTick());
    to = std::clamp(to, 0, history.lastTick());
    for (int tick = from; tick != to;) {
        tick += to > from ? 1 : -1;
        if (const auto found = breakAt(history, breakpoints, tick)) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<int> nearestAsking(const History& history, Rule rule, int tick)
{
    std::optional<int> nearest;
    for (int other = 0; other <= history.lastTick() && (other <= tick || !nearest); ++other) {
        nearest = (history.moments[other].rulesAsked & bitOf(rule)) != 0 ? other : nearest;
    }
    return nearest;
}

} // namespace playbench::cqb
