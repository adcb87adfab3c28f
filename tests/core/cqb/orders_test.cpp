#include "core/cqb/hosting/hosted_squad.h"
#include "core/cqb/map_edits.h"
#include "tests/core/cqb/scenes.h"
#include "tests/support/test.h"

namespace playbench::cqb {

using test::finished;
using test::outcomeOf;
using test::phasesOf;
using test::sketch;

class OrdersTest : public QObject {
    Q_OBJECT

    static Document twoRooms()
    {
        return sketch({".......", ".......", "###D###", ".......", ".......", "###D###", ".......", ".1...2."});
    }

    static std::vector<Event> eventsOf(const Simulation& simulation, EventType type)
    {
        std::vector<Event> events;
        for (const Event& event : simulation.events()) {
            if (event.type == type) {
                events.push_back(event);
            }
        }
        return events;
    }

    static Int2 endTile(const Simulation& simulation, int member)
    {
        return tileOf(simulation.world().actors()[member].position);
    }

private Q_SLOTS:
    void ordersRunInTurnAndNoneBeforeItsTime()
    {
        Document document = sketch({"1.........", "2........."});
        document.orders = {{.task = Task::Move, .to = Vec2(9, 0)},
                           {.time = 1, .task = Task::Move, .to = Vec2(0, 0)},
                           {.time = 7, .unit = "second", .task = Task::Move, .to = Vec2(3, 1)}};
        const auto done = eventsOf(finished(document), EventType::Done);
        QCOMPARE(done.size(), 3U);
        COMPARE_NEAR(toSeconds(done[0].tick), 9 * 32 / 102.0, 0.06);
        COMPARE_NEAR(toSeconds(done[1].tick), 18 * 32 / 102.0, 0.12);
        COMPARE_NEAR(toSeconds(done[2].tick), 7 + (3 * 32 / 102.0), 0.06);
    }

    void aFarDoorIsReachedByClearingTheWay()
    {
        Document document = twoRooms();
        document.orders = {{.door = Int2(3, 2), .by = Opening::Kick}};
        const Simulation simulation = finished(document);
        QCOMPARE(outcomeOf(simulation), "done");
        QCOMPARE(simulation.tally().roomsCleared, 2);
        const auto openings = eventsOf(simulation, EventType::Open);
        QCOMPARE(openings.at(0).detailAs<Opening>(), Opening::Hand);
        QCOMPARE(openings.at(1).detailAs<Opening>(), Opening::Kick);

        document.orders = {{.unit = "second", .task = Task::Move, .to = Vec2(6, 0)}};
        QCOMPARE(endTile(finished(document), 1), Int2(6, 0));
    }

    void theSameOrderToBothIsOneEntry()
    {
        Document document = twoRooms();
        document.orders = {{.unit = "point", .door = Int2(3, 5)}, {.unit = "second", .door = Int2(3, 5)}};
        const Simulation simulation = finished(document);
        QCOMPARE(eventsOf(simulation, EventType::Done).size(), 2U);
        QCOMPARE(phasesOf(simulation, 0).count("enter"), 1);
    }

    void aKickAndAChargeStunThoseBehindTheDoor()
    {
        Document document = sketch({"...I...", ".......", "...I...", "###D###", ".......", ".1...2."});
        for (const auto& [by, stunned] :
             {std::pair{Opening::Hand, 0U}, {Opening::Kick, 1U}, {Opening::Charge, 2U}, {Opening::Flashbang, 2U}}) {
            document.orders = {{.door = Int2(3, 3), .by = by}};
            const Simulation simulation = finished(document);
            QCOMPARE(eventsOf(simulation, EventType::Stunned).size(), stunned);
            QCOMPARE(simulation.tally().arrests, 2);
            QVERIFY(phasesOf(simulation, 0).contains("penetrate"));
        }
        document.flashbangs = 0;
        QCOMPARE(outcomeOf(finished(document)), "done");
    }

