#include "core/splat/paint/stencil.h"
#include "tests/core/splat/arenas.h"
#include "tests/support/test.h"

#include <set>

namespace playbench::splat::test {
namespace {

std::vector<Stamp> stampsOf(Part part, const Document& document, std::uint32_t seed)
{
    std::vector<Stamp> stamps = makeBurst(document, seed, 1);
    std::erase_if(stamps, [&](const Stamp& stamp) { return stamp.part != part; });
    return stamps;
}

/// How many separate stains there are on the floor, counting texels that meet at a corner as joined.
int countStains(const SplatRun& run)
{
    std::set<std::pair<int, int>> inked;
    const double density = run.document().texelsPerMetre;
    forEachTexel(run, [&](const Texel& texel) {
        if (texel.team >= 0) {
            inked.emplace(static_cast<int>(texel.position.x * density), static_cast<int>(texel.position.z * density));
        }
    });
    int stains = 0;
    for (; !inked.empty(); ++stains) {
        for (std::vector open{inked.extract(inked.begin()).value()}; !open.empty();) {
            const auto [x, y] = open.back();
            open.pop_back();
            for (int i = 0; i < 9; ++i) {
                if (auto next = inked.extract({x - 1 + (i % 3), y - 1 + (i / 3)})) {
                    open.push_back(next.value());
                }
            }
        }
    }
    return stains;
}

} // namespace

class BurstTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneSeedGivesOneBurst()
    {
        std::set<std::uint64_t> hashes;
        for (std::uint32_t seed = 0; seed < 500; ++seed) {
            const std::uint64_t hash = hashOfBurst(makeBurst({}, seed, 1));
            QCOMPARE(hashOfBurst(makeBurst({}, seed, 1)), hash);
            hashes.insert(hash);
        }
        QCOMPARE(hashes.size(), 500U);
    }

    void randomnessOffLeavesOneCircle()
    {
        const auto stamps = makeBurst(plainRoom(), 7, 1.5);
        QCOMPARE(stamps.size(), 1U);
        QVERIFY(stamps[0].length == 3 && stamps[0].width == 3 && stamps[0].distance == 0);
    }

