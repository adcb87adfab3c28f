#include "core/cqb/doctrine/messages.h"

namespace playbench::cqb {

std::span<const Choice> choicesOf(Task /*unused*/)
{
    static constexpr std::array choices{
        Choice{"clear", "Clear"},
        Choice{"stack", "Stack"},
        Choice{"move", "Move"},
    };
    return choices;
}

std::span<const Choice> choicesOf(Opening /*unused*/)
{
    static constexpr std::array choices{
        Choice{"open", "Hand"},
        Choice{"kick", "Kick"},
        Choice{"flashbang", "Flashbang"},
        Choice{"c2", "C2 charge"},
    };
    return choices;
}

std::span<const Choice> choicesOf(Bearing /*unused*/)
{
    static constexpr std::array choices{
        Choice{"calm", "Calm"},
        Choice{"armed", "Armed"},
        Choice{"shooting", "Shooting"},
        Choice{"stunned", "Stunned"},
        Choice{"surrendered", "Surrendered"},
        Choice{"arrested", "Arrested"},
        Choice{"down", "Down"},
    };
    return choices;
}

std::span<const Choice> choicesOf(Phase /*unused*/)
{
    static constexpr std::array choices{
        Choice{"idle", "Idle"},   Choice{"move", "Move"},           Choice{"stack", "Stack"},
        Choice{"open", "Open"},   Choice{"penetrate", "Penetrate"}, Choice{"pie", "Pie"},
        Choice{"peek", "Peek"},   Choice{"cover", "Cover"},         Choice{"flashbang", "Flashbang"},
        Choice{"enter", "Enter"}, Choice{"search", "Search"},       Choice{"arrest", "Arrest"},
        Choice{"down", "Down"},   Choice{"guard", "Rear guard"},    Choice{"junction", "Junction"},
        Choice{"hold", "Hold"},
    };
    return choices;
}

std::span<const Choice> choicesOf(Call /*unused*/)
{
    static constexpr std::array choices{
        Choice{"surrender", "Surrender"},
        Choice{"getDown", "Get down"},
    };
    return choices;
}

std::span<const Choice> choicesOf(Topic /*unused*/)
{
    static constexpr std::array choices{
        Choice{"order", "Order"},         Choice{"contact", "Contact"},
        Choice{"flashbang", "Flashbang"}, Choice{"arrest", "Arrest"},
        Choice{"clear", "Clear"},         Choice{"memberDown", "Member down"},
        Choice{"secure", "Secure"},       Choice{"unsecure", "No longer secure"},
    };
    return choices;
}

std::span<const Choice> choicesOf(Obstacle /*unused*/)
{
    static constexpr std::array choices{
        Choice{"noDoor", "no door is there"},
        Choice{"noWay", "no way leads there"},
        Choice{"noRoomToPass", "the members have no room to pass each other"},
        Choice{"wayBlocked", "the way stays blocked"},
        Choice{"memberDown", "the member is down"},
        Choice{"replaced", "a later order replaced it"},
    };
    return choices;
}

} // namespace playbench::cqb
