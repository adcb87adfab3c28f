#include "core/cqb/rules/team_rules.h"

#include "core/cqb/doctrine/footwork.h"

namespace playbench::cqb {
namespace {

/// Where the other member stands or is going.
std::optional<Vec2> spotTakenByOther(const Team& team, int member)
{
    const Member& other = team.members[1 - member];
    if (team.briefing->squadSize < 2) {
        return std::nullopt;
    }
    return other.walk.isOver() ? other.pose.position : other.walk.route.back();
}

Vec2 freeStackSpot(Team& team, int member, const Doorway& doorway)
{
    const std::optional<Vec2> taken = spotTakenByOther(team, member);
    std::vector<Post> posts = stackPosts(team, doorway);
    if (posts.empty()) {
        posts.push_back(frontPost(team, doorway));
    }
    std::erase_if(posts, [&](const Post& post) { return taken && isWithin(post.spot, *taken, 2 * team.radius()); });
    const Vec2 position = team.positionOf(member);
    if (posts.empty()) {
        return coverPost(team, doorway, *taken).value_or(Post{position}).spot;
    }
    return std::ranges::min(posts, {}, [&](const Post& post) { return distanceSquared(post.spot, position); }).spot;
}

} // namespace

// Rule formation.roles
Verdict roles(Team& team, Entry& entry)
{
    Crew& crew = entry.crew;
    const bool isOff = team.isOff(Rule::FormationRoles);
    const auto wayLeft = [&](int member) {
        const Vec2 from = team.positionOf(member);
        return routeLength(
            from, findRoute(team.terrain, team.search, from, frontPost(team, entry.doorway).spot, team.radius(), {}));
    };
    if (crew.isPair() &&
        (isOff || entry.isCramped ? wayLeft(crew.partner()) < wayLeft(crew.lead()) : crew.lead() != 0)) {
        crew.swap();
    }
    return isOff ? switchedOff(Rule::FormationRoles)
                 : verdict(Rule::FormationRoles, true, {"members at the door", crew.isPair() ? 2.0 : 1.0},
                           whether("room to change places", !entry.isCramped));
}

// Rule team.everyone-goes
Verdict everyoneGoes(const Team& team, int ordered, Crew& crew)
{
    const bool isOff = team.isOff(Rule::TeamEveryoneGoes);
    for (const int member : {0, 1}) {
        if (team.isUp(member) && (member == ordered || !isOff)) {
            crew.add(member);
        }
    }
    return isOff ? switchedOff(Rule::TeamEveryoneGoes)
                 : verdict(Rule::TeamEveryoneGoes, true, {"members sent", crew.isPair() ? 2.0 : 1.0});
}

// Rule team.alone-only-if-down
Verdict aloneOnlyIfDown(Team& team, Entry& entry, bool isPartnerReady)
{
    if (team.isOff(Rule::TeamAloneOnlyIfDown)) {
        if (!isPartnerReady) {
            stopWalking(team, entry.crew.partner());
            entry.crew = {{entry.crew.lead(), nobody}};
            entry.isOneEachSide = false;
        }
        return switchedOff(Rule::TeamAloneOnlyIfDown);
    }
    if (!entry.crew.isPair()) {
        return verdict(Rule::TeamAloneOnlyIfDown, !team.isUp(1 - entry.crew.lead()), {"members up", 1});
    }
    const int partner = entry.crew.partner();
    const double wayLeft = routeLength(team.positionOf(partner), team.members[partner].walk.rest());
    return verdict(Rule::TeamAloneOnlyIfDown, !isPartnerReady, {"partner's way to its spot", wayLeft, "px", 0});
}

// Rule team.stack-alone
Verdict stackAlone(Team& team, int ordered, bool isOtherFree, const Doorway& doorway, Crew& movers)
{
    const bool isOff = team.isOff(Rule::TeamStackAlone);
    movers.add(ordered);
    if (isOff && isOtherFree && team.isUp(1 - ordered)) {
        movers.add(1 - ordered);
    }
    for (const int member : movers) {
        walkTo(team, member, freeStackSpot(team, member, doorway), Goal::Post);
    }
    return isOff ? switchedOff(Rule::TeamStackAlone) : verdict(Rule::TeamStackAlone, true, {"members sent", 1});
}

} // namespace playbench::cqb
