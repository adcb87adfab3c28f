#include "core/base/path.h"
#include "core/capi/context.h"
#include "core/capi/cqb_game.h"

using namespace playbench;
using namespace playbench::capi;

static_assert(PB_SQUAD == cqb::largestSquad && PB_TICKS_PER_SECOND == cqb::ticksPerSecond &&
              PB_TILE_SIZE == toInt32(cqb::tileSize) && PB_NOBODY == cqb::nobody);
static_assert(PB_TASK_MOVE == toInt32(cqb::Task::Move) && PB_BY_C2 == toInt32(cqb::Opening::Charge) &&
              PB_ACTION_ARREST == toInt32(cqb::Action::Arrest) && PB_BEARING_DOWN == toInt32(cqb::Bearing::Down) &&
              PB_CALL_GET_DOWN == 1 + toInt32(cqb::Call::GetDown));

namespace {

pb_vec2 toC(Vec2 v)
{
    return {v.x, v.y};
}

Vec2 fromC(pb_vec2 v)
{
    return {v.x, v.y};
}

template <typename Enum> const char* wordFor(const std::optional<Enum>& value)
{
    return value ? choiceOf(*value).key : "";
}

bool isBelow(std::int32_t number, std::size_t count)
{
    return number >= 0 && static_cast<std::size_t>(number) < count;
}

template <typename Enum> bool isOneOf(std::int32_t number)
{
    return isBelow(number, choicesOf(Enum{}).size());
}

Result<cqb::Order> orderOf(const pb_order& order, const cqb::Document& document)
{
    if (!isBelow(order.member, document.squad.size())) {
        return failAt("member", "the squad has no number " + std::to_string(order.member));
    }
    if (!isOneOf<cqb::Task>(order.task) || !isOneOf<cqb::Opening>(order.by)) {
        return fail("task must be a pb_task, and by a pb_opening");
    }
    cqb::Order given{.time = order.time,
                     .unit = document.nameOf(order.member),
                     .task = static_cast<cqb::Task>(order.task),
                     .by = static_cast<cqb::Opening>(order.by),
                     .urgent = order.is_urgent != 0,
                     .interrupts = order.interrupts != 0};
    if (order.has_door != 0) {
        given.door = Int2(order.door.column, order.door.row);
    }
    if (given.task == cqb::Task::Move) {
        given.to = (fromC(order.to) / double{cqb::tileSize}) - 0.5;
    }
    return given;
}

Status readObservation(const pb_observation& from, cqb::Observation& to)
{
    const auto isList = [](const void* items, std::int32_t count) {
        return count == 0 || (items != nullptr && count > 0 && count <= cqb::mostActors);
    };
    if (!isList(from.contacts, from.contact_count) || !isList(from.opened_doors, from.opened_door_count)) {
        return fail("contacts and opened_doors must each point to a count of 0 to 256 items");
    }
    for (int member = 0; member < PB_SQUAD; ++member) {
        const pb_pose& pose = from.members[member];
        to.members[member] = {fromC(pose.at), fromC(pose.facing), pose.is_down != 0};
    }
    to.contacts.clear();
    for (const pb_contact& contact : std::span(from.contacts, from.contact_count)) {
        if (!isOneOf<cqb::Bearing>(contact.bearing)) {
            return failAt(itemPath("contacts", to.contacts.size()), "bearing must be a pb_bearing");
        }
        to.contacts.push_back({contact.person, fromC(contact.at), static_cast<cqb::Bearing>(contact.bearing),
                               contact.is_lying != 0, contact.seen_by});
    }
    to.openedDoors.clear();
    for (const pb_tile& tile : std::span(from.opened_doors, from.opened_door_count)) {
        to.openedDoors.emplace_back(tile.column, tile.row);
    }
    to.flashbangs = from.flashbangs;
    to.heardBang = from.heard_bang != 0;
    return {};
}

void writeIntents(const cqb::Intents& from, pb_context& context, pb_intents& to)
{
    for (int member = 0; member < PB_SQUAD; ++member) {
        const cqb::Intent& intent = from.members[member];
        to.members[member] = {toC(intent.velocity),
                              toC(intent.aim.value_or(Vec2(0))),
                              toC(intent.target),
                              toC(intent.via),
                              choiceOf(intent.phase).key,
                              wordFor(intent.rule),
                              toInt32(intent.aim.has_value()),
                              toInt32(intent.action),
                              toInt32(intent.by),
                              intent.person,
                              intent.call ? 1 + toInt32(*intent.call) : toInt32(PB_CALL_NONE),
                              intent.addressee};
    }
    context.radio.clear();
    for (const cqb::Report& report : from.radio) {
        context.radio.push_back({choiceOf(report.topic).key, report.member, report.subject});
    }
    context.endings.clear();
    for (const cqb::Ending& ending : from.endings) {
        context.endings.push_back({wordFor(ending.obstacle), ending.command, ending.member});
    }
    to.radio = context.radio.data();
    to.endings = context.endings.data();
    to.report_count = toInt32(context.radio.size());
    to.ending_count = toInt32(context.endings.size());
}

} // namespace

