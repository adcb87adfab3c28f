#include "core/base/json_writer.h"
#include "core/cqb/map_edits.h"
#include "core/formats/stress/buildings.h"
#include "core/formats/stress/stress.h"
#include "tests/core/cqb/scenes.h"
#include "tests/support/test.h"

namespace playbench::cqb {

/// The rules work from geometry, so they must hold in rooms that nobody drew for them.
class BuildingsTest : public QObject {
    Q_OBJECT

    static QString troubleIn(const Simulation& simulation)
    {
        const Metrics metrics = simulation.tally();
        const bool isLossFair = metrics.membersDown > 0 && metrics.outcome != RunState::Timeout;
        if (metrics.violations > 0 || metrics.civiliansDown > 0 || (metrics.outcome != RunState::Done && !isLossFair)) {
            return test::outcomeOf(simulation) + ": " + test::findingCodes(simulation).join(", ");
        }
        return {};
    }

    static QString whatWasMissed(const Simulation& simulation)
    {
        for (const Int2 tile : reachableGround(simulation.document(), Int2(simulation.document().squad[0].at))) {
            const auto isLeftHere = [&](const Actor& actor) {
                return tileOf(actor.position) == tile && isAtLarge(actor.bearing);
            };
            if (!simulation.doctrine().team().seen.has(*simulation.sharedPlan(), tile) ||
                std::ranges::any_of(simulation.world().actors().subspan(2), isLeftHere)) {
                return QStringLiteral("tile %1, %2").arg(tile.x).arg(tile.y);
            }
        }
        return {};
    }

    /// Whether the squad can reach a fork without opening a door.
    static bool hasRoomToPass(Document document)
    {
        for (std::string& row : document.map.edit()) {
            std::ranges::replace(row, 'D', '#');
        }
        return std::ranges::any_of(reachableGround(document, Int2(document.squad[0].at)), [&](Int2 tile) {
            return std::ranges::count_if(tileSides,
                                         [&](Int2 side) { return isGround(tileIn(document, tile + side)); }) > 2;
        });
    }

    static Order randomOrder(Random& random, const Document& document, const std::vector<Int2>& ground)
    {
        Order order{.unit = document.nameOf(random.below(2)), .task = Task::Move};
        const Task taskAtDoor = random.chance(0.5) ? Task::Clear : Task::Stack;
        order.by = static_cast<Opening>(random.below(4));
        for (int tries = 0; tries < 8; ++tries) {
            const Int2 tile = ground[random.below(static_cast<int>(ground.size()))];
            order.to = tile;
            for (const Int2 side : tileSides) {
                if (tileIn(document, tile + side) == Tile::Door && isGround(tileIn(document, tile + side + side))) {
                    order.task = taskAtDoor;
                    order.door = tile + side;
                    return order;
                }
            }
        }
        return order;
    }

private Q_SLOTS:
    void oneOrderClearsAllThatCanBeReached()
    {
        for (const bool hasShooters : {false, true}) {
            const StressReport report = stress({{1, 300}, hasShooters}, [](const StressReport&) { return true; });
            QVERIFY2(report.failed == 0, toJson(Value::of(report)).c_str());
            QCOMPARE(report.done + (hasShooters ? report.squadDown : 0), 300U);
            QVERIFY(report.roomsCleared > 1500);
            QVERIFY(!hasShooters || report.neverFired == std::vector{Rule::TeamStackAlone});
        }
    }

    void theGeneratorMakesAwkwardBuildings()
    {
        std::map<std::string, int> counts;
        for (std::uint32_t seed = 1; seed <= 100; ++seed) {
            const Document document = generateBuilding(seed, false);
            const FloorPlan plan(document.mapRows());
            forEachTile(Int2(0), plan.size() - 1, [&](Int2 tile) {
                const auto is = [&](Int2 offset, Tile kind) { return plan.at(tile + offset) == kind; };
                counts["double door"] +=
                    is({0, 0}, Tile::Door) && is({1, 0}, Tile::Door) && is({0, 1}, Tile::Floor) ? 1 : 0;
                counts["door in a corner"] +=
                    is({0, 0}, Tile::Door) && is({0, 1}, Tile::Floor) && is({1, 1}, Tile::Wall) ? 1 : 0;
                counts["narrow corridor"] +=
                    is({0, 0}, Tile::Corridor) && is({0, 1}, Tile::Wall) && is({0, -1}, Tile::Wall) ? 1 : 0;
                counts["dense furniture"] +=
                    is({0, 0}, Tile::Floor) && is({0, 1}, Tile::Furniture) && is({0, -1}, Tile::Furniture) ? 1 : 0;
                counts["junction"] += junctionFrom(plan, tile, {0, 1}) ? 1 : 0;
            });
        }
        for (const auto& [feature, count] : counts) {
            QVERIFY2(count >= 10, feature.c_str());
        }
    }

    void aSweepIsTheSameOnAnyNumberOfThreadsAndCanBeStopped()
    {
        StressRequest request{{1, 40}};
        switchRule(request.settings, Rule::EntryButtonhook, false);
        const auto goOn = [](const StressReport&) { return true; };
        const StressReport report = stress(request, goOn);
        QVERIFY(report.failed > 0);
        QVERIFY(std::ranges::count(report.neverFired, Rule::EntryButtonhook) == 1);
        QCOMPARE(stress(request, [](const StressReport& soFar) { return soFar.buildings == 0; }).buildings, 16U);
        request.jobs = 3;
        QCOMPARE(toJson(Value::of(stress(request, goOn))), toJson(Value::of(report)));
    }

