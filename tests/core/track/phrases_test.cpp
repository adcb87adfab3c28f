#include "core/track/constellation.h"
#include "core/track/editing/star_edits.h"
#include "tests/core/track/tracks.h"
#include "tests/support/test.h"

#include <map>

namespace playbench::track {

class PhrasesTest : public QObject {
    Q_OBJECT

    static Document phrased(std::uint32_t seed, int stars)
    {
        Document document = variedDocument(seed, stars);
        document.phrases = true;
        return document;
    }

private Q_SLOTS:
    void everyPhraseStartsOnAStarAndRepeatsRepeat()
    {
        for (std::uint32_t seed = 0; seed < testedSeeds; ++seed) {
            Document document = phrased(seed, 400);
            document.beatsPerBar = 3 + static_cast<int>(seed % 2);
            document.holdBeats = seed % 5 == 0 ? 0.75 : 1;
            const Tick length = 8 * document.beatsPerBar * ticksPerBeat;
            std::map<Tick, std::vector<std::tuple<Tick, Ring, Kind>>> phrases;
            for (const Track track(document); const Star& star : track.stars()) {
                QCOMPARE(star.phrase != 0, star.arrive % length == 0);
                phrases[star.arrive / length].emplace_back(star.arrive % length, star.ring, star.kind);
            }
            for (const auto& [number, stars] : phrases) {
                QCOMPARE(std::get<Tick>(stars.front()), 0);
            }
            QVERIFY(phrases[1] == phrases[0] && phrases[3] == phrases[0] && phrases[5] == phrases[4]);
            QVERIFY(phrases[2] != phrases[0] && phrases[4] != phrases[0]);
        }
    }

    void aPhraseStartsAtTheSharpestBendOfTheShape()
    {
        int starts = 0;
        int sharpest = 0;
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            const Track track(phrased(seed, 300));
            const auto stars = track.stars();
            // How far the way out, four stars on, turns from the way in.
            const auto bendAt = [&](std::size_t i) {
                const Vec2 in = stars[i].centre - stars[i - 4].centre;
                const Vec2 out = stars[i + 4].centre - stars[i].centre;
                return std::abs(std::atan2(cross(in, out), dot(in, out)));
            };
            for (std::size_t i = 12; i + 12 < stars.size(); ++i) {
                if (stars[i].phrase == 0) {
                    continue;
                }
                std::size_t best = i - 8;
                for (std::size_t other = best; other <= i + 8; ++other) {
                    best = bendAt(other) > bendAt(best) ? other : best;
                }
                ++starts;
                sharpest += best + 1 >= i && best <= i + 1 ? 1 : 0;
            }
        }
        qInfo("%d of %d phrase starts are within a star of the sharpest bend near them", sharpest, starts);
        QCOMPARE_GE(sharpest, 0.9 * starts);
    }

    void cleanHasNoClashInTenThousandSeeds()
    {
        for (std::uint32_t seed = 0; seed < 10'000; ++seed) {
            Random random(seed, 7);
            for (const bool phrases : {false, true}) {
                Document document = variedDocument(seed, 128);
                document.phrases = phrases;
                QCOMPARE(Constellation(document).clashes.size(), 0);
                for (int edit = 0; edit < 4; ++edit) {
                    const auto first = static_cast<std::size_t>(random.below(document.stars - 8));
                    const StarRange range{first, first + 1 + random.below(6)};
                    changeStars(document, range, {.ring = static_cast<Ring>(random.below(3))});
                }
                QCOMPARE(Constellation(document).clashes.size(), 0);
            }
        }
    }

    void anEditStaysInsideItsPhrase()
    {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            Document document = phrased(seed, 200);
            document.endless = false;
            const Track before(document);
            changeStars(document, {3, 6}, {.ring = Ring::Large});
            const Track after(document);
            QVERIFY(std::ranges::equal(before.hits().last(100), after.hits().last(100), {}, &Hit::tick, &Hit::tick));
        }
    }
};

PLAYBENCH_TEST(PhrasesTest)

} // namespace playbench::track

#include "phrases_test.moc"
