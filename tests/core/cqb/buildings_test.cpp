#include "core/cqb/map_edits.h"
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
        for (const Int2 tile : test::reachableGround(simulation.document(), Int2(simulation.document().squad[0].at))) {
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
        int rooms = 0;
        for (std::uint32_t seed = 1; seed <= 600; ++seed) {
            const Simulation simulation = test::finished(test::randomBuilding(seed, seed % 2 == 0));
            const QString trouble =
                troubleIn(simulation) + (simulation.tally().outcome == RunState::Done ? whatWasMissed(simulation) : "");
            QVERIFY2(trouble.isEmpty(), qPrintable(QStringLiteral("seed %1: %2").arg(seed).arg(trouble)));
            rooms += simulation.tally().roomsCleared;
        }
        QVERIFY(rooms > 1200);
    }

    void aLoneMemberFindsPeopleOffTheTileCentres()
    {
        for (std::uint32_t seed = 1; seed <= 200; ++seed) {
            Document document = test::randomBuilding(seed, false);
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
            Document document = test::randomBuilding(seed, false);
            Random random(seed);
            const std::vector<Int2> ground = test::reachableGround(document, Int2(document.squad[0].at));
            document.orders.resize(6);
            std::ranges::generate(document.orders, [&] { return randomOrder(random, document, ground); });
            const QString trouble = troubleIn(test::finished(document));
            QVERIFY2(trouble.isEmpty(), qPrintable(QStringLiteral("seed %1: %2").arg(seed).arg(trouble)));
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
            Document document = test::randomBuilding(seed, true);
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
