#include "core/formats/stress/trial.h"
#include "tests/core/cqb/scenes.h"
#include "tests/support/documents.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace playbench::cqb {

/// The article's scenes at a door in each wall, plain and mirrored, judged from the exported JSON alone.
class ArticleTest : public QObject {
    Q_OBJECT

    struct Sample {
        double time;
        Vec2 position;
        double facing;
        QString phase;
    };

    struct Scene {
        Simulation simulation;
        QJsonObject exported;
        Vec2 mouth;
        Vec2 inward;

        [[nodiscard]] double beside(Vec2 position) const { return cross(inward, position - mouth); }
        [[nodiscard]] double inside(Vec2 position) const { return glm::dot(inward, position - mouth); }
    };

    static Scene runScene(const char* name)
    {
        QFETCH(int, turns);
        QFETCH(bool, isMirrored);
        const Document document = test::turned(playbench::test::example(name).as<Document>(), turns, isMirrored);
        const Vec2 inward = std::array{Vec2(0, -1), Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0)}[turns];
        Scene scene{
            test::finished(document), {}, (Vec2(*document.orders[0].door) * 32.0) + 16.0 - (inward * 16.0), inward};
        scene.exported = playbench::test::parsed(scene.simulation.exported());
        return scene;
    }

    static std::vector<Sample> samples(const Scene& scene, int unit, const QString& phase = {})
    {
        std::vector<Sample> all;
        for (const auto& tick : scene.exported["ticks"].toArray()) {
            const QJsonValue row = tick[u"units"][unit];
            if (phase.isEmpty() || row[u"phase"] == phase) {
                all.push_back({tick[u"time"].toDouble(),
                               {row[u"x"].toDouble(), row[u"y"].toDouble()},
                               row[u"facing"].toDouble(),
                               row[u"phase"].toString()});
            }
        }
        return all;
    }

    static double closestApproach(const Scene& scene)
    {
        const auto point = samples(scene, 0);
        const auto second = samples(scene, 1);
        double least = qInf();
        for (std::size_t tick = 0; tick < point.size(); ++tick) {
            least = std::min(least, glm::distance(point[tick].position, second[tick].position));
        }
        return least;
    }

    static QStringList storyOf(const QJsonObject& exported)
    {
        QStringList story;
        for (const auto& event : exported["events"].toArray()) {
            story << event[u"unit"].toString() + ' ' + event[u"type"].toString() + ' ' + event[u"detail"].toString();
        }
        return story;
    }

    static void addOrientations()
    {
        QTest::addColumn<int>("turns");
        QTest::addColumn<bool>("isMirrored");
        for (int turns = 0; turns < 4; ++turns) {
            QTest::addRow("turned %d", turns * 90) << turns << false;
            QTest::addRow("mirrored, turned %d", turns * 90) << turns << true;
        }
    }

    static void checkSameStory(const Scene& scene, const char* name)
    {
        const Simulation upright = test::finished(playbench::test::example(name).as<Document>());
        QCOMPARE(storyOf(scene.exported), storyOf(playbench::test::parsed(upright.exported())));
        QCOMPARE(scene.exported["outcome"].toString(), "done");
        QCOMPARE(scene.simulation.tally().violations, 0);
    }

