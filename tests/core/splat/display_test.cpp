#include "core/splat/display/plate_meshes.h"
#include "tests/core/splat/arenas.h"
#include "tests/support/test.h"

#include <set>

namespace playbench::splat::test {
namespace {

/// Plates as a GPU would hold them.
struct Plates {
    Atlas atlas;
    Ink shown;
    std::vector<std::vector<std::uint8_t>> pixels;

    explicit Plates(const std::shared_ptr<const Level>& level)
        : atlas(level), shown(level), pixels(atlas.plateCount(), std::vector<std::uint8_t>(atlas.plateBytes()))
    {
    }

    /// Returns how many plates changed.
    std::size_t show(const Ink& ink)
    {
        std::set<int> changed;
        for (const Atlas::Change& change : atlas.changesFor(ink.pagesChangedFrom(shown))) {
            const int plate = atlas.patches()[change.patch].plate;
            atlas.shade(change, ink, pixels[plate].data());
            changed.insert(plate);
        }
        shown = ink;
        return changed.size();
    }

    [[nodiscard]] int at(int plate, Int2 pixel, int team) const
    {
        return pixels[plate].at((((pixel.y * atlas.plateSize()) + pixel.x) * teamCount) + team);
    }
};

Vec3 toVec3(const std::array<float, 3>& v)
{
    return {v[0], v[1], v[2]};
}

Document cluttered()
{
    Document document = plainRoom({{{2, 0, 2}, {4, 1, 4}}, {{3.3, 0, 3.5}, {5.21, 1.6, 5}}});
    document.spheres = {{.at = {8, 0.5, 8}, .radius = 1.5, .detail = 3}};
    document.texelsPerMetre = 40;
    return document;
}

} // namespace

class DisplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shadingChangedPagesGivesWhatShadingAllGives()
    {
        Document document = cluttered();
        document.randomness = true;
        Random random(4);
        addRandomBombs(document, 25, random);
        const auto started = playbench::test::must(start(document));
        auto& run = static_cast<SplatRun&>(*started);
        Plates stepwise(run.ink().sharedLevel());
        while (run.nextStepTime()) {
            run.advance();
            stepwise.show(run.ink());
        }
        Plates atOnce(run.ink().sharedLevel());
        atOnce.show(run.ink());
        QVERIFY(stepwise.pixels == atOnce.pixels);
    }

    void aBurstSendsOnlyThePlatesItTouches()
    {
        Document document = plainRoom();
        document.room = Vec3(100, 3, 100);
        const SplatRun run = withBomb(document, {.at = {50, 0, 50}});
        Plates plates(run.ink().sharedLevel());
        QCOMPARE_GT(plates.atlas.plateCount(), 600);
        QCOMPARE(plates.show(run.ink()), 1U);
        QCOMPARE(plates.show(run.ink()), 0U);
    }

    void whatLooksInkedIsWhatCountsToWithinATexel()
    {
        Document document;
        document.room = Vec3(4, 0, 4);
        document.bombs = {{.at = {2, 0, 2}}, {.at = {2.6, 0, 2.3}, .team = 3}};
        const SplatRun run = finished(document);
        Plates plates(run.ink().sharedLevel());
        plates.show(run.ink());
        const Atlas::Patch& patch = plates.atlas.patches().at(0);
        int looksInked = 0;
        for (int index = 0; index < 256 * 256; ++index) {
            const Int2 texel(index % 256, index / 256);
            int inkedNearby = 0;
            for (int i = 0; i < 9; ++i) {
                const Vec2 at = (Vec2(texel + Int2(i % 3, i / 3)) - 0.5) / 64.0;
                inkedNearby += run.ink().teamAt({0, at}) == 3 ? 1 : 0;
            }
            const bool looks = plates.at(patch.plate, texel + patch.shift, 3) >= inkEdge;
            QVERIFY(looks ? inkedNearby > 0 : inkedNearby < 9);
            looksInked += looks ? 1 : 0;
        }
        COMPARE_NEAR(looksInked / 4096.0 / metricsOf(run).teamArea[3], 1, 0.02);
    }

    void theMeshesCoverTheLevelAndAFullyPaintedOneShowsNoSeam()
    {
        const SplatRun run = withBomb(cluttered(), {.team = 1, .radius = 40});
        Plates plates(run.ink().sharedLevel());
        plates.show(run.ink());
        const auto meshes = makePlateMeshes(plates.atlas);
        double area = 0;
        for (int plate = 0; plate < plates.atlas.plateCount(); ++plate) {
            const auto& mesh = meshes[plate];
            for (std::size_t i = 0; i < mesh.size(); i += 3) {
                area += areaOf(
                    std::array{toVec3(mesh[i].position), toVec3(mesh[i + 1].position), toVec3(mesh[i + 2].position)});
            }
            for (const PlateVertex& vertex : mesh) {
                const Int2 first((Vec2(vertex.uv[0], vertex.uv[1]) * double(plates.atlas.plateSize())) - 0.5);
                for (const Int2 tap : {Int2(0, 0), Int2(1, 0), Int2(0, 1), Int2(1, 1)}) {
                    QCOMPARE(plates.at(plate, first + tap, 1), 255);
                }
            }
        }
        COMPARE_NEAR(area, run.level().paintableArea(), 1e-3);
    }
};

PLAYBENCH_TEST(DisplayTest)

} // namespace playbench::splat::test

#include "display_test.moc"
