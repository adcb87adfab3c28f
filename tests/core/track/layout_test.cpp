#include "core/catalog/labs.h"
#include "core/track/constellation.h"
#include "core/track/streams.h"
#include "tests/core/track/tracks.h"
#include "tests/support/test.h"

#include <map>
#include <numbers>

namespace playbench::track {

class LayoutTest : public QObject {
    Q_OBJECT

    static bool overlap(const Star& a, const Star& b)
    {
        return distance(a.centre, b.centre) < a.radius() + b.radius() + 0.25;
    }

    static std::size_t bruteForceClashes(std::span<const Star> stars)
    {
        std::size_t count = 0;
        for (std::size_t i = 0; i < stars.size(); ++i) {
            count +=
                std::ranges::any_of(stars.first(i), [&](const Star& earlier) { return overlap(earlier, stars[i]); })
                    ? 1
                    : 0;
        }
        return count;
    }

    static Vec2 nextCentre(const Star& star, int sweep, const Star& next)
    {
        const double angle = (star.entryAngle + sweep) * std::numbers::pi / 180;
        return star.centre + ((star.radius() + next.radius() + 0.42) * Vec2(std::cos(angle), std::sin(angle)));
    }

private Q_SLOTS:
    void eachStarLiesWhereTheLastSweepPoints()
    {
        for (std::uint32_t seed = 0; seed < testedSeeds; ++seed) {
            Document document = variedDocument(seed, 100);
            document.layout = seed % 2 == 0 ? LayoutStyle::Clean : LayoutStyle::Classic;
            const Track track(document);
            const auto stars = track.stars();
            QVERIFY(stars[0].centre == Vec2(0));
            QCOMPARE(stars[0].entryAngle, 180);
            for (std::size_t i = 0; i + 1 < stars.size(); ++i) {
                QVERIFY(stars[i].sweep >= 150 && stars[i].sweep <= 300 && stars[i].sweep % 30 == 0);
                COMPARE_NEAR(distance(nextCentre(stars[i], stars[i].sweep, stars[i + 1]), stars[i + 1].centre), 0,
                             1e-9);
                QCOMPARE(stars[i + 1].entryAngle, (stars[i].entryAngle + stars[i].sweep + 180) % 360);
            }
        }
    }

    void cleanNeverClashes()
    {
        for (std::uint32_t seed = 0; seed < testedSeeds; ++seed) {
            QCOMPARE(bruteForceClashes(Track(variedDocument(seed, 300)).stars()), 0);
        }
    }

    void cleanUsesEverySweep_data()
    {
        QTest::addColumn<bool>("phrases");
        QTest::newRow("free") << false;
        QTest::newRow("phrases") << true;
    }

    void cleanUsesEverySweep()
    {
        QFETCH(bool, phrases);
        for (const RingWeights rings : {RingWeights{}, {1, 0, 0}, {0, 0, 1}, {1, 0, 1}}) {
            Document document;
            document.phrases = phrases;
            document.stars = 20000;
            document.rings = rings;
            const Constellation constellation(document);
            std::map<int, int> uses;
            for (const Star& star : constellation.track.stars()) {
                ++uses[star.sweep];
            }
            QCOMPARE(constellation.clashes.size(), 0);
            for (int sweep = 150; sweep <= 300; sweep += 30) {
                QCOMPARE_GE(uses[sweep], 200);
            }
        }
    }

    void classicDrawsAgainUpToTenTimes()
    {
        for (std::uint32_t seed = 0; seed < testedSeeds; ++seed) {
            Document document = variedDocument(seed, 100);
            document.layout = LayoutStyle::Classic;
            const Track track(document);
            const auto stars = track.stars();
            Random random(seed, SweepStream);
            for (std::size_t i = 0; i + 1 < stars.size(); ++i) {
                const auto recent = stars.first(i + 1).last(std::min<std::size_t>(16, i + 1));
                Star candidate = stars[i + 1];
                int sweep = 0;
                int tries = 0;
                std::uint64_t digits = random.nextWord() >> 4U;
                do {
                    digits = digits % (1ULL << 60U) * 6;
                    sweep = 150 + (30 * static_cast<int>(digits >> 60U));
                    candidate.centre = nextCentre(stars[i], sweep, candidate);
                } while (++tries < 10 &&
                         std::ranges::any_of(recent, [&](const Star& star) { return overlap(star, candidate); }));
                QCOMPARE(stars[i].sweep, sweep);
            }
        }
    }

    void clashesEqualABruteForceCount()
    {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            Document document = variedDocument(seed, 400);
            document.layout = LayoutStyle::Classic;
            const Constellation constellation(document);
            QVERIFY(!constellation.clashes.empty());
            QCOMPARE(constellation.clashes.size(), bruteForceClashes(constellation.track.stars()));
        }
    }

    void extendingMovesNoStar()
    {
        for (std::uint32_t seed = 0; seed < testedSeeds; ++seed) {
            const Track whole(variedDocument(seed, 300));
            Track grown(variedDocument(seed, 1 + static_cast<int>(seed % 50)));
            while (grown.stars().size() < 300) {
                grown.extend(std::min<std::size_t>(1 + (seed % 7), 300 - grown.stars().size()));
            }
            QVERIFY(std::ranges::equal(whole.stars(), grown.stars(), {}, &Star::centre, &Star::centre));
            QVERIFY(std::ranges::equal(whole.hits(), grown.hits(), {}, &Hit::time, &Hit::time));
        }
    }

    void cleanMakesRoomForOnePinnedSweep()
    {
        for (std::uint32_t seed = 0; seed < testedSeeds; ++seed) {
            Document document = variedDocument(seed, 60);
            const int sweep = 150 + (30 * static_cast<int>(seed % 5));
            document.edits = {{.star = 20, .sweep = sweep}};
            const Track track(document);
            QCOMPARE(track.stars()[20].sweep, sweep);
            QCOMPARE(bruteForceClashes(track.stars()), 0);
        }
    }

    void aClashThatPinsForceIsAnError()
    {
        Document document = mediumRings(std::vector(4, Kind::Normal));
        for (StarEdit& edit : document.edits.edit()) {
            edit.sweep = 300;
        }
        // Three turns of 120 degrees close a triangle.
        const auto findings = test::must(finishedRun(Value::of(document)))->findings();
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].severity, Severity::Error);
        QCOMPARE(findings[0].path, "stars.3");
    }
};

PLAYBENCH_TEST(LayoutTest)

} // namespace playbench::track

#include "layout_test.moc"
