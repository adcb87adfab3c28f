#include "core/cqb/rules/entry_rules.h"

#include "core/cqb/rules/conduct_rules.h"

namespace playbench::cqb {
namespace {

int roomierSide(const Team& team, const Doorway& doorway)
{
    return doorway.local(roomMiddle(team.plan(), doorway)).x < 0 ? -1 : 1;
}

bool isLeadInPlace(const Team& team, const Entry& entry)
{
    return team.hasArrived(entry.crew.lead()) || team.members[entry.crew.lead()].walk.obstacle;
}

} // namespace

// Rule entry.buttonhook
Verdict buttonhook(Team& team, Entry& entry)
{
    const Doorway& doorway = entry.doorway;
    const Vec2 checkEnd = team.positionOf(entry.crew.lead());
    int side = sideOf(doorway, checkEnd) != 0 ? sideOf(doorway, checkEnd) : roomierSide(team, doorway);
    entry.isCrossing = team.isOff(Rule::EntryButtonhook);
    for (const int member : entry.crew) {
        entry.sides[member] = side;
        side = -side;
    }
    chooseCorners(team, entry);
    return entry.isCrossing ? switchedOff(Rule::EntryButtonhook)
                            : verdict(Rule::EntryButtonhook, true,
                                      {"check ended beside the door by", doorway.local(checkEnd).x, "px"});
}

// Rule entry.together
Verdict together(Team& team, Entry& entry)
{
    if (team.isOff(Rule::EntryTogether)) {
        return switchedOff(Rule::EntryTogether);
    }
    if (entry.check != Phase::Penetrate) {
        return verdict(Rule::EntryTogether, false, whether("after limited penetration", false));
    }
    const Doorway& doorway = entry.doorway;
    const auto depthOf = [&](int member) { return doorway.pastDoorLine(team.positionOf(member)); };
    const bool isWide = fitsTwo(team, doorway) && entry.takesOver == nobody;
    const Reading ahead{"point ahead by", depthOf(entry.crew.lead()) - depthOf(entry.crew.partner()), "px",
                        isWide ? 0 : team.parameters().trailDistance};
    if (isWide || ahead.value >= ahead.threshold || isLeadInPlace(team, entry)) {
        setOff(team, entry, entry.crew.partner());
    }
    return verdict(Rule::EntryTogether, true, ahead);
}

// Rule entry.second-waits
Verdict secondWaits(Team& team, Entry& entry)
{
    const int second = entry.crew.partner();
    const Reading depth{"point past the door line by", entry.doorway.pastDoorLine(team.positionOf(entry.crew.lead())),
                        "px", team.parameters().secondWaitsDepth * tileSize};
    const bool isOff = team.isOff(Rule::EntrySecondWaits);
    if (isOff || depth.value >= depth.threshold || isLeadInPlace(team, entry)) {
        setOff(team, entry, second);
    }
    if (!entry.hasSetOff[second]) {
        team.pose(second, Phase::Cover, entry.doorway.mouth);
    }
    return isOff ? switchedOff(Rule::EntrySecondWaits)
                 : verdict(Rule::EntrySecondWaits, !entry.hasSetOff[second], depth);
}

// Rule search.clear
Verdict searchAndClear(Team& team, Search& search)
{
    const bool isOff = team.isOff(Rule::SearchClear);
    const Contact* suspect = isOff ? nullptr : nextSuspect(team, search);
    if (suspect) {
        dealWith(team, search, *suspect);
    } else if (isOff || !lookFurther(team, search)) {
        search.isOver = true;
        team.isCleared[search.area] = true;
        team.pose(search.crew.lead(), Phase::Search, std::nullopt);
        radio(team, {search.crew.lead(), Topic::Clear, search.area});
    }
    if (search.crew.isPair()) {
        backUpLead(team, search, suspect);
    }
    return isOff ? switchedOff(Rule::SearchClear)
                 : verdict(Rule::SearchClear, true, whether("dealing with a suspect", suspect != nullptr),
                           {"floor seen", team.percentSeen(search.area), "%", 100});
}

} // namespace playbench::cqb
