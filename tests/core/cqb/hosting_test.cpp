#include "core/base/json_writer.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "core/cqb/hosting/hosted_squad.h"
#include "core/formats/stress/buildings.h"
#include "tests/core/cqb/scenes.h"
#include "tests/support/documents.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace playbench::cqb {

using playbench::test::must;
using playbench::test::refusal;

class HostingTest : public QObject {
    Q_OBJECT

    static Value reread(const Value& document) { return must(readDocument(toJson(document))); }

    static Observation standingStill()
    {
        return {.members = {Pose{toPixels({3, 7}), {0, -1}}, Pose{toPixels({7, 7}), {0, -1}}}, .flashbangs = 2};
    }

    static Observation noise(Random& random)
    {
        const auto anywhere = [&] {
            const double x = random.between(-40, 400);
            return Vec2(x, random.between(-40, 330));
        };
        Observation observation{.flashbangs = random.below(3), .heardBang = random.chance(0.1)};
        for (Pose& pose : observation.members) {
            pose = {anywhere(), anywhere(), random.chance(0.02)};
        }
        for (int count = random.below(3); count > 0; --count) {
            observation.contacts.push_back({random.below(mostActors), anywhere(), static_cast<Bearing>(random.below(7)),
                                            random.chance(0.2), static_cast<unsigned>(random.below(4))});
        }
        observation.openedDoors.assign(random.chance(0.02) ? 1 : 0, Int2(5, 5));
        return observation;
    }

private Q_SLOTS:
    void aGameGetsTheIntentsOfTheBuiltInWorldAndItsRunReplays()
    {
        constexpr int gamesOffset = 100;
        for (std::uint32_t seed = 1; seed <= 30; ++seed) {
            Simulation game(Value::of(generateBuilding(seed, true)));
            HostedSquad squad = must(HostedSquad::create(game.documentValue()));
            while (game.nextStepTime()) {
                game.advance();
                Observation observation = game.observation();
                for (Contact& contact : observation.contacts) {
                    contact.person += gamesOffset;
                }
                const Intents& intents = *must(squad.decide(observation));
                for (const int member : {0, 1}) {
                    const Intent& expected = game.doctrine().team().intents.members[member];
                    QCOMPARE(intents.members[member].velocity, expected.velocity);
                    QCOMPARE(intents.members[member].aim, expected.aim);
                    QCOMPARE(intents.members[member].action, expected.action);
                    QCOMPARE(intents.members[member].person,
                             expected.person == nobody ? nobody : expected.person + gamesOffset);
                }
            }
            const auto replay = must(finishedRun(reread(squad.document())));
            QCOMPARE(replay->hash(), squad.hash());
            QCOMPARE(replay->metrics().as<Metrics>().arrests, game.tally().arrests);
            QCOMPARE(replay->metrics().as<Metrics>().roomsCleared, game.tally().roomsCleared);
        }
    }

    void aSavedSquadResumesWhateverTheGameShowsIt()
    {
        for (std::uint32_t seed = 1; seed <= 40; ++seed) {
            Random random(seed);
            Document document = starterDocument();
            document.squad.resize(seed % 3);
            document.expect = {{}};
            HostedSquad squad = must(HostedSquad::create(Value::of(document)));
            for (int tick = random.below(400); tick > 0; --tick) {
                must(squad.decide(noise(random)));
                if (random.chance(0.05) && !document.squad.empty()) {
                    must(squad.give({.task = static_cast<Task>(random.below(3)),
                                     .door = Int2(5, 5),
                                     .to = Vec2(2, 2),
                                     .interrupts = random.chance(0.5)}));
                }
            }
            HostedSquad copy = squad;
            HostedSquad resumed = must(HostedSquad::create(reread(squad.document())));
            const Observation next = noise(random);
            for (HostedSquad* each : {&squad, &copy, &resumed}) {
                must(each->decide(next));
                QCOMPARE(each->hash(), squad.hash());
                QVERIFY(each->document() == squad.document());
            }
            const auto replay = must(finishedRun(squad.document()));
            QCOMPARE(replay->hash(), squad.hash());
            QVERIFY(replay->metrics() == Value::of(squad.tally()));
            QCOMPARE(playbench::test::parsed(replay->exported())[u"ticks"].toArray().size(), squad.tick() + 1);
            QVERIFY(replay->findings().size() < 200);
        }
    }

