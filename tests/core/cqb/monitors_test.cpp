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
            monitor.watch({tick, terrain, actors, 2, 9}, violations);
        }
        return violations;
    }

private Q_SLOTS:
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
