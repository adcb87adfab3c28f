#include "core/cqb/rules/room_rules.h"

namespace playbench::cqb {

// Rule door.handle-side
Verdict handleSide(const Team& team, Entry& entry, std::vector<Post>& posts)
{
    if (team.isOff(Rule::DoorHandleSide)) {
        return switchedOff(Rule::DoorHandleSide);
    }
    const Doorway& doorway = entry.doorway;
    const auto fitting = team.briefing->hinges.find(doorway.door);
    const bool hasHandle = fitting != team.briefing->hinges.end() && !team.terrain.isOpen(doorway.door);
    const int side = hasHandle ? static_cast<int>(cross(doorway.inward, fitting->second.handle)) : 0;
    const bool isFree = side != 0 && std::ranges::count(posts, side, &Post::side) > 0;
    entry.openingSide = isFree ? side : 0;
    for (Post& post : posts) {
        const Vec2 back = post.spot + (perpendicular(doorway.inward) * (post.side * team.parameters().swingClearance));
        const bool isBehindLeaf = isFree && post.side != side && glm::dot(fitting->second.swing, doorway.inward) < 0;
        post.spot = isBehindLeaf && team.isFree(back) ? back : post.spot;
    }
    return verdict(Rule::DoorHandleSide, isFree, whether("closed door with a known handle", side != 0),
                   whether("spot on that side", isFree));
}

// Rule entry.dynamic
Verdict dynamicEntry(Team& team, Entry& entry)
{
    if (team.isOff(Rule::EntryDynamic)) {
        return switchedOff(Rule::EntryDynamic);
    }
    if (entry.isUrgent) {
        entry.isDynamic = true;
        entry.lookTime = team.parameters().lookTime * team.parameters().dynamicShare;
        for (const int member : entry.crew) {
            team.members[member].isHurried = true;
        }
    }
    return verdict(Rule::EntryDynamic, entry.isUrgent, whether("order is urgent", entry.isUrgent));
}

// Rule entry.avoid-inner-door
Verdict avoidInnerDoor(Team& team, Entry& entry)
{
    if (team.isOff(Rule::EntryAvoidInnerDoor)) {
        return switchedOff(Rule::EntryAvoidInnerDoor);
    }
    entry.doorClearance = team.parameters().innerDoorDistance * tileSize;
    std::optional<double> nearest;
    for (const int member : entry.crew) {
        const auto& corner = entry.corners[member];
        if (const auto away = corner ? closedDoorNear(team, *corner, entry.doorClearance) : std::nullopt) {
            nearest = std::min(*away, nearest.value_or(*away));
        }
    }
    if (!nearest) {
        return verdict(Rule::EntryAvoidInnerDoor, false, whether("closed door near a corner", false));
    }
    chooseCorners(team, entry);
    return verdict(Rule::EntryAvoidInnerDoor, true, {"corner from a closed door", *nearest, "px", entry.doorClearance});
}

// Rule entry.furniture-handoff
Verdict furnitureHandoff(Team& team, Entry& entry, int member)
{
    const Approach approach = approachOf(entry, member);
    const auto corner = cornerBehindFurniture(team, approach);
    if (team.isOff(Rule::EntryFurnitureHandoff)) {
        entry.corners[member] = corner ? corner : entry.corners[member];
        return switchedOff(Rule::EntryFurnitureHandoff);
    }
    const auto stop = corner ? spotBeforeFurniture(team, approach, *corner) : std::nullopt;
    if (stop) {
        entry.corners[member] = stop;
        entry.sectors[member] = corner;
        if (member == entry.crew.lead() && entry.crew.isPair()) {
            entry.corners[entry.crew.partner()] = corner;
            entry.takesOver = entry.crew.partner();
        }
    }
    return verdict(Rule::EntryFurnitureHandoff, stop.has_value(),
                   whether("corner is behind furniture", corner.has_value()),
                   corner ? whether("spot to hold short of it", stop.has_value()) : Reading());
}

// Rule entry.cover-inner-door
Verdict coverInnerDoor(Team& team, Search& search)
{
    if (team.isOff(Rule::EntryCoverInnerDoor)) {
        return switchedOff(Rule::EntryCoverInnerDoor);
    }
    const int second = search.crew.partner();
    if (!search.coveredDoor || team.members[second].hasMoved) {
        search.coveredDoor = innerDoorInView(team, search, second);
    }
    if (search.coveredDoor) {
        team.pose(second, Phase::Search, search.coveredDoor);
    }
    return verdict(Rule::EntryCoverInnerDoor, search.coveredDoor.has_value(),
                   whether("closed door in view", search.coveredDoor.has_value()));
}

} // namespace playbench::cqb
