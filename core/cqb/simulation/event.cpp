#include "core/cqb/simulation/event.h"

#include "core/base/describe.h"

namespace playbench::cqb {

std::span<const Choice> choicesOf(EventType /*unused*/)
{
    static constexpr std::array choices{
        Choice{"phase", "Phase"},
        Choice{"rule", "Rule"},
        Choice{"radio", "Radio"},
        Choice{"call", "Call"},
        Choice{"open", "Door opens"},
        Choice{"flashbang", "Flashbang thrown"},
        Choice{"bang", "Bang"},
        Choice{"shot", "Shot"},
        Choice{"hit", "Hit"},
        Choice{"stunned", "Stunned"},
        Choice{"surrender", "Surrender"},
        Choice{"arrest", "Arrest"},
        Choice{"down", "Down"},
        Choice{"done", "Order done"},
        Choice{"blocked", "Order blocked"},
        Choice{"violation", "Violation"},
        Choice{"replaced", "Order replaced"},
    };
    return choices;
}

std::span<const Choice> choicesOf(Violation /*unused*/)
{
    static constexpr std::array choices{
        Choice{"overlap", "Two bodies overlap"},
        Choice{"inside-wall", "A body is inside a wall, a closed door or furniture"},
        Choice{"crossing", "The members cross in a doorway"},
        Choice{"unchecked-entry", "A member enters without a check"},
        Choice{"idling-in-doorway", "A member idles in a doorway"},
        Choice{"sight-through-door", "Somebody is seen through a closed door"},
        Choice{"fire-at-harmless", "A shot at somebody who is not shooting"},
        Choice{"blind-fire", "A shot at somebody out of sight"},
        Choice{"fire-past-people", "A shot with a teammate or a bystander in the line"},
        Choice{"no-progress", "The squad makes no progress"},
        Choice{"oscillation", "A member goes to and fro"},
    };
    return choices;
}

const Choice* Event::detailChoice() const
{
    switch (type) {
    case EventType::Phase:
        return &choiceOf(detailAs<Phase>());
    case EventType::Radio:
        return &choiceOf(detailAs<Topic>());
    case EventType::Call:
        return &choiceOf(detailAs<Call>());
    case EventType::Open:
        return &choiceOf(detailAs<Opening>());
    case EventType::Blocked:
        return &choiceOf(detailAs<Obstacle>());
    case EventType::Violation:
        return &choiceOf(detailAs<Violation>());
    default:
        return nullptr;
    }
}

int Event::otherActor() const
{
    if (type == EventType::Radio) {
        const auto topic = detailAs<Topic>();
        return topic == Topic::Contact || topic == Topic::Arrest || topic == Topic::MemberDown ? other : nobody;
    }
    return type == EventType::Done || type == EventType::Blocked || type == EventType::Replaced ? nobody : other;
}

} // namespace playbench::cqb