    void dropletsObeyTheirLaws()
    {
        const Document document;
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            auto droplets = stampsOf(Part::Droplet, document, seed);
            QCOMPARE_GE(droplets.size(), 36U);
            std::ranges::sort(droplets, {}, &Stamp::distance);
            double steepest = 90;
            for (const Stamp& droplet : droplets) {
                COMPARE_NEAR(droplet.width * std::sqrt(droplet.distance) / document.burst.dropletSize, 1,
                             document.burst.dropletScatter);
                COMPARE_NEAR(droplet.width / droplet.length, std::sin(*droplet.impactAngle * pi / 180), 1e-12);
                QCOMPARE_LE(*droplet.impactAngle, steepest + 1e-9);
                QCOMPARE(droplet.rotation, droplet.angle);
                steepest = *droplet.impactAngle;
            }
            QCOMPARE_LT(steepest, 60.0);
        }
    }

    void aTailPointsAwayFromTheMiddle()
    {
        Document document;
        document.features = {.lobes = false, .fingers = false};
        document.texelsPerMetre = 128;
        document.burst.dropletCount = 1;
        document.burst.nearImpactAngle = document.burst.farImpactAngle = 25;
        const Stamp droplet = stampsOf(Part::Droplet, document, 3)[0];
        const SplatRun run = withBomb(document, {.radius = 1, .seed = 3});
        const Vec2 flat = exact::directionDegrees(droplet.angle);
        const auto teamBeyond = [&](double offset) {
            return teamAt(run, Vec3(6, 0, 6) + (Vec3(flat.x, 0, -flat.y) * (droplet.distance + offset)));
        };
        QCOMPARE(teamBeyond((droplet.length + droplet.tail) / 2), 0);
        QCOMPARE(teamBeyond(-(droplet.length + droplet.tail) / 2), -1);
    }

    void aToggleRemovesItsFeatureAndMovesNothingElse()
    {
        const Document all;
        for (const auto& [feature, part] :
             {std::pair(&Features::lobes, Part::Lobe), std::pair(&Features::fingers, Part::Finger),
              std::pair(&Features::droplets, Part::Droplet)}) {
            Document without;
            without.features.*feature = false;
            QVERIFY(!stampsOf(part, all, 9).empty() && stampsOf(part, without, 9).empty());
            for (const Part other : {Part::Core, Part::Lobe, Part::Finger}) {
                QVERIFY(other == part ||
                        hashOfBurst(stampsOf(other, all, 9)) == hashOfBurst(stampsOf(other, without, 9)));
            }
        }
        Document round;
        round.features.ellipses = false;
        for (const Stamp& droplet : stampsOf(Part::Droplet, round, 9)) {
            QVERIFY(droplet.length == droplet.width && droplet.tail == 0);
        }
    }

    void coreLobesAndFingersMakeOneStain()
    {
        Document document;
        document.room = Vec3(8, 0, 8);
        document.features.droplets = false;
        for (std::uint32_t seed = 0; seed < 15; ++seed) {
            QCOMPARE(countStains(withBomb(document, {.at = {4, 0, 4}, .radius = 1.5, .seed = seed})), 1);
        }
    }

    void fingersForkAndBreakByTheirChances()
    {
        Document document;
        document.burst = {.fingerChance = 1, .forkChance = 0, .mergeChance = 0, .breakChance = 0, .dropletCount = 0};
        const std::size_t plain = stampsOf(Part::Finger, document, 1).size();
        const std::size_t lobes = stampsOf(Part::Lobe, document, 1).size();
        QVERIFY(stampsOf(Part::Droplet, document, 1).empty());
        document.burst.forkChance = 1;
        QCOMPARE_GE(stampsOf(Part::Finger, document, 1).size(), plain + (4 * lobes));
        document.burst.breakChance = 1;
        QCOMPARE(stampsOf(Part::Droplet, document, 1).size(), lobes);
        document.burst.mergeChance = 1;
        QCOMPARE_LT(stampsOf(Part::Droplet, document, 1).size(), lobes * 3 / 4);
    }

    void theSpanPainterCoversTheTexelsInsideAnEllipse()
    {
        Document document = plainRoom();
        document.room = Vec3(3.1, 0, 2.7);
        const SplatRun blank = finished(document);
        const Chart& chart = blank.level().charts()[0];
        Stencil stencil(blank.level().pages().size());
        Random random(6);
        for (int trial = 0; trial < 60; ++trial) {
            const Ellipse ellipse{{random.between(-0.5, 3.5), random.between(-0.5, 3)},
                                  exact::directionDegrees(15 * trial),
                                  random.between(0.01, 2),
                                  random.between(0.01, 0.7)};
            const auto side = HalfPlane::through(ellipse.centre, exact::directionDegrees(45 * random.below(8)));
            const std::span sides(&side, trial % 2);
            if (sides.empty()) {
                stencil.add(chart, ellipse);
            } else {
                stencil.add(chart, ellipse, sides);
            }
            Ink ink = blank.ink();
            stencil.transferTo(ink, 1);
            for (int index = 0; index < chart.texels.x * chart.texels.y; ++index) {
                const Vec2 at = (Vec2(Int2(index % chart.texels.x, index / chart.texels.x)) + 0.5) / chart.texelScale;
                const double depth = std::min(ellipse.roomAround(at), sides.empty() ? 1 : side.depthOf(at));
                QVERIFY(std::abs(depth) < 1e-5 || (depth > 0) == ink.teamAt({0, at}).has_value());
            }
        }
    }
};

PLAYBENCH_TEST(BurstTest)

} // namespace playbench::splat::test

#include "burst_test.moc"