private Q_SLOTS:
    void pie_data() { addOrientations(); }
    void pie()
    {
        const Scene scene = runScene("cqb/pie");
        checkSameStory(scene, "cqb/pie");
        QCOMPARE(test::phasesOf(scene.simulation, 0), QStringList({"stack", "open", "pie", "enter", "search"}));

        const auto pie = samples(scene, 0, "pie");
        const double side = scene.beside(samples(scene, 0).front().position) > 0 ? 1 : -1;
        COMPARE_NEAR(side * scene.beside(pie.front().position), 33.5, 1.5);
        COMPARE_NEAR(side * scene.beside(pie.back().position), -37.5, 3.75);
        COMPARE_NEAR(pie.back().time - pie.front().time, 1.8, 0.18);
        double gazeError = 0;
        for (const Sample& sample : pie) {
            const Vec2 toDoor = scene.mouth - sample.position;
            gazeError += std::abs(std::remainder(sample.facing - std::atan2(toDoor.y, toDoor.x), 2 * std::numbers::pi));
            COMPARE_NEAR(glm::length(toDoor), 35, 0.5);
            QVERIFY(scene.inside(sample.position) < -9);
        }
        COMPARE_NEAR(gazeError / static_cast<double>(pie.size()), 0.02, 0.002);
        QVERIFY(side * scene.beside(samples(scene, 0, "enter").back().position) < -64);
    }

    void breakRoom_data() { addOrientations(); }
    void breakRoom()
    {
        const Scene scene = runScene("cqb/break-room");
        checkSameStory(scene, "cqb/break-room");
        const double side = scene.beside(samples(scene, 0).front().position) > 0 ? 1 : -1;
        const auto held = samples(scene, 0, "hold");
        QVERIFY(held.size() > 30);
        // The cabinet is three tiles along the wall, and the corner four.
        QCOMPARE(side * scene.beside(held.front().position), 64.0);
        QCOMPARE(held.back().position, held.front().position);
        COMPARE_NEAR(side * scene.beside(samples(scene, 1, "enter").back().position), 128, 0.1);
        QVERIFY(closestApproach(scene) >= 18);
    }

    void innerDoor_data() { addOrientations(); }
    void innerDoor()
    {
        const Scene scene = runScene("cqb/inner-door");
        checkSameStory(scene, "cqb/inner-door");
        const double side = scene.beside(samples(scene, 1).front().position) > 0 ? 1 : -1;
        const Vec2 door = scene.mouth + (scene.inward * 48.0) + (perpendicular(scene.inward) * (side * 128));
        COMPARE_NEAR(glm::distance(samples(scene, 1, "enter").back().position, door), 64, 0.1);
        const Sample last = samples(scene, 1).back();
        QVERIFY(isInCone({std::cos(last.facing), std::sin(last.facing)}, door - last.position, 0.999));
    }

    void oneOrderClearsTheWarehouseWhateverTheSeed()
    {
        Document document = playbench::test::example("cqb/warehouse").as<Document>();
        QCOMPARE(document.orders.size(), 1U);
        for (document.seed = 1; document.seed <= 20; ++document.seed) {
            const Trial trial = runTrial(document);
            QCOMPARE(trial.failure, "");
            QCOMPARE(trial.metrics.roomsCleared, 11);
            QCOMPARE(trial.metrics.suspectsAtLarge, 0);
            for (const Rule rule :
                 {Rule::CorridorRearGuard, Rule::CorridorSecure, Rule::CorridorTJunction, Rule::DoorHandleSide}) {
                QVERIFY((trial.rulesFired & bitOf(rule)) != 0);
            }
        }
    }

    void teamEntry_data() { addOrientations(); }
    void teamEntry()
    {
        const Scene scene = runScene("cqb/team-entry");
        checkSameStory(scene, "cqb/team-entry");
        QCOMPARE(test::phasesOf(scene.simulation, 0), QStringList({"stack", "open", "penetrate", "enter", "search"}));
        QCOMPARE(test::phasesOf(scene.simulation, 1), QStringList({"stack", "penetrate", "enter", "search"}));
        QVERIFY(closestApproach(scene) >= 18);

        const double pointSide = scene.beside(samples(scene, 0, "penetrate").front().position);
        std::array<double, 2> inTimes{};
        for (const int member : {0, 1}) {
            const auto entry = samples(scene, member, "enter");
            for (const Sample& sample : entry) {
                QVERIFY2(scene.beside(sample.position) * pointSide * (member == 0 ? 1 : -1) > 0, "left its own side");
            }
            QVERIFY(scene.inside(entry.back().position) > 32);
            inTimes[member] =
                std::ranges::find_if(entry, [&](const Sample& s) { return scene.inside(s.position) > 16; })->time;
        }
        QVERIFY(inTimes[0] < inTimes[1]);
    }

    void shooterInside_data() { addOrientations(); }
    void shooterInside()
    {
        const Scene scene = runScene("cqb/shooter-inside");
        checkSameStory(scene, "cqb/shooter-inside");
        QCOMPARE(test::phasesOf(scene.simulation, 0).first(5),
                 QStringList({"stack", "open", "penetrate", "flashbang", "enter"}));
        QCOMPARE(scene.simulation.document().flashbangs, 2);
        QCOMPARE(scene.simulation.tally().flashbangsLeft, 1);
        QCOMPARE(scene.simulation.tally().suspectsAtLarge, 0);
        QVERIFY(closestApproach(scene) >= 18);

        const double thrownAt = samples(scene, 0, "flashbang").front().time;
        const double enteredAt = samples(scene, 0, "enter").front().time;
        COMPARE_NEAR(samples(scene, 0, "penetrate").front().time, 0.78, 0.078);
        COMPARE_NEAR(thrownAt, 1.85, 0.185);
        COMPARE_NEAR(enteredAt, 3.5, 0.35);
        QVERIFY(thrownAt - samples(scene, 2, "shooting").front().time > 0.8);
        QVERIFY(enteredAt >= samples(scene, 2, "stunned").front().time);
        for (const Sample& sample : samples(scene, 0)) {
            QVERIFY(sample.time >= enteredAt || scene.inside(sample.position) < 0);
        }
    }
};

PLAYBENCH_TEST(ArticleTest)

} // namespace playbench::cqb

#include "article_test.moc"
