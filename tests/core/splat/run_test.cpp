#include "tests/core/splat/arenas.h"
#include "tests/support/documents.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace playbench::splat::test {
namespace {

using playbench::test::must;
using playbench::test::parsed;

Document furnishedRoom()
{
    Document document;
    document.boxes = {{{2, 0, 2}, {4, 1, 4}}, {{3.3, 0, 3.5}, {5.21, 1.6, 5}}};
    document.spheres = {{.at = {8, 0.5, 8}, .radius = 1.5, .detail = 3}};
    document.texelsPerMetre = 40;
    return document;
}

QStringList codesOf(const SplatRun& run)
{
    QStringList codes;
    for (const Finding& finding : run.findings()) {
        codes << QString::fromStdString(finding.code + " " + finding.path);
    }
    return codes;
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditSharesTheModelsThatItLeavesAlone()
    {
        Document document;
        document.models = {{.corners = {{0, 1, 0}, {0, 1, 1}, {1, 1, 0}}, .triangles = {{0, 1, 2}}}};
        document.meshes = {{.model = 0}};
        const Scenery before = Scenery::of(document, {}).value();
        document.meshes.edit()[0].at.x = 2;
        QCOMPARE(Scenery::of(document, {}, &before)->models[0], before.models[0]);
        document.models.edit()[0].corners.edit()[0].y = 3;
        QCOMPARE(Scenery::of(document, {}, &before)->models[0]->corners[0].y, 3.0);
    }
    void liveCountsEqualARecount()
    {
        Document document = furnishedRoom();
        Random random(1);
        addRandomBombs(document, 300, random);
        document.bombs.edit()[100].radius = 6;
        const auto started = must(start(document));
        auto& run = static_cast<SplatRun&>(*started);
        while (run.nextStepTime()) {
            run.advance();
            if (run.stepsTaken() % 30 != 0) {
                continue;
            }
            std::map<int, double> recount;
            forEachTexel(run, [&](const Texel& texel) { recount[texel.team] += texel.area; });
            QVERIFY(!recount.contains(-2));
            for (int team = 0; team < teamCount; ++team) {
                COMPARE_NEAR(metricsOf(run).teamArea[team], recount[team], 1e-6); // A texel is 6e-4.
            }
        }
        QCOMPARE_GT(inkedArea(run), 150.0);
    }

    void laterInkReplacesEarlier()
    {
        Document document = plainRoom();
        document.bombs = {{.time = 2, .team = 1, .radius = 1}, {.time = 1, .team = 0, .radius = 2}};
        const SplatRun run = finished(document);
        QCOMPARE(teamAt(run, {6, 0, 6}), 1);
        QCOMPARE(teamAt(run, {7.5, 0, 6}), 0);
        QCOMPARE(teamAt(run, {8.5, 0, 6}), -1);
        COMPARE_NEAR(metricsOf(run).teamArea[0], 3 * pi, 0.03);
        COMPARE_NEAR(metricsOf(run).teamArea[1], pi, 0.01);
    }

    void theOrderInWhichEventsArriveDoesNotMatter()
    {
        Document document = furnishedRoom();
        Random random(2);
        addRandomBombs(document, 1000, random);
        const std::uint64_t oneAtATime = finished(document).hash();

        Document atOnce = document;
        std::uint32_t id = 0;
        for (Bomb& bomb : atOnce.bombs.edit()) {
            bomb.time = 0;
            bomb.id = id++;
        }
        QCOMPARE(finished(atOnce).hash(), oneAtATime);

        auto& bombs = atOnce.bombs.edit();
        for (int i = 0; i < 1000; ++i) {
            std::swap(bombs[i], bombs[random.below(1000)]);
            bombs.push_back(bombs[i]);
            bombs.back().time = random.below(2);
        }
        QCOMPARE(finished(atOnce).hash(), oneAtATime);
    }

    void aBombWithoutASeedTakesOneFromTheDocumentAndItsId()
    {
        Document document;
        document.bombs = {{}, {}, {.seed = 7}};
        const auto hashes = [&] {
            const SplatRun run = finished(document);
            return std::array{run.recordOfStep(0).hash, run.recordOfStep(1).hash, run.recordOfStep(2).hash};
        };
        const auto first = hashes();
        QVERIFY(first[0] != first[1]);
        document.seed = 2;
        QVERIFY(hashes()[0] != first[0] && hashes()[2] == first[2]);
    }

    void aSnapshotSharesUntouchedPagesAndStaysAsItWas()
    {
        Document document = plainRoom();
        document.bombs = {{.at = {2.5, 0, 2.5}, .radius = 2}, {.at = {2.5, 0, 2.5}, .team = 1, .radius = 0.3}};
        const auto started = must(start(document));
        auto& run = static_cast<SplatRun&>(*started);
        run.advance();
        SplatRun before = run;
        const std::uint64_t hash = before.hash();
        run.advance();
        QCOMPARE(before.hash(), hash);
        QCOMPARE(run.ink().pagesChangedFrom(before.ink()).size(), 1U);
        int ownPages = 0;
        for (int page = 0; page < run.level().pages().size(); ++page) {
            ownPages += run.ink().page(page) != before.ink().page(page) ? 1 : 0;
        }
        QCOMPARE(ownPages, 1);
        before.advance();
        QCOMPARE(before.hash(), run.hash());
    }

    void aNormalChoosesTheFace()
    {
        const Document document = plainRoom({{{2, 0, 2}, {4, 1, 4}}});
        QCOMPARE(teamAt(withBomb(document, {.at = {4.05, 0.6, 3}, .radius = 0.1}), {4, 0.6, 3}), 0);
        const SplatRun onTop = withBomb(document, {.at = {4.05, 0.6, 3}, .normal = Vec3(0, 1, 0), .radius = 0.1});
        QCOMPARE(teamAt(onTop, {3.95, 1, 3}), 0);
    }

    void oddDocumentsRunAndSayWhatIsOdd()
    {
        Document nothing;
        nothing.room.reset();
        QCOMPARE(codesOf(withBomb(nothing, {})), QStringList({"no-surface room", "lost-bomb bombs.0"}));
        nothing.room = Vec3(0);
        QCOMPARE(inkedArea(withBomb(nothing, {})), 0.0);

        Document odd = plainRoom({{{20, 0, 20}, {21, 1, 21}}});
        odd.bombs = {{.at = Vec3(-9000)}, {.id = 0}};
        const SplatRun run = finished(odd);
        QCOMPARE(codesOf(run), QStringList({"hidden-object boxes.0", "far-bomb bombs.0", "duplicate-bomb bombs.1"}));
        COMPARE_NEAR(inkedArea(run), 0.75 * pi, 0.03);

        const SplatRun flooded = withBomb(furnishedRoom(), {.radius = 1000});
        QCOMPARE(codesOf(flooded), QStringList());
        QVERIFY(metricsOf(flooded).teamPercent[0] == 100);
    }

    void theExportGivesEachStampItsPlace()
    {
        const SplatRun run = withBomb({}, {.at = {11.5, 0, 6}, .seed = 7});
        const QJsonObject bomb = parsed(run.exported()).value("bombs")[0].toObject();
        QCOMPARE(bomb["seed"].toInt(), 7);
        QCOMPARE(bomb["hash"].toString().toStdString(), toHex(hashOfBurst(makeBurst({}, 7, 1))));
        const QJsonArray stamps = bomb["stamps"].toArray();
        QCOMPARE_GT(stamps.size(), 60);
        for (const QJsonValue stamp : stamps) {
            const Vec2 flat = exact::directionDegrees(stamp["angle"].toDouble()) * stamp["distance"].toDouble();
            const Vec3 expected(std::min(12.0, 11.5 + flat.x), std::max(0.0, flat.x - 0.5), 6 - flat.y);
            for (int axis = 0; axis < 3; ++axis) {
                COMPARE_NEAR(stamp["position"][axis].toDouble(), expected[axis], 1e-4);
            }
            QCOMPARE(stamp["impactAngle"].isDouble(), stamp["part"] == "droplet");
        }
    }
};

PLAYBENCH_TEST(RunTest)

} // namespace playbench::splat::test

#include "run_test.moc"
