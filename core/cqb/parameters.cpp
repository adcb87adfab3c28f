#include "core/cqb/parameters.h"

#include "core/base/describe.h"

namespace playbench::cqb {
namespace {

Rows movementRows()
{
    using P = DoctrineParameters;
    return {
        row<&P::speed>("speed", "Speed", "How fast a member walks.").range(10, 300).step(1).unit("px/s"),
        row<&P::carefulShare>("carefulShare", "Careful pace",
                              "The share of that speed kept in a check, an entry and a search.")
            .range(0.1, 1)
            .step(0.05),
        row<&P::patience>("patience", "Patience",
                          "How long a member bears a blocked way, shot or throw before it tries something else.")
            .range(1, 30)
            .step(0.5)
            .unit("s"),
    };
}

Rows checkRows()
{
    using P = DoctrineParameters;
    return {
        row<&P::stackOffset>("stackOffset", "Stack offset", "How far along the wall from the jamb a stack spot lies.")
            .range(10, 32)
            .step(1)
            .unit("px"),
        row<&P::jambInset>("jambInset", "Jamb inset",
                           "How far past its jamb a member moves in limited penetration, if the door leaves room.")
            .range(0, 6)
            .step(1)
            .unit("px"),
        row<&P::lookTime>("lookTime", "Look time",
                          "How long each of the two looks of limited penetration lasts; a peek lasts both.")
            .range(0.1, 5)
            .step(0.1)
            .unit("s"),
        row<&P::pieRadius>("pieRadius", "Pie radius",
                           "The radius of the pie's arc at a one-tile door; a wider door adds half its extra width.")
            .range(20, 128)
            .step(1)
            .unit("px"),
        row<&P::pieMargin>("pieMargin", "Pie margin", "The angle between the wall and each end of the pie's arc.")
            .range(5, 80)
            .step(1)
            .unit("°"),
        row<&P::piePoints>("piePoints", "Pie points",
                           "How many of the arc's five points must be free to stand on; with fewer the member peeks.")
            .range(1, 5),
        row<&P::lean>("lean", "Lean", "How far a peeking member leans towards the opening.")
            .range(0, 18)
            .step(1)
            .unit("px"),
        row<&P::quietTime>("quietTime", "Quiet time",
                           "How long no armed suspect must have been seen in the room before the entry.")
            .range(0, 30)
            .step(0.1)
            .unit("s"),
        row<&P::flashbangAfter>("flashbangAfter", "Flashbang after",
                                "How long a shooter must be in sight before a flashbang is thrown.")
            .range(0, 30)
            .step(0.1)
            .unit("s"),
        row<&P::callInterval>("callInterval", "Call interval", "The time between two shouts.")
            .range(0.5, 10)
            .step(0.1)
            .unit("s"),
    };
}

Rows entryRows()
{
    using P = DoctrineParameters;
    return {
        row<&P::cornerReach>("cornerReach", "Corner reach", "How far from the door an entry spot may lie.")
            .range(2, 16)
            .unit("tiles"),
        row<&P::trailDistance>("trailDistance", "Trail distance",
                               "How far the second trails when both enter through a door too narrow for two.")
            .range(10, 40)
            .step(1)
            .unit("px"),
        row<&P::secondWaitsDepth>("secondWaitsDepth", "Second waits for",
                                  "How far past the door line the point must be before a waiting second follows.")
            .range(0.5, 8)
            .step(0.25)
            .unit("tiles"),
        row<&P::leash>("leash", "Leash",
                       "How far the point may get from the second in a search before the second follows.")
            .range(2, 32)
            .step(0.5)
            .unit("tiles"),
        row<&P::innerDoorDistance>("innerDoorDistance", "Inner door distance",
                                   "How far an entry spot must lie from the middle of any tile of a closed door.")
            .range(0, 4)
            .step(0.25)
            .unit("tiles"),
        row<&P::swingClearance>(
            "swingClearance", "Swing clearance",
            "How much further from the jamb a member stands on the hinge side of a door that opens outwards.")
            .range(0, 32)
            .step(1)
            .unit("px"),
        row<&P::dynamicShare>("dynamicShare", "Dynamic check",
                              "The share of the look time that is left under an urgent order.")
            .range(0.1, 1)
            .step(0.05),
    };
}

Rows corridorRows()
{
    return {row<&DoctrineParameters::securePercent>(
                "securePercent", "Secure at", "How much of a corridor must have been seen before it is called secure.")
                .range(10, 100)
                .step(5)
                .unit("%")};
}

Rows engagementRows()
{
    using P = DoctrineParameters;
    return {
        row<&P::aimTime>("aimTime", "Aim time",
                         "How long a member holds a shooter in its sights before the first shot.")
            .range(0, 5)
            .step(0.05)
            .unit("s"),
        row<&P::lineMargin>("lineMargin", "Line margin",
                            "The room that a shot must leave beside a teammate or a bystander.")
            .range(0, 16)
            .step(1)
            .unit("px"),
    };
}

Rows bodyRows()
{
    using P = WorldParameters;
    return {
        row<&P::bodyWidth>("bodyWidth", "Body width", "How wide everybody is.").range(10, 20).step(1).unit("px"),
        row<&P::viewCone>("viewCone", "View cone", "The whole angle that a member sees.")
            .range(30, 360)
            .step(5)
            .unit("°"),
        row<&P::sightRange>("sightRange", "Sight range", "How far anybody sees.").range(96, 2048).step(32).unit("px"),
        row<&P::turnRate>("turnRate", "Turn rate", "How fast anybody turns.").range(90, 3600).step(30).unit("°/s"),
        row<&P::aimLag>("aimLag", "Aim lag", "How far a member's aim trails its own movement.")
            .range(0, 0.05)
            .step(0.002)
            .unit("s"),
    };
}

Rows toolRows()
{
    using P = WorldParameters;
    return {
        row<&P::openTime>("openTime", "Open time", "How long opening a door by hand takes.")
            .range(0, 10)
            .step(0.1)
            .unit("s"),
        row<&P::kickTime>("kickTime", "Kick time", "How long kicking a door in takes.")
            .range(0, 10)
            .step(0.1)
            .unit("s"),
        row<&P::kickRadius>("kickRadius", "Kick radius", "Anybody this near a kicked door is stunned.")
            .range(0, 256)
            .step(8)
            .unit("px"),
        row<&P::chargeTime>("chargeTime", "C2 time", "How long setting and firing a C2 charge takes.")
            .range(0, 10)
            .step(0.1)
            .unit("s"),
        row<&P::chargeRadius>("chargeRadius", "C2 radius", "Anybody this near a blown door is stunned.")
            .range(0, 512)
            .step(8)
            .unit("px"),
        row<&P::fuseTime>("fuseTime", "Fuse time", "The time from a flashbang's throw to its bang.")
            .range(0.2, 3)
            .step(0.1)
            .unit("s"),
        row<&P::flashRadius>("flashRadius", "Flash radius",
                             "Anybody this near a flashbang and in its line of sight is stunned.")
            .range(0, 1024)
            .step(8)
            .unit("px"),
        row<&P::stunTime>("stunTime", "Stun time", "How long a stunned suspect can do nothing.")
            .range(0, 60)
            .step(0.5)
            .unit("s"),
        row<&P::arrestTime>("arrestTime", "Arrest time", "How long cuffing a suspect takes.")
            .range(0, 10)
            .step(0.1)
            .unit("s"),
    };
}

Rows firefightRows()
{
    using P = WorldParameters;
    return {
        row<&P::reactionTime>("reactionTime", "Reaction time",
                              "How long a suspect or a civilian takes to shoot, give up or get down.")
            .range(0, 2)
            .step(0.1)
            .unit("s"),
        row<&P::stunnedSurrender>(
            "stunnedSurrender", "Stunned give up",
            "The chance that a stunned suspect obeys a call for surrender, whatever their behaviour.")
            .range(0, 1)
            .step(0.05),
        row<&P::squadShotInterval>("squadShotInterval", "Squad shot interval", "The time between a member's shots.")
            .range(0.1, 10)
            .step(0.05)
            .unit("s"),
        row<&P::squadAccuracy>("squadAccuracy", "Squad accuracy", "The chance that a member's shot hits.")
            .range(0, 1)
            .step(0.05),
        row<&P::squadHealth>("squadHealth", "Squad health", "How many hits put a member down.")
            .range(1, 100)
            .unit("hits"),
        row<&P::suspectShotInterval>("suspectShotInterval", "Suspect shot interval",
                                     "The time between a suspect's shots.")
            .range(0.4, 10)
            .step(0.05)
            .unit("s"),
        row<&P::suspectAccuracy>("suspectAccuracy", "Suspect accuracy", "The chance that a suspect's shot hits.")
            .range(0, 1)
            .step(0.05),
        row<&P::suspectHealth>("suspectHealth", "Suspect health", "How many hits put a suspect or a civilian down.")
            .range(1, 100)
            .unit("hits"),
    };
}

Rows inSections(std::initializer_list<std::pair<const char*, Rows>> sections)
{
    Rows all;
    for (const auto& [name, rows] : sections) {
        for (const Row& one : rows) {
            all.push_back(Row(one).group(name));
        }
    }
    return all;
}

} // namespace

Rows DoctrineParameters::rows()
{
    Rows rows = inSections({{"Doctrine: movement", movementRows()},
                            {"Doctrine: outside check", checkRows()},
                            {"Doctrine: entry", entryRows()},
                            {"Doctrine: corridor", corridorRows()},
                            {"Doctrine: engagement", engagementRows()}});
    rows.push_back(
        row<&DoctrineParameters::off>("off", "Rules switched off", "Rules whose naive behaviour stands in for them.")
            .items("Rule", 64)
            .hidden());
    return rows;
}

Rows WorldParameters::rows()
{
    return inSections(
        {{"World: bodies", bodyRows()}, {"World: doors and tools", toolRows()}, {"World: firefight", firefightRows()}});
}

} // namespace playbench::cqb