    void aTrialSeesThroughAFalseAllClear()
    {
        Document document = test::sketch({"..#....", "..#.##.", "1.D.#..", "2.#.#.#"});
        QCOMPARE(runTrial(document).failure, "");
        switchRule(document, Rule::SearchClear, false);
        QCOMPARE(runTrial(document).failure, "floor-unseen");
        document.suspects = {{.at = {5, 3}, .behaviour = Behaviour::Ignores}};
        QCOMPARE(runTrial(document).failure, "suspect-left");
    }

    void aFailureShrinksToOneDoor()
    {
        Document settings;
        switchRule(settings, Rule::CheckNeverRush, false);
        for (std::uint32_t seed = 1; seed <= 5; ++seed) {
            const Document building = generateBuilding(seed, true, settings);
            const Document small = shrink(building);
            QCOMPARE(runTrial(small).failure, runTrial(building).failure);
            if (runTrial(building).failure == "unchecked-entry") {
                QCOMPARE(FloorPlan(small.mapRows()).doors().size(), 1U);
                QCOMPARE(small.actorCount(), 2);
                QVERIFY(mapSize(small).x * mapSize(small).y < 80);
            }
        }
    }

    void aLoneMemberFindsPeopleOffTheTileCentres()
    {
        for (std::uint32_t seed = 1; seed <= 200; ++seed) {
            Document document = generateBuilding(seed, false);
            Random random(seed);
            document.squad[1].down = true;
            for (Suspect& suspect : document.suspects) {
                suspect.at.x += random.between(-0.2, 0.2);
                suspect.at.y += random.between(-0.2, 0.2);
            }
            const Simulation simulation = test::finished(document);
            QCOMPARE(test::outcomeOf(simulation), "done");
            QCOMPARE(troubleIn(simulation) + whatWasMissed(simulation), "");
        }
    }

    void mixedOrdersToBothMembersAllEnd()
    {
        for (std::uint32_t seed = 1; seed <= 300; ++seed) {
            Document document = generateBuilding(seed, false);
            Random random(seed);
            const std::vector<Int2> ground = reachableGround(document, Int2(document.squad[0].at));
            if (!hasRoomToPass(document)) {
                continue; // An order to the one behind then rightly ends as blocked.
            }
            document.orders.resize(6);
            std::ranges::generate(document.orders, [&] { return randomOrder(random, document, ground); });
            const QString trouble = troubleIn(test::finished(document));
            QVERIFY2(trouble.isEmpty(), qPrintable(QStringLiteral("seed %1: %2").arg(seed).arg(trouble)));
        }
    }

    void anOrderAtAnyMomentIsCarriedOutAndTheClearingGoesOn()
    {
        for (std::uint32_t seed = 1; seed <= 200; ++seed) {
            Document document = generateBuilding(seed, false);
            Random random(seed);
            const int tick = 1 + random.below(test::finished(document).tick());
            const int member = random.below(2);
            interruptAt(document,
                        {.unit = document.nameOf(member), .task = Task::Move, .to = document.squad[member].at}, tick,
                        document.orders[0]);
            const std::string failure = hasRoomToPass(document) ? runTrial(document).failure : "";
            QVERIFY2(failure.empty(), qPrintable(QStringLiteral("seed %1: %2").arg(seed).arg(failure.c_str())));
        }
    }

    void scribblesGiveAnOutcome()
    {
        for (std::uint32_t seed = 1; seed <= 1500; ++seed) {
            Random random(seed);
            const auto anywhere = [&] {
                const double x = random.between(0, 8);
                return Vec2(x, random.between(0, 8));
            };
            std::vector<std::string> rows(8, std::string(8, '.'));
            for (std::string& row : rows) {
                std::ranges::generate(row, [&] { return "#DDf,,......"[random.below(12)]; });
            }
            Document document = test::sketch(rows);
            document.squad = {{.at = anywhere()}, {.at = anywhere()}};
            document.suspects = {{.at = anywhere()}, {.at = anywhere(), .behaviour = Behaviour::Ignores}};
            document.civilians = {{.at = anywhere()}};
            for (const Task task : {Task::Stack, Task::Move, Task::Clear}) {
                document.orders.push_back({.unit = document.nameOf(random.below(2)),
                                           .task = task,
                                           .door = Int2(anywhere()),
                                           .to = anywhere()});
            }
            document.expect = {{}};
            const Simulation simulation = test::finished(document);
            QVERIFY2(!test::findingCodes(simulation).contains("timeout"), qPrintable(QString::number(seed)));
        }
    }

    void anyNumbersAndRulesGiveAnOutcome()
    {
        for (std::uint32_t seed = 1; seed <= 200; ++seed) {
            Document document = generateBuilding(seed, true);
            Random random(seed);
            const auto takeExtremes = [&]<typename Parameters>(Parameters& parameters) {
                for (const Row& row : typeOf<Parameters>().rows) {
                    if (row.type->isScalar() && random.chance(0.3)) {
                        row.type->setNumber(const_cast<void*>(row.member(&parameters)),
                                            random.chance(0.5) ? row.lowest : row.highest);
                    }
                }
            };
            takeExtremes(document.doctrine);
            takeExtremes(document.world);
            for (int count = random.below(6); count > 0; --count) {
                switchRule(document, static_cast<Rule>(random.below(static_cast<int>(choicesOf(Rule{}).size()))),
                           false);
            }
            document.timeLimit = 60;
            const Simulation simulation = test::finished(document);
            QVERIFY(simulation.tick() <= 60 * ticksPerSecond);
            for (const QString code : {"overlap", "inside-wall"}) {
                QVERIFY2(!test::findingCodes(simulation).contains(code),
                         qPrintable(QStringLiteral("seed %1: %2").arg(seed).arg(code)));
            }
        }
    }
};

PLAYBENCH_TEST(BuildingsTest)

} // namespace playbench::cqb

#include "buildings_test.moc"