pb_status pb_cqb_building(pb_context* context, pb_run run, pb_building* building)
{
    return call<CqbGame>(context, run, {building}, [&](const CqbGame& game) {
        const cqb::Simulation& simulation = game.simulation();
        const cqb::World& world = simulation.world();
        *building = {world.bodyRadius(),
                     world.eyesight().range,
                     simulation.document().world.viewCone,
                     simulation.sharedPlan()->size().x,
                     simulation.sharedPlan()->size().y,
                     world.squadSize(),
                     toInt32(world.actors().size()),
                     toInt32(simulation.events().size()),
                     world.flashbangs()};
    });
}

pb_status pb_cqb_tiles(pb_context* context, pb_run run, char* letters, size_t size)
{
    return call<CqbGame>(context, run, {letters}, [&](const CqbGame& game) -> Status {
        const cqb::Terrain& terrain = game.simulation().world().terrain();
        const cqb::FloorPlan& plan = terrain.plan();
        if (size < plan.tileCount()) {
            return failAt("size", "the map has " + std::to_string(plan.tileCount()) + " tiles");
        }
        for (int index = 0; index < toInt32(plan.tileCount()); ++index) {
            const Int2 tile = plan.tileAt(index);
            const bool isOpenDoor = plan.at(tile) == cqb::Tile::Door && terrain.isOpen(plan.doorAt(tile));
            letters[index] = isOpenDoor ? 'd' : static_cast<char>(plan.at(tile));
        }
        return {};
    });
}

pb_status pb_cqb_actor(pb_context* context, pb_run run, int32_t index, pb_actor* actor)
{
    return call<CqbGame>(context, run, {actor}, [&](const CqbGame& game) -> Status {
        const std::span<const cqb::Actor> actors = game.simulation().world().actors();
        if (!isBelow(index, actors.size())) {
            return failAt("index", "the run has no actor " + std::to_string(index));
        }
        const cqb::Actor& found = actors[index];
        *actor = {toC(found.position), toC(found.facing),      choiceOf(found.phase).key,
                  wordFor(found.rule), toInt32(found.bearing), toInt32(found.isLying)};
        return {};
    });
}

pb_status pb_cqb_event(pb_context* context, pb_run run, int32_t index, pb_event* event)
{
    return call<CqbGame>(context, run, {event}, [&](const CqbGame& game) -> Status {
        if (!isBelow(index, game.simulation().events().size())) {
            return failAt("index", "the run has no event " + std::to_string(index));
        }
        const cqb::Event& found = game.simulation().events()[index];
        const Choice* detail = found.detailChoice();
        *event = {cqb::toSeconds(found.tick), toC(Vec2(found.place)),
                  choiceOf(found.type).key,   detail != nullptr ? detail->key : "",
                  wordFor(found.rule),        found.actor,
                  found.otherActor()};
        return {};
    });
}

pb_status pb_cqb_order(pb_context* context, pb_run run, const pb_order* order, int32_t* number)
{
    return call<CqbGame>(context, run, {order}, [&](CqbGame& game) {
        return orderOf(*order, game.simulation().document())
            .and_then([&](const cqb::Order& given) { return game.give(given); })
            .map([&](int given) {
                if (number != nullptr) {
                    *number = given;
                }
            });
    });
}

pb_status pb_cqb_decide(pb_context* context, pb_run run, const pb_observation* observation, pb_intents* intents)
{
    return call<CqbGame>(context, run, {observation, intents}, [&](CqbGame& game) {
        return readObservation(*observation, game.spareObservation())
            .and_then([&] { return game.decide(game.spareObservation()); })
            .map([&](const cqb::Intents* decided) { writeIntents(*decided, *context, *intents); });
    });
}