    void badInputIsRefusedAndChangesNothing()
    {
        HostedSquad squad = must(HostedSquad::create(Value::of(starterDocument())));
        const Value before = squad.document();
        const auto placeOfError = [&](const auto& spoil) {
            Observation observation = standingStill();
            observation.contacts = {{.person = 0}};
            spoil(observation);
            return refusal(squad.decide(observation)).section(':', 0, 0);
        };
        QCOMPARE(placeOfError([](Observation& o) { o.members[1].position.x = qQNaN(); }), "members.1.position");
        QCOMPARE(placeOfError([](Observation& o) { o.members[0].facing = {0, 0}; }), "members.0.facing");
        QCOMPARE(placeOfError([](Observation& o) { o.contacts[0].position.y = 1e30; }), "contacts.0.position");
        QCOMPARE(placeOfError([](Observation& o) { o.contacts[0].person = 256; }), "contacts.0.person");
        QCOMPARE(placeOfError([](Observation& o) { o.contacts[0].seenBy = 4; }), "contacts.0.seenBy");
        QCOMPARE(placeOfError([](Observation& o) { o.openedDoors = {{-9, 5}}; }), "openedDoors.0");
        QVERIFY(refusal(squad.give({.unit = "third"})).startsWith("unit: "));
        QVERIFY(refusal(squad.give({.task = Task::Move})).startsWith("to: "));
        QVERIFY(refusal(squad.give({.task = Task::Move, .to = Vec2(qQNaN(), 1)})).startsWith("to"));
        QVERIFY(refusal(squad.give({.time = qQNaN()})).startsWith("time"));
        QVERIFY(squad.document() == before);
    }

    void aDamagedRecordingIsRefused()
    {
        Document document = starterDocument();
        document.recording = Tape{61, {"AAAA", "?"}};
        QVERIFY(refusal(startRun(Value::of(document))).startsWith("recording.seconds.0: "));
        QVERIFY(refusal(HostedSquad::create(Value::of(document))).startsWith("recording.seconds.0: "));
    }

    void aGameThatNeverMovesTheSquadGetsABlockedOrder()
    {
        HostedSquad squad = must(HostedSquad::create(Value::of(starterDocument())));
        std::optional<Obstacle> obstacle;
        for (int tick = 0; tick < 10 * ticksPerSecond && !obstacle; ++tick) {
            const Intents& intents = *must(squad.decide(standingStill()));
            obstacle = intents.endings.empty() ? std::nullopt : intents.endings[0].obstacle;
        }
        QCOMPARE(obstacle, Obstacle::WayBlocked);
    }

    void anOrderInMidRunLeavesThePastAloneAndItsDocumentReplays()
    {
        for (const int tick : {1, 50, 200, 100000}) {
            Simulation run(Value::of(starterDocument()));
            while (run.tick() < tick && run.nextStepTime()) {
                run.advance();
            }
            const Simulation past = run;
            QCOMPARE(must(run.give({.task = Task::Move, .to = Vec2(1, 7), .interrupts = true, .via = {{9, 6}}})), 1);
            double furthest = 0;
            while (run.nextStepTime()) {
                run.advance();
                furthest = std::max(furthest, run.world().actors()[0].position.x);
            }
            QCOMPARE(test::outcomeOf(run), "done");
            COMPARE_NEAR(furthest, toPixels({9, 6}).x, 1);
            QCOMPARE(tileOf(run.world().actors()[0].position), Int2(1, 7));
            QCOMPARE(run.tally().roomsCleared, past.tally().roomsCleared);

            Simulation again(reread(run.documentValue()));
            while (again.tick() < past.tick()) {
                again.advance();
            }
            QCOMPARE(again.hash(), past.hash());
            again.finish();
            QCOMPARE(again.hash(), run.hash());
        }
    }
};

PLAYBENCH_TEST(HostingTest)

} // namespace playbench::cqb

#include "hosting_test.moc"
