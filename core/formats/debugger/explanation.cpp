#include "core/formats/debugger/explanation.h"

namespace playbench::cqb {
namespace {

constexpr std::array rulesThatHoldBack{Rule::TeamAloneOnlyIfDown, Rule::CheckQuietTime, Rule::CheckSuppress,
                                       Rule::CheckFlashbang, Rule::EntrySecondWaits};
constexpr std::array rulesThatHoldFire{Rule::RoeArrestFirst, Rule::RoeNoBlindFire, Rule::EngageClearLine};

std::optional<Delay> delayOf(const Simulation& moment, int member)
{
    const Team& team = moment.doctrine().team();
    const Member& self = team.members[member];
    const Intent& intent = team.intents.members[member];
    if (moment.world().actors()[member].isDown()) {
        return Delay::Down;
    }
    if (moment.tick() == 0 || intent.velocity != Vec2(0)) {
        return std::nullopt;
    }
    const std::array causes{
        std::pair(self.isFighting, Delay::Fighting),
        std::pair(intent.action == Action::Arrest, Delay::Arresting),
        std::pair(intent.action == Action::Open, Delay::Opening),
        std::pair(!team.passing.empty(), Delay::MakingWay),
        std::pair(!moment.doctrine().commandOf(member),
                  moment.doctrine().hasQueued(member) ? Delay::OrderNotDue : Delay::NoOrder),
        std::pair(self.isWaiting && intent.phase == Phase::Stack, Delay::LettingPass),
        std::pair(!self.walk.isOver() && !self.isWaiting, Delay::Blocked),
        std::pair(intent.aim && !team.isFacing(member, *intent.aim), Delay::Turning),
    };
    for (const auto& [isSo, delay] : causes) {
        if (isSo) {
            return delay;
        }
    }
    return std::nullopt;
}

} // namespace

std::span<const Choice> choicesOf(Delay /*unused*/)
{
    static constexpr std::array choices{
        Choice{"noOrder", "It has no order."},
        Choice{"orderNotDue", "Its next order waits for its time, or for the other member."},
        Choice{"down", "It is out of action."},
        Choice{"fighting", "It has stopped to shoot."},
        Choice{"arresting", "It is cuffing a suspect."},
        Choice{"opening", "It is opening the door."},
        Choice{"makingWay", "The two are getting past each other, a step at a time."},
        Choice{"lettingPass", "It lets the other member get to the door first."},
        Choice{"blocked", "Somebody is in its way."},
        Choice{"turning", "It is turning to its aim."},
    };
    return choices;
}

Explanation explain(const Simulation& moment, int member)
{
    const Intents& intents = moment.doctrine().team().intents;
    std::vector<Verdict> verdicts = intents.verdicts;
    std::erase_if(verdicts, [&](const Verdict& verdict) { return (verdict.members & bitOf(member)) == 0; });
    std::ranges::stable_sort(verdicts, {}, [&](const Verdict& verdict) {
        return std::pair(verdict.effect, verdict.rule != intents.members[member].rule);
    });
    Explanation explanation{.delay = delayOf(moment, member)};
    std::uint64_t listed = 0;
    for (const Verdict& verdict : verdicts) {
        if ((std::exchange(listed, listed | bitOf(verdict.rule)) & bitOf(verdict.rule)) != 0) {
            continue;
        }
        if (verdict.effect != Effect::Applies) {
            (verdict.effect == Effect::Off ? explanation.off : explanation.passed).push_back(verdict);
        } else if (std::ranges::contains(rulesThatHoldFire, verdict.rule)) {
            explanation.holdingFire.push_back(verdict);
        } else {
            (std::ranges::contains(rulesThatHoldBack, verdict.rule) ? explanation.holding : explanation.applying)
                .push_back(verdict);
        }
    }
    return explanation;
}

} // namespace playbench::cqb
