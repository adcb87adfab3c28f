#include "core/cqb/document.h"

#include "core/base/path.h"

#include <fmt/core.h>

namespace playbench::cqb {
namespace {

constexpr std::size_t mostDoorFittings = 10000;

template <auto Member> Row placeRow(const char* key, const char* label, const char* help)
{
    return row<Member>(key, label, help).range(0, largestMapSide - 1).step(1).unit("tiles").parts({"Column", "Row"});
}

template <typename Actor> Rows actorRows(const Rows& own)
{
    Rows rows{
        row<&Actor::id>("id", "Name", "What orders, the radio and the export call them."),
        placeRow<&Actor::at>("at", "Place", "Where they start; a whole number is the centre of a tile."),
        row<&Actor::facing>("facing", "Facing", "Where they look at the start: 0 is right, and 90 is down the map.")
            .range(-360, 360)
            .step(15)
            .unit("°"),
    };
    rows.insert(rows.end(), own.begin(), own.end());
    return rows;
}

Status validateMapRow(const std::string& row, std::size_t width)
{
    if (row.size() > largestMapSide) {
        return fail(fmt::format("{} columns are above the limit of {}", row.size(), largestMapSide));
    }
    const auto stranger = std::ranges::find_if(row, [](char letter) { return !tileFromLetter(letter); });
    if (stranger != row.end()) {
        return fail(fmt::format("column {} holds no tile; the tiles are # . , D and f", stranger - row.begin()));
    }
    if (row.size() != width) {
        return fail(fmt::format("this row has {} columns, but the first has {}", row.size(), width));
    }
    return {};
}

/// Calls `visit(list's key, index in it, actor)`.
template <typename Visit> auto visitActor(const Document& document, std::size_t actor, const Visit& visit)
{
    if (actor < document.squad.size()) {
        return visit("squad", actor, document.squad[actor]);
    }
    actor -= document.squad.size();
    if (actor < document.suspects.size()) {
        return visit("suspects", actor, document.suspects[actor]);
    }
    actor -= document.suspects.size();
    return visit("civilians", actor, document.civilians[actor]);
}

} // namespace

std::span<const Choice> choicesOf(Behaviour /*unused*/)
{
    static constexpr std::array choices{Choice{"shoots", "Shoots"}, Choice{"surrenders", "Surrenders"},
                                        Choice{"ignores", "Ignores"}};
    return choices;
}

std::span<const Choice> choicesOf(Compass /*unused*/)
{
    static constexpr std::array choices{Choice{"north", "North"}, Choice{"east", "East"}, Choice{"south", "South"},
                                        Choice{"west", "West"}};
    return choices;
}

Rows SquadMember::rows()
{
    return actorRows<SquadMember>({row<&SquadMember::down>("down", "Down", "The member starts out of action.")});
}

Rows Suspect::rows()
{
    return actorRows<Suspect>({row<&Suspect::behaviour>(
        "behaviour", "Behaviour", "Whether they shoot on sight, give up when called on, or stand their ground.")});
}

Rows Civilian::rows()
{
    return actorRows<Civilian>({});
}

Rows Order::rows()
{
    return {
        row<&Order::time>("time", "Not before", "The earliest start. A member's orders run one after another.")
            .range(0, longestRun)
            .step(0.5)
            .unit("s"),
        row<&Order::unit>("unit", "Member", "The name of the member who gets the order; empty for the point."),
        row<&Order::task>("do", "Do", "Clear a room, stack up beside a door, or move to a place."),
        placeRow<&Order::door>("door", "Door", "A tile of the door. A clear without one takes the whole building."),
        placeRow<&Order::to>("to", "To", "Where a move ends."),
        row<&Order::by>("by", "Open by", "How a clear opens its door."),
        row<&Order::urgent>("urgent", "Urgent", "Time is short: a brief check, and an entry at full speed."),
        row<&Order::interrupts>("interrupts", "Interrupts",
                                "At its time it replaces the earlier orders of those who carry it out."),
        placeRow<&Order::via>("via", "Via", "The places that a move passes on its way.")
            .items("Place", mostWaypoints)
            .hidden(),
    };
}

Rows DoorFitting::rows()
{
    return {
        placeRow<&DoorFitting::at>("at", "Door", "A tile of the door."),
        row<&DoorFitting::handle>("handle", "Handle",
                                  "The end of the door that has the handle. The point opens it from there."),
        row<&DoorFitting::swing>("swing", "Swing", "The side that the door opens towards."),
    };
}

Rows MapReading::rows()
{
    return {
        row<&MapReading::hash>("hash", "Hash", "Of the file's tiles, door fittings and people."),
        row<&MapReading::squad>("squad", "Squad", "The point, then the second.").items("Member", largestSquad),
        row<&MapReading::suspects>("suspects", "Suspects", "Armed people, to be arrested.")
            .items("Suspect", mostActors),
        row<&MapReading::civilians>("civilians", "Civilians", "People who must come to no harm.")
            .items("Civilian", mostActors),
    };
}

Rows MapSource::rows()
{
    return {
        row<&MapSource::file>("file", "File", "The Tiled or grid map that this one was read from."),
        row<&MapSource::walls>("walls", "Walls",
                               "Layers, classes, tile numbers or ranges such as 10-14, with commas between."),
        row<&MapSource::doors>("doors", "Doors", "The same for doors."),
        row<&MapSource::furniture>("furniture", "Furniture", "The same for furniture."),
        row<&MapSource::corridors>("corridors", "Corridors", "The same for corridor floor."),
        row<&MapSource::floors>("floors", "Floors",
                                "The same for room floor, which any tile that is not listed is too."),
        row<&MapSource::origin>("origin", "Origin", "The file's cell that is at column 0, row 0.").range(-1e8, 1e8),
        row<&MapSource::lastRead>("lastRead", "Last read",
                                  "What the file held, to tell its changes from those made here."),
    };
}

Rows Tape::rows()
{
    return {
        row<&Tape::ticks>("ticks", "Ticks", "How many ticks were recorded.").range(0, longestRun * ticksPerSecond),
        row<&Tape::seconds>("seconds", "Seconds", "The observations of each second, packed, as Base64.")
            .items("Second", static_cast<std::size_t>(longestRun)),
    };
}

Rows Document::rows()
{
    return documentRows<Document>({
        row<&Document::flashbangs>("flashbangs", "Flashbangs", "How many the squad carries.")
            .range(0, 99)
            .group("Mission"),
        row<&Document::timeLimit>("timeLimit", "Time limit", "The run ends here if orders are still open.")
            .range(0, longestRun)
            .step(10)
            .unit("s")
            .group("Mission"),
        row<&Document::map>("map", "Map", "Rows of tiles: # wall, . room floor, a comma corridor, D door, f furniture.")
            .items("Row", largestMapSide)
            .hidden(),
        row<&Document::source>("source", "Source", "The file that the map follows, and how its tiles are read.")
            .hidden(),

        row<&Document::squad>("squad", "Squad", "The point, then the second.").items("Member", largestSquad),
        row<&Document::suspects>("suspects", "Suspects", "Armed people, to be arrested.").items("Suspect", mostActors),
        row<&Document::civilians>("civilians", "Civilians", "People who must come to no harm.")
            .items("Civilian", mostActors),
        row<&Document::orders>("orders", "Orders", "What the squad is to do.").items("Order", mostOrders),
        row<&Document::doors>("doors", "Door fittings", "The handle and swing of doors that need their own.")
            .items("Door", mostDoorFittings),
        row<&Document::doctrine>("doctrine", "Doctrine", "The numbers in the rules.").folded(),
        row<&Document::world>("world", "World", "Bodies, doors and weapons in the simulation.").folded(),
        row<&Document::expect>("expect", "Expectations", "Limits on the run's figures, which make it a test.")
            .items("Expectation", 256),
        row<&Document::recording>("recording", "Recording",
                                  "What a game observed. It takes the place of the built-in world.")
            .hidden(),
    });
}

Status Document::validate() const
{
    for (std::size_t i = 0; i < map.size(); ++i) {
        if (const Status valid = validateMapRow(map[i], map[0].size()); !valid) {
            return failAt(itemPath("map", i), valid.error().cause);
        }
    }
    if (actorCount() > mostActors) {
        return failAt(pathOf(mostActors), fmt::format("more actors than the limit of {}", mostActors));
    }
    return {};
}

std::string Document::nameOf(int actor) const
{
    return visitActor(*this, actor, [](std::string_view list, std::size_t index, const auto& who) -> std::string {
        if (!who.id.empty()) {
            return who.id;
        }
        if (list == "squad") {
            return index == 0 ? "point" : "second";
        }
        return fmt::format("{}{}", list.front(), index + 1);
    });
}

std::string Document::pathOf(int actor) const
{
    return visitActor(*this, actor,
                      [](std::string_view list, std::size_t index, const auto&) { return itemPath(list, index); });
}

Vec2 Document::placeOf(int actor) const
{
    return visitActor(*this, actor, [](std::string_view, std::size_t, const auto& who) { return who.at; });
}

std::optional<int> Document::memberFor(const Order& order) const
{
    for (int member = 0; member < std::ssize(squad); ++member) {
        if (order.unit.empty() || order.unit == nameOf(member)) {
            return member;
        }
    }
    return std::nullopt;
}

Document starterDocument()
{
    Document document;
    document.map = {
        "###########", "#.........#", "#.........#", "#.........#", "#.........#",
        "#####D#####", "#,,,,,,,,,#", "#,,,,,,,,,#", "###########",
    };
    document.squad = {{.id = "point", .at = {3, 7}}, {.id = "second", .at = {7, 7}}};
    document.suspects = {{.id = "s1", .at = {3, 1}, .behaviour = Behaviour::Surrenders}};
    document.orders = {{.unit = "point", .door = Int2(5, 5)}};
    return document;
}

} // namespace playbench::cqb
