#include "core/cqb/rules/rule.h"

namespace playbench::cqb {

std::span<const Choice> choicesOf(Rule /*unused*/)
{
    static constexpr std::array choices{
        Choice{"formation.roles", "Roles"},
        Choice{"team.everyone-goes", "Everyone goes"},
        Choice{"team.alone-only-if-down", "Alone only if down"},
        Choice{"team.stack-alone", "Stack alone"},
        Choice{"check.never-rush", "Never rush"},
        Choice{"check.limited-penetration", "Limited penetration"},
        Choice{"check.pie", "Slice the pie"},
        Choice{"check.peek", "Peek"},
        Choice{"check.quiet-time", "Quiet time"},
        Choice{"check.suppress", "Suppress"},
        Choice{"check.call-surrender", "Call for surrender"},
        Choice{"check.this-room-only", "This room only"},
        Choice{"check.flashbang", "Flashbang"},
        Choice{"entry.buttonhook", "Buttonhook"},
        Choice{"entry.together", "Together"},
        Choice{"entry.second-waits", "The second waits"},
        Choice{"move.speed", "Speed"},
        Choice{"move.weapon-ready", "Weapon ready"},
        Choice{"search.clear", "Search and clear"},
        Choice{"radio.report", "Report"},
        Choice{"roe.arrest-first", "Arrest first"},
        Choice{"roe.no-blind-fire", "No blind fire"},
        Choice{"engage.clear-line", "Clear line"},
        Choice{"entry.furniture-handoff", "Furniture handoff"},
        Choice{"entry.avoid-inner-door", "Avoid an inner door"},
        Choice{"entry.cover-inner-door", "Cover an inner door"},
        Choice{"corridor.rear-guard", "Rear guard"},
        Choice{"corridor.secure", "Secure"},
        Choice{"corridor.unsecure", "Unsecure"},
        Choice{"door.handle-side", "Handle side"},
        Choice{"corridor.t-junction", "T-junction"},
        Choice{"entry.dynamic", "Dynamic entry"},
    };
    return choices;
}

} // namespace playbench::cqb