    void aMemberOnItsSpotTurnsToTheDoor()
    {
        Document document = sketch({"...", "#D#", "1.."});
        document.squad[0] = {.at = toPlace({14, 73.5}), .facing = 180};
        document.orders = {{.task = Task::Stack, .door = Int2(1, 1)}};
        const Simulation simulation = finished(document);
        const Actor& point = simulation.world().actors()[0];
        QCOMPARE(point.position, Vec2(14, 73.5));
        QVERIFY(glm::dot(point.facing, glm::normalize(Vec2(48, 64) - point.position)) > 0.99);
    }

    void anIdlePartnerMakesWay()
    {
        Document document = sketch({"1.#..", "..2..", "..#.."});
        document.orders = {{.task = Task::Move, .to = Vec2(4, 1)}};
        const Simulation simulation = finished(document);
        QCOMPARE(endTile(simulation, 0), Int2(4, 1));
        QCOMPARE(simulation.tally().violations, 0);
    }

    void theMembersBackOutOfADeadEndToChangePlaces()
    {
        const Simulation simulation = finished(sketch({"..######..", "....1.2D..", "..######.."}));
        QCOMPARE(outcomeOf(simulation), "done");
        QCOMPARE(eventsOf(simulation, EventType::Open).at(0).actor, 0);
        QCOMPARE(simulation.tally().violations, 0);

        Document cramped = sketch({"####..", "1.2D..", "####.."});
        QCOMPARE(outcomeOf(finished(cramped)), "done");
        QCOMPARE(eventsOf(finished(cramped), EventType::Open).at(0).actor, 1);

        cramped.orders = {{.task = Task::Move, .to = Vec2(2, 1)}};
        const Simulation stuck = finished(cramped);
        QCOMPARE(outcomeOf(stuck), "blocked");
        QCOMPARE(eventsOf(stuck, EventType::Blocked).at(0).detailAs<Obstacle>(), Obstacle::NoRoomToPass);
    }

    void regroupingTakesTheSecuredCorridorAndNotTheUnclearedRoom()
    {
        for (const char* gap : {"D", "."}) {
            Document document = sketch({",,,,,,,,,", ",#######,", ",#.....#,", ",#.....#,",
                                        std::string(",") + gap + "....." + gap + ",", ",#######,"});
            document.squad = {{.at = {0, 5}}, {.at = {0, 3}}};
            document.orders = {{.unit = "second", .task = Task::Move, .to = Vec2(8, 0)},
                               {.unit = "second", .task = Task::Move, .to = Vec2(8, 5)},
                               {.time = 12, .task = Task::Move, .to = Vec2(8, 4)}};
            const Simulation simulation = finished(document);
            QCOMPARE(endTile(simulation, 0), Int2(8, 4));
            QVERIFY(simulation.doctrine().team().isSecure[0]);
            for (const Simulation::Footprints& footprints : simulation.footprints()) {
                QCOMPARE(simulation.sharedPlan()->at(tileOf(footprints[0])), Tile::Corridor);
            }
        }
    }

    void singleStepsSnapshotsAndAWholeRunGiveOneTrace()
    {
        const Simulation whole = finished(twoRooms());
        auto stepped = Simulation(Value::of(twoRooms())).snapshot();
        while (stepped->nextStepTime()) {
            stepped = stepped->snapshot();
            stepped->advance();
        }
        QCOMPARE(stepped->hash(), whole.hash());
    }

    void aCivilianInTheWayGetsDownAndTheOrderResumes()
    {
        Document document = sketch({"1.#####.#..", "....C...D..", "2.#####.#.."});
        document.orders = {{.door = Int2(8, 1)}};
        const Simulation simulation = finished(document);
        QCOMPARE(outcomeOf(simulation), "done");
        QVERIFY(simulation.world().actors()[2].isLying);
        QCOMPARE(eventsOf(simulation, EventType::Open).at(0).actor, 0);
        QCOMPARE(simulation.tally().violations, 0);
    }

    void aShotOrAThrowThatComesToNothingIsGivenUpForAnEntry_data()
    {
        QTest::addColumn<int>("flashbangs");
        QTest::newRow("shot") << 0;
        QTest::newRow("throw") << 2;
    }

