#include "core/cqb/findings.h"

#include "core/base/path.h"
#include "core/cqb/proof/measures.h"
#include "core/cqb/simulation/simulation.h"

#include <fmt/core.h>

namespace playbench::cqb {
namespace {

using Findings = std::vector<Finding>;

constexpr std::size_t mostFindingsOfAKind = 50;

std::string tilePath(Int2 tile)
{
    return itemPath(itemPath("map", tile.y), tile.x);
}

void checkActors(const Document& document, const FloorPlan& plan, Findings& findings)
{
    if (document.squad.empty()) {
        findings.push_back({Severity::Warning, "no-squad", "squad", "There is no squad; place a member on the floor."});
    }
    for (int actor = 0; actor < document.actorCount(); ++actor) {
        const std::string name = document.nameOf(actor);
        const Vec2 position = toPixels(document.placeOf(actor));
        if (!isGround(plan.at(tileOf(position)))) {
            findings.push_back({Severity::Error, "unit-in-wall", joinPath(document.pathOf(actor), "at"),
                                fmt::format("{} is not on floor or corridor.", name)});
        }
        for (int earlier = 0; earlier < actor; ++earlier) {
            if (document.nameOf(earlier) == name) {
                findings.push_back({Severity::Error, "duplicate-id", joinPath(document.pathOf(actor), "id"),
                                    fmt::format("Two actors are called {}.", name)});
                break;
            }
        }
    }
}

void checkOrders(const Document& document, Findings& findings)
{
    if (document.orders.empty() && !document.squad.empty() && !document.recording) {
        findings.push_back(
            {Severity::Info, "no-orders", "orders", "The squad has no orders, so the run ends at once."});
    }
    for (std::size_t index = 0; index < document.orders.size(); ++index) {
        const Order& order = document.orders[index];
        const std::string path = itemPath("orders", index);
        if (!document.memberFor(order)) {
            findings.push_back({Severity::Error, "unknown-unit", joinPath(path, "unit"),
                                fmt::format("The squad has no member called \"{}\".", order.unit)});
        }
        if (order.task == Task::Move && !order.to) {
            findings.push_back(
                {Severity::Error, "no-destination", joinPath(path, "to"), "A move needs a place to go to."});
        }
    }
}

bool leadsSomewhere(const FloorPlan& plan, Int2 tile)
{
    return std::ranges::any_of(tileSides,
                               [&](Int2 side) { return tileBeyondDoor(plan, tile - side, side).has_value(); });
}

void checkDoors(const Document& document, const FloorPlan& plan, Findings& findings)
{
    std::vector<bool> isUsable(plan.doors().size());
    for (int index = 0; index < static_cast<int>(plan.tileCount()); ++index) {
        const Int2 tile = plan.tileAt(index);
        if (const int door = plan.doorAt(tile); door != FloorPlan::none && !isUsable[door]) {
            isUsable[door] = leadsSomewhere(plan, tile);
        }
    }
    const std::size_t most = findings.size() + mostFindingsOfAKind;
    for (std::size_t door = 0; door < isUsable.size() && findings.size() < most; ++door) {
        if (const Int2 tile = plan.doors()[door].first; !isUsable[door]) {
            findings.push_back(
                {Severity::Warning, "door-leads-nowhere", tilePath(tile),
                 fmt::format("The door at [{}, {}] needs floor on two opposite sides.", tile.x, tile.y)});
        }
    }
    for (std::size_t index = 0; index < document.doors.size() && findings.size() < most; ++index) {
        const DoorFitting& fitting = document.doors[index];
        const Int2 handle = directionOf(fitting.handle);
        if (plan.at(fitting.at) != Tile::Door) {
            findings.push_back({Severity::Warning, "no-door", itemPath("doors", index), "No door is at this fitting."});
        } else if (tileBeyondDoor(plan, fitting.at + handle, -handle) &&
                   !tileBeyondDoor(plan, fitting.at + Int2(handle.y, handle.x), -Int2(handle.y, handle.x))) {
            findings.push_back({Severity::Warning, "handle-across-door", joinPath(itemPath("doors", index), "handle"),
                                "The handle must be at one end of the door, along its wall."});
        }
    }
}

void checkRooms(const Simulation& simulation, Findings& findings)
{
    const FloorPlan& plan = *simulation.sharedPlan();
    std::vector<bool> isReached(plan.areas().size());
    bool hasStart = false;
    TileSearch search;
    for (const SquadMember& member : simulation.document().squad) {
        const Int2 start = tileOf(toPixels(member.at));
        if (!isGround(plan.at(start)) || isReached[plan.areaAt(start)]) {
            continue;
        }
        hasStart = true;
        const auto leadsTo = [&](Int2 tile, Int2 side) {
            return isGround(plan.at(tile + side)) ? tile + side : tileBeyondDoor(plan, tile, side);
        };
        search.flood(plan, start, leadsTo, [&](Int2 tile, int) {
            isReached[plan.areaAt(tile)] = true;
            return false;
        });
    }
    const std::size_t most = findings.size() + mostFindingsOfAKind;
    for (int area = 0; hasStart && area < std::ssize(isReached) && findings.size() < most; ++area) {
        if (const Int2 tile = plan.areas()[area].first; !isReached[area]) {
            findings.push_back({Severity::Warning, "unreachable-room", tilePath(tile),
                                fmt::format("No way leads from the squad to the {} at [{}, {}].",
                                            plan.isCorridor(area) ? "corridor" : "room", tile.x, tile.y)});
        }
    }
}

void checkEvents(const Simulation& simulation, Findings& findings)
{
    const Document& document = simulation.document();
    const std::size_t most = findings.size() + mostFindingsOfAKind;
    for (const Event& event : simulation.events()) {
        const double time = toSeconds(event.tick);
        if (findings.size() == most) {
            return;
        }
        if (event.type == EventType::Blocked) {
            findings.push_back({Severity::Error, "order-blocked", itemPath("orders", event.other),
                                fmt::format("The order is blocked: {}.", event.detailChoice()->label), time});
        } else if (event.type == EventType::Violation) {
            const std::string other = event.other == nobody ? "" : " and " + simulation.nameOf(event.other);
            findings.push_back(
                {Severity::Error, event.detailChoice()->key, simulation.pathOf(event.actor),
                 fmt::format("{}: {}{}.", event.detailChoice()->label, simulation.nameOf(event.actor), other), time});
        } else if (event.type == EventType::Down && event.actor < std::ssize(document.squad)) {
            findings.push_back({Severity::Warning, "member-down", simulation.pathOf(event.actor),
                                fmt::format("{} is down.", simulation.nameOf(event.actor)), time});
        }
    }
}

void checkExpectations(const Simulation& simulation, Findings& findings)
{
    const std::vector<Measurement> measurements = measureExpectations(simulation);
    for (std::size_t index = 0; index < measurements.size(); ++index) {
        if (const Measurement& found = measurements[index]; !found.isMet()) {
            findings.push_back({Severity::Error, "expectation", itemPath("expect", index),
                                fmt::format("{}: {}, but it should be {}.", choiceOf(found.expectation.measure).label,
                                            found.valueText(), found.expectation.limitsText())});
        }
    }
}

} // namespace

std::optional<Int2> tileInPath(const std::string& path)
{
    const auto row = itemIndex("map", path);
    const auto column = row ? itemIndex(itemPath("map", *row), path) : std::nullopt;
    return column ? std::optional(Int2(*column, *row)) : std::nullopt;
}

std::vector<Finding> findingsOf(const Simulation& simulation)
{
    const Document& document = simulation.document();
    Findings findings;
    if (simulation.sharedPlan()->areas().empty()) {
        findings.push_back({Severity::Warning, "no-floor", "map", "The map has no floor; draw a room."});
    }
    checkActors(document, *simulation.sharedPlan(), findings);
    checkOrders(document, findings);
    checkDoors(document, *simulation.sharedPlan(), findings);
    checkRooms(simulation, findings);
    for (const Rule rule : document.doctrine.off) {
        findings.push_back(
            {Severity::Info, "rule-off", "doctrine.off", fmt::format("{} is switched off.", choiceOf(rule).key)});
    }
    checkEvents(simulation, findings);
    if (simulation.tally().outcome == RunState::Timeout) {
        findings.push_back({Severity::Warning, "timeout", "timeLimit", "The time limit came with orders still open.",
                            toSeconds(simulation.tick())});
    }
    if (!simulation.nextStepTime() && !document.expect.empty()) {
        checkExpectations(simulation, findings);
    }
    return findings;
}

} // namespace playbench::cqb
