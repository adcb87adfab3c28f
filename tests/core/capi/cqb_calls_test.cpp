#include "tests/core/capi/host.h"

#include <QJsonArray>

namespace playbench::test {
namespace {

/// An empty building in which people walk as they intend, turn at once, and open doors at a touch.
struct GameWorld {
    pb_observation observation{.flashbangs = 2};
    pb_tile opened{};
    int endings = 0;
    std::string obstacles;

    void tick(const Host& host, pb_run run)
    {
        observation.opened_doors = &opened;
        const auto intents = host.get<pb_intents>(pb_cqb_decide, run, &observation);
        observation.opened_door_count = 0;
        for (int member = 0; member < PB_SQUAD; ++member) {
            const pb_intent& intent = intents.members[member];
            pb_pose& pose = observation.members[member];
            pose.at = {pose.at.x + (intent.velocity.x / PB_TICKS_PER_SECOND),
                       pose.at.y + (intent.velocity.y / PB_TICKS_PER_SECOND)};
            if (const pb_vec2 way{intent.aim.x - pose.at.x, intent.aim.y - pose.at.y};
                intent.has_aim != 0 && std::hypot(way.x, way.y) > 1) {
                pose.facing = way;
            }
            if (intent.action == PB_ACTION_OPEN) {
                opened = {static_cast<int>(intent.target.x / PB_TILE_SIZE),
                          static_cast<int>(intent.target.y / PB_TILE_SIZE)};
                observation.opened_door_count = 1;
            }
        }
        for (const pb_ending& ending : std::span(intents.endings, intents.ending_count)) {
            ++endings;
            obstacles += ending.obstacle;
        }
    }
};

} // namespace

class CqbCallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBuiltInWorldShowsWhatTheExportHolds()
    {
        const Value document = example("cqb/shooter-inside");
        const QJsonObject exported = parsed(must(finishedRun(document))->exported());
        const Host host;
        const pb_run run = host.load(document);
        for (const auto& tick : exported[u"ticks"].toArray()) {
            host.call(pb_advance, run, tick[u"time"].toDouble() + 0.001);
            const QJsonArray units = tick[u"units"].toArray();
            for (int index = 0; index < units.size(); ++index) {
                const auto actor = host.get<pb_actor>(pb_cqb_actor, run, index);
                COMPARE_NEAR(actor.at.x, units[index][u"x"].toDouble(), 0.01);
                QVERIFY(index >= PB_SQUAD || units[index][u"phase"].toString() == actor.phase);
            }
        }
        const auto building = host.get<pb_building>(pb_cqb_building, run);
        const QJsonArray events = exported[u"events"].toArray();
        QCOMPARE(building.event_count, events.size());
        for (int index = 0; index < building.event_count; ++index) {
            QCOMPARE(host.get<pb_event>(pb_cqb_event, run, index).type, events[index][u"type"].toString());
        }
        std::string tiles(static_cast<std::size_t>(building.columns) * building.rows, ' ');
        host.call(pb_cqb_tiles, run, tiles.data(), tiles.size());
        QCOMPARE(tiles.substr(5 * building.columns, building.columns), "#####d#####");
        QCOMPARE(pb_cqb_tiles(host.context(), run, tiles.data(), tiles.size() - 1), PB_BAD_ARGUMENT);
    }

    void anOrderInMidRunJoinsTheDocument()
    {
        const Host host;
        const pb_run run = host.load(example("cqb/team-entry", {{"orders", "[]"}}));
        host.call(pb_advance, run, 2.0);
        const pb_order move{.to = {80, 208}, .member = 0, .task = PB_TASK_MOVE};
        host.call(pb_cqb_order, run, &move, nullptr);
        host.call(pb_finish, run);
        COMPARE_NEAR(host.get<pb_actor>(pb_cqb_actor, run, 0).at.x, 80, 2);
        QVERIFY(host.get<pb_info>(pb_get_info, run).time > 2);
        QCOMPARE(host.replayed(run)->hash(), host.hash(run));

        const pb_order nobodys{.member = 2};
        QCOMPARE(pb_cqb_order(host.context(), run, &nobodys, nullptr), PB_BAD_ARGUMENT);
    }

    void aRunInTheGamesWorldOpensInTheWorkbench()
    {
        const Host host;
        pb_run run = host.load(example("cqb/team-entry"));
        GameWorld world;
        for (int member = 0; member < PB_SQUAD; ++member) {
            const auto actor = host.get<pb_actor>(pb_cqb_actor, run, member);
            world.observation.members[member] = {actor.at, actor.facing, 0};
        }
        for (int tick = 0; tick < 3000 && world.endings == 0; ++tick) {
            world.tick(host, run);
            run = tick == 100 ? host.restored(run) : run;
        }
        QVERIFY(world.endings > 0 && world.obstacles.empty());
        QVERIFY(world.observation.members[0].at.y < 5 * PB_TILE_SIZE);
        const auto replay = host.replayed(run);
        QCOMPARE(replay->hash(), host.hash(run));
        QCOMPARE(parsed(replay->metrics())[u"roomsCleared"].toInt(), 1);

        QCOMPARE(pb_advance(host.context(), run, 100), PB_BAD_ARGUMENT);
        world.observation.contact_count = 3;
        pb_intents intents;
        QCOMPARE(pb_cqb_decide(host.context(), run, &world.observation, &intents), PB_BAD_ARGUMENT);
        QCOMPARE(host.hash(run), replay->hash());
    }
};

PLAYBENCH_TEST(CqbCallsTest)

} // namespace playbench::test

#include "cqb_calls_test.moc"