    void aShotOrAThrowThatComesToNothingIsGivenUpForAnEntry()
    {
        QFETCH(int, flashbangs);
        Document document = sketch({"###S###", "###C###", "###.###", "###D###", ".......", ".1....."});
        document.flashbangs = flashbangs;
        document.world.suspectAccuracy = 0;
        Simulation simulation(Value::of(document));
        HostedSquad squad = playbench::test::must(HostedSquad::create(simulation.documentValue()));
        while (simulation.observation().contacts.empty() || simulation.observation().contacts.front().seenBy == 0) {
            simulation.advance();
            playbench::test::must(squad.decide(simulation.observation()));
        }
        // In this game the civilian never gets down, and no flashbang goes off.
        Observation frozen = simulation.observation();
        frozen.members[0].facing = {0, -1};
        frozen.members[0].position = centreOf({3, 4});
        frozen.contacts = {{1, centreOf({3, 0}), Bearing::Shooting, false, 1},
                           {2, centreOf({3, 1}), Bearing::Calm, false, 1}};
        int ticks = 0;
        int throws = 0;
        for (Intent intent; intent.phase != Phase::Enter && ticks < 600; ++ticks) {
            intent = playbench::test::must(squad.decide(frozen))->members[0];
            QVERIFY(intent.action != Action::Fire);
            throws += intent.action == Action::Throw ? 1 : 0;
        }
        QCOMPARE(throws, flashbangs / 2);
        COMPARE_NEAR(toSeconds(ticks), document.doctrine.patience + (throws * document.doctrine.flashbangAfter), 0.2);
    }

    void theSquadActsOnlyOnWhatItHasNoticed()
    {
        Document empty = twoRooms();
        empty.orders = {{.door = Int2(3, 5)}};
        Document haunted = empty;
        haunted.suspects = {{.at = {3, 1}}};
        QCOMPARE(finished(haunted).tick(), finished(empty).tick());
        QCOMPARE(finished(haunted).world().actors()[0].position, finished(empty).world().actors()[0].position);
    }

    void aSurvivorGoesOnAloneUntilItFallsToo()
    {
        Document document = sketch({"...S...", ".......", "###D###", ".......", ".1...2."});
        document.world = {.squadAccuracy = 0, .squadHealth = 1, .suspectAccuracy = 1};
        document.flashbangs = 0;
        const Simulation simulation = finished(document);
        QCOMPARE(outcomeOf(simulation), "squadDown");
        const int survivor = eventsOf(simulation, EventType::Down).back().actor;
        QCOMPARE(phasesOf(simulation, survivor).last(2), QStringList({"penetrate", "down"}));

        document.world.suspectAccuracy = 0;
        document.timeLimit = 20;
        QCOMPARE(outcomeOf(finished(document)), "timeout");
        QCOMPARE(finished(document).tick(), 1200);
    }

    void aVerdictCarriesItsInputAndThreshold()
    {
        Document document = sketch({"...U...", ".......", "###D###", ".......", ".1...2."});
        document.doctrine.quietTime = 4;
        Simulation simulation(Value::of(document));
        while (simulation.nextStepTime() && simulation.world().actors()[0].rule != Rule::CheckQuietTime) {
            simulation.advance();
        }
        const auto& verdicts = simulation.doctrine().team().intents.verdicts;
        const auto quiet = std::ranges::find(verdicts, Rule::CheckQuietTime, &Verdict::rule);
        QVERIFY(quiet != verdicts.end());
        const int surrenderTick = eventsOf(simulation, EventType::Surrender).at(0).tick;
        COMPARE_NEAR(quiet->readings[0].value, toSeconds(simulation.tick() - surrenderTick), 1e-9);
        QCOMPARE(quiet->readings[0].threshold, 4.0);
    }
};

PLAYBENCH_TEST(OrdersTest)

} // namespace playbench::cqb

#include "orders_test.moc"
