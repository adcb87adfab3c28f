#pragma once

/// A line for each rule of resources/doctrine/doctrine.md: its name in code, its id and its label.
#define PLAYBENCH_RULES(ROW)                                                                                           \
    ROW(FormationRoles, "formation.roles", "Roles")                                                                    \
    ROW(TeamEveryoneGoes, "team.everyone-goes", "Everyone goes")                                                       \
    ROW(TeamAloneOnlyIfDown, "team.alone-only-if-down", "Alone only if down")                                          \
    ROW(TeamStackAlone, "team.stack-alone", "Stack alone")                                                             \
    ROW(CheckNeverRush, "check.never-rush", "Never rush")                                                              \
    ROW(CheckLimitedPenetration, "check.limited-penetration", "Limited penetration")                                   \
    ROW(CheckPie, "check.pie", "Slice the pie")                                                                        \
    ROW(CheckPeek, "check.peek", "Peek")                                                                               \
    ROW(CheckQuietTime, "check.quiet-time", "Quiet time")                                                              \
    ROW(CheckSuppress, "check.suppress", "Suppress")                                                                   \
    ROW(CheckCallSurrender, "check.call-surrender", "Call for surrender")                                              \
    ROW(CheckThisRoomOnly, "check.this-room-only", "This room only")                                                   \
    ROW(CheckFlashbang, "check.flashbang", "Flashbang")                                                                \
    ROW(EntryButtonhook, "entry.buttonhook", "Buttonhook")                                                             \
    ROW(EntryTogether, "entry.together", "Together")                                                                   \
    ROW(EntrySecondWaits, "entry.second-waits", "The second waits")                                                    \
    ROW(MoveSpeed, "move.speed", "Speed")                                                                              \
    ROW(MoveWeaponReady, "move.weapon-ready", "Weapon ready")                                                          \
    ROW(SearchClear, "search.clear", "Search and clear")                                                               \
    ROW(RadioReport, "radio.report", "Report")                                                                         \
    ROW(RoeArrestFirst, "roe.arrest-first", "Arrest first")                                                            \
    ROW(RoeNoBlindFire, "roe.no-blind-fire", "No blind fire")                                                          \
    ROW(EngageClearLine, "engage.clear-line", "Clear line")                                                            \
    ROW(EntryFurnitureHandoff, "entry.furniture-handoff", "Furniture handoff")                                         \
    ROW(EntryAvoidInnerDoor, "entry.avoid-inner-door", "Avoid an inner door")                                          \
    ROW(EntryCoverInnerDoor, "entry.cover-inner-door", "Cover an inner door")                                          \
    ROW(CorridorRearGuard, "corridor.rear-guard", "Rear guard")                                                        \
    ROW(CorridorSecure, "corridor.secure", "Secure")                                                                   \
    ROW(CorridorUnsecure, "corridor.unsecure", "Unsecure")                                                             \
    ROW(DoorHandleSide, "door.handle-side", "Handle side")                                                             \
    ROW(CorridorTJunction, "corridor.t-junction", "T-junction")                                                        \
    ROW(EntryDynamic, "entry.dynamic", "Dynamic entry")
