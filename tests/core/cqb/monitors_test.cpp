#include "core/cqb/hosting/hosted_squad.h"
#include "core/cqb/map_edits.h"
#include "tests/core/cqb/scenes.h"
#include "tests/support/documents.h"
#include "tests/support/test.h"

namespace playbench::cqb {

class MonitorsTest : public QObject {
    Q_OBJECT

    /// Shows a monitor two bodies that are put at these places tick by tick, with no doctrine behind them.
    template <typename Monitor> static std::vector<Event> watch(const std::vector<Vec2>& a, const std::vector<Vec2>& b)
    {
        Terrain terrain(std::make_shared<FloorPlan>(std::vector<std::string>{".....", "##D##", "....."}));
        terrain.open(0);
        Monitor monitor;
        std::vector<Event> violations;
        for (int tick = 0; tick < std::ssize(a); ++tick) {
            const std::array actors{Actor{.position = a[tick], .phase = Phase::Enter},
                                    Actor{.position = b[tick], .phase = Phase::Enter}};
            monitor.watch({tick, terrain, actors, 2, 9, Observation(), {}, true}, violations);
        }
        return violations;
    }

    /// The findings of a game that moves the point, and shows it things, as `script` says in each tick.
    static QStringList findingsInGame(int ticks, const std::function<void(int, Observation&)>& script)
    {
        Document document = test::sketch({".......", "###D###", ".......", "1......"});
        document.orders = {{.task = Task::Move, .to = Vec2(6, 3)}};
        HostedSquad squad = playbench::test::must(HostedSquad::create(Value::of(document)));
        for (int tick = 0; tick < ticks; ++tick) {
            Observation observation{.members = {Pose{centreOf({0, 3})}}};
            script(tick, observation);
            playbench::test::must(squad.decide(observation));
        }
        return test::findingCodes(test::finished(squad.document().as<Document>()));
    }

private Q_SLOTS:
    void aBrokenRuleSetsOffItsMonitor_data()
    {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("code");
        const auto add = [](const char* code, const char* rule, const char* map) {
            QTest::newRow(code) << QString(map) << QString(rule) << QString(code);
        };
        add("unchecked-entry", "check.never-rush", "....... ###D### ....... .1...2.");
        add("fire-at-harmless", "roe.arrest-first", "...U... ###D### ....... .1...2.");
        add("fire-past-people", "engage.clear-line", "...S... ....... ...C... ....... ...1...");
        add("blind-fire", "roe.no-blind-fire", "..#.... 1.D...S ..#.... ..#2...");
        add("no-progress", "check.call-surrender", "...I... ###D### ....... .1...2.");
    }

    void aBrokenRuleSetsOffItsMonitor()
    {
        QFETCH(QString, map);
        QFETCH(QString, rule);
        QFETCH(QString, code);
        std::vector<std::string> rows;
        for (const QString& row : map.split(' ')) {
            rows.push_back(row.toStdString());
        }
        Document document = test::sketch(rows);
        document.timeLimit = 60;
        document.world.reactionTime = 1;
        document.orders[0].time = code == "blind-fire" ? 4 : 0;
        QCOMPARE(test::finished(document).tally().violations, 0);
        const Value broken = playbench::test::must(
            withAssignments(Value::of(document), std::array{Assignment{"doctrine.off.0", rule.toStdString()}}));
        QVERIFY(test::findingCodes(test::finished(broken.as<Document>())).contains(code));
    }

    void aGameThatLetsAMemberSeeThroughADoorIsCaught()
    {
        const auto showing = [](Int2 tile) {
            return [tile](int, Observation& observation) {
                observation.members[0].position = centreOf({3, 3});
                observation.contacts = {{7, centreOf(tile), Bearing::Calm, false, 1}};
            };
        };
        QCOMPARE(findingsInGame(30, showing({3, 0})), QStringList{"sight-through-door"});
        QCOMPARE(findingsInGame(30, showing({3, 2})), QStringList());
    }

    void aGameThatLeavesAMemberInADoorIsCaught()
    {
        const auto script = [](int tick, Observation& observation) {
            observation.openedDoors.assign(tick == 0 ? 1 : 0, Int2(3, 1));
            observation.members[0].position = centreOf({3, 1});
        };
        QVERIFY(!findingsInGame(110, script).contains("idling-in-doorway"));
        QCOMPARE(findingsInGame(400, script).count("idling-in-doorway"), 1);
    }

    void aGameThatShovesAMemberToAndFroIsCaught()
    {
        const auto shove = [](int tick, Observation& observation) {
            observation.members[0].position.x += std::abs((tick % 40) - 20);
        };
        QCOMPARE(findingsInGame(60, shove), QStringList());
        QCOMPARE(findingsInGame(400, shove), QStringList{"oscillation"});
    }
    void overlapFiresOnceForEachSpell()
    {
        const auto violations =
            watch<OverlapMonitor>(std::vector(5, Vec2(16, 16)), {{34, 16}, {33.9, 16}, {20, 16}, {40, 16}, {30, 16}});
        QCOMPARE(violations.size(), 2U);
        QCOMPARE(violations[0].tick, 1);
        QCOMPARE(violations[1].tick, 4);
        QCOMPARE(violations[0].detailAs<Violation>(), Violation::Overlap);
    }

    void aBodyInAWallFires()
    {
        const auto violations = watch<OverlapMonitor>({{16, 23}, {16, 24}}, {{80, 48}, {80, 48}});
        QCOMPARE(violations.size(), 1U);
        QCOMPARE(violations[0].tick, 1);
        QCOMPARE(violations[0].detailAs<Violation>(), Violation::InsideWall);
    }

    void crossingFiresOnlyWhenSidesAreSwapped()
    {
        const auto entry = [](double from, double to) {
            return std::vector<Vec2>{{from, 76}, {80, 48}, {80, 20}, {to, 16}};
        };
        QCOMPARE(watch<CrossingMonitor>(entry(67, 140), entry(93, 20)).size(), 1U);
        QCOMPARE(watch<CrossingMonitor>(entry(67, 20), entry(93, 140)).size(), 0U);
    }

    void aMemberPushedBackThroughTheLastDoorCrossesNobody()
    {
        Document document = test::sketch(
            {"########", "######,#", "##2D,,,#", "#.1D,,,#", "#..#DD##", "####...#", "#####..#", "########"});
        document.civilians = {{.at = {6, 5}}, {.at = {4, 3}}};
        document.orders = {Order()};
        const Simulation simulation = test::finished(document);
        QCOMPARE(test::outcomeOf(simulation), "done");
        QCOMPARE(simulation.tally().violations, 0);
    }

    void aCrossoverIsReportedAtEveryDoorDirection()
    {
        const Value crossover = playbench::test::example("cqb/team-entry", {{"doctrine.off.0", "entry.buttonhook"}});
        for (int turns = 0; turns < 4; ++turns) {
            const Simulation simulation = test::finished(test::turned(crossover.as<Document>(), turns, false));
            QCOMPARE(simulation.tally().violations, 1);
            QCOMPARE(test::findingCodes(simulation), QStringList({"rule-off", "crossing"}));
        }
    }

    void membersPlacedOnEachOtherAreReportedAndStillGo()
    {
        Document document = starterDocument();
        document.squad[1].at = document.squad[0].at;
        const Simulation simulation = test::finished(document);
        QCOMPARE(test::findingCodes(simulation), QStringList{"overlap"});
        QCOMPARE(test::outcomeOf(simulation), "done");
    }
};

PLAYBENCH_TEST(MonitorsTest)

} // namespace playbench::cqb

#include "monitors_test.moc"
