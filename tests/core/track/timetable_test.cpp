#include "core/catalog/labs.h"
#include "core/track/satellite.h"
#include "core/track/track_lab.h"
#include "tests/core/track/tracks.h"
#include "tests/support/documents.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace playbench::track {

class TimetableTest : public QObject {
    Q_OBJECT

    using BeatHit = std::pair<HitType, double>;

    static std::vector<BeatHit> expectedHits(Kind kind, double press)
    {
        if (kind == Kind::BlackHole) {
            return {{HitType::Press, press}, {HitType::Release, press + 1}};
        }
        if (kind == Kind::Split) {
            return {{HitType::Tap, press - 0.5}, {HitType::Tap, press}};
        }
        return {{HitType::Tap, press}};
    }

    template <typename Predicate> static double shareOf(std::span<const Star> stars, const Predicate& predicate)
    {
        return static_cast<double>(std::ranges::count_if(stars, predicate)) / static_cast<double>(stars.size());
    }

private Q_SLOTS:
    void radiusIsTheBeatAndKindsGiveTheirHits()
    {
        const QMap<double, double> beatsByRadius{{0.55, 0.5}, {0.9, 1}, {1.35, 2}};
        for (std::uint32_t seed = 0; seed < testedSeeds; ++seed) {
            const Track track(variedDocument(seed, 100));
            std::vector<BeatHit> expected;
            double beat = 0;
            for (const Star& star : track.stars()) {
                QVERIFY(toBeats(star.arrive) == beat);
                QVERIFY(star.radius() > 0.55 || star.kind == Kind::Normal || star.kind == Kind::Gravity);
                std::ranges::copy(expectedHits(star.kind, beat + beatsByRadius[star.radius()]),
                                  std::back_inserter(expected));
                beat = expected.back().second;
                QVERIFY(toBeats(star.launch) == beat);
            }
            QVERIFY(std::ranges::equal(track.hits(), expected, {},
                                       [](const Hit& hit) { return BeatHit(hit.type, toBeats(hit.tick)); }));
            QCOMPARE(std::ranges::count(track.stars().first(3), Kind::Normal, &Star::kind), 3);
        }
    }

    void layoutChangesNoTiming()
    {
        for (std::uint32_t seed = 0; seed < testedSeeds; ++seed) {
            Document classic = variedDocument(seed, 80);
            classic.layout = LayoutStyle::Classic;
            QVERIFY(std::ranges::equal(Track(classic).hits(), Track(variedDocument(seed, 80)).hits(), {}, &Hit::time,
                                       &Hit::time));
        }
    }

    void timesFollowTheTempo()
    {
        for (std::uint32_t seed = 0; seed < testedSeeds; ++seed) {
            Document document = variedDocument(seed, 200);
            document.offset = -1.25;
            const Track track(document);
            double bpm = document.bpm;
            double time = document.offset;
            for (std::size_t i = 0; i < track.stars().size(); ++i) {
                bpm = document.endless && i > 0 && i % 32 == 0 ? std::min(300.0, bpm * 1.05) : bpm;
                COMPARE_NEAR(track.arrivalTime(i), time, 1e-9);
                COMPARE_NEAR(track.tempo().beatAt(time), toBeats(track.stars()[i].arrive), 1e-9);
                time += toBeats(track.stars()[i].launch - track.stars()[i].arrive) * 60 / bpm;
            }
        }
    }

    void writtenTempoChangesApplyInBeatOrder()
    {
        Document document = mediumRings(std::vector(6, Kind::Normal));
        document.bpm = 240;
        document.startBeat = -1;
        document.tempoChanges = {{4, 60}, {2, 120}};
        const std::array times{0.0, 0.25, 0.5, 1.0, 1.5, 2.5};
        QVERIFY(std::ranges::equal(Track(document).hits(), times, {}, &Hit::time));
    }

    void beatZeroIsAtTheOffsetAfterEarlySpeedUps()
    {
        Document document = variedDocument(3, 10);
        document.startBeat = -500;
        document.offset = 2;
        COMPARE_NEAR(TempoMap(document).timeAt(0), 2, 1e-12);
        QCOMPARE(TempoMap(document).pointAt(toTicks(-500)).bpm, document.bpm);
    }

    void sharesMatchTheWeightsAndChances()
    {
        Document document;
        document.stars = 100000;
        document.rings = {2, 5, 3};
        document.specials = {0.1, 0.2, 0.3};
        const Track track(document);
        const auto kindShare = [&](Kind kind) {
            return shareOf(track.stars(), [kind](const Star& star) { return star.kind == kind; });
        };
        const auto ringShare = [&](Ring ring) {
            return shareOf(track.stars(), [ring](const Star& star) { return star.ring == ring; });
        };
        COMPARE_NEAR(kindShare(Kind::Gravity), 0.1, 0.005);
        COMPARE_NEAR(kindShare(Kind::Split), 0.2 * 0.8, 0.005);
        COMPARE_NEAR(kindShare(Kind::BlackHole), 0.3, 0.005);
        COMPARE_NEAR(ringShare(Ring::Small), 0.2 * 0.7, 0.005);
        COMPARE_NEAR(ringShare(Ring::Large), 0.3, 0.005);
    }

    void endlessRampsUp()
    {
        std::vector<Star> first;
        std::vector<Star> last;
        for (std::uint32_t seed = 0; seed < testedSeeds; ++seed) {
            Document document;
            document.seed = seed;
            document.stars = 300;
            document.endless = true;
            document.specials.gravity = 0.1;
            const Track track(document);
            std::ranges::copy(track.stars().subspan(3, 5), std::back_inserter(first));
            std::ranges::copy(track.stars().last(40), std::back_inserter(last));
        }
        const auto isSmall = [](const Star& star) { return star.ring == Ring::Small; };
        const auto isGravity = [](const Star& star) { return star.kind == Kind::Gravity; };
        COMPARE_NEAR(shareOf(first, isSmall), 0.25 + (0.3 * 5 / 256), 0.02);
        COMPARE_NEAR(shareOf(last, isSmall), 0.55, 0.01);
        COMPARE_NEAR(shareOf(first, isGravity), 0.1, 0.015);
        COMPARE_NEAR(shareOf(last, isGravity), 0.2, 0.01);
    }

    void eachDayHasItsOwnTrack()
    {
        const auto hashOn = [](const char* date) {
            return test::must(finishedRun(test::example("track/first-orbit", {{"daily", date}})))->hash();
        };
        QCOMPARE(hashOn("2028-02-29"), hashOn("2028-02-29"));
        QCOMPARE_NE(hashOn("2028-02-29"), hashOn("2028-03-01"));
        const std::array impossible{Assignment{"daily", "2027-02-29"}};
        QCOMPARE(test::refusal(withAssignments(lab().starter(), impossible)),
                 "daily: expected a date such as 2027-01-31");
    }

    void theSatelliteIsOnTheMarkerAtEveryHit()
    {
        for (std::uint32_t seed = 0; seed < testedSeeds; ++seed) {
            const Track track(variedDocument(seed, 70));
            for (const Hit& hit : track.hits()) {
                const Star& star = track.stars()[hit.star];
                const Satellite satellite = satelliteAt(track, hit.time);
                const double angle = qDegreesToRadians(static_cast<double>(star.entryAngle + star.sweep));
                const Vec2 marker = star.centre + (star.radius() * Vec2(std::cos(angle), std::sin(angle)));
                COMPARE_NEAR(distance(satellite.twin.value_or(satellite.position), marker), 0, 1e-12);
            }
        }
    }

    void eachKindMovesInItsOwnWay()
    {
        Document document = mediumRings({Kind::Normal, Kind::Gravity, Kind::Split, Kind::BlackHole, Kind::Normal});
        document.edits.edit()[3].rest = 4;
        const Track track(document);
        const auto atBeat = [&](double beat) { return satelliteAt(track, beat / 2); };
        QCOMPARE(atBeat(0.5).progress, 0.5);
        QCOMPARE(atBeat(1.5).progress, 0.25);
        QVERIFY(atBeat(2.25).twin == track.stars()[2].pointAt(0.75));
        QVERIFY(!atBeat(2.75).twin);
        QCOMPARE(atBeat(4.5).phase, Satellite::Phase::Hold);
        QCOMPARE(atBeat(4.5).progress, 1.0);
        QCOMPARE(atBeat(6).phase, Satellite::Phase::Coast);
        COMPARE_NEAR(distance(atBeat(6).position, track.stars()[3].pointAt(1)), 0.42 / 4, 1e-12);
        QCOMPARE(toBeats(track.stars()[4].arrive), 9.0);
    }

    void theFiveTracksGetHarder()
    {
        Metrics last;
        std::uint32_t seed = 0;
        for (const char* name : {"first-orbit", "gravity-well", "twin-light", "dark-tide", "event-horizon"}) {
            const Value document = test::example(std::string("track/") + name);
            const auto metrics = Metrics(test::must(finishedRun(document))->metrics().as<Metrics>());
            seed += 101;
            QCOMPARE(document.as<Document>().seed, seed);
            QCOMPARE_GT(metrics.hitsPerSecond, last.hitsPerSecond);
            QCOMPARE_GE(metrics.specials, last.specials);
            last = metrics;
        }
    }

    void theExportHoldsTheTimetable()
    {
        const auto run = test::must(finishedRun(Value::of(mediumRings({Kind::Normal, Kind::BlackHole}))));
        const QJsonObject data = test::parsed(run->exported());
        const QJsonObject star = data["stars"][1].toObject();
        QCOMPARE(
            star.keys(),
            QString("arriveBeat beats entryAngle kind launchBeat pressBeat radius startsPhrase sweep x y").split(' '));
        QCOMPARE(star["kind"], "blackHole");
        QCOMPARE(star["launchBeat"], 3);
        COMPARE_NEAR(std::hypot(star["x"].toDouble(), star["y"].toDouble()), 0.9 + 0.9 + 0.42, 1e-12);
        QCOMPARE(data["hits"][2], QJsonObject({{"star", 1}, {"type", "release"}, {"beat", 3}, {"time", 1.5}}));
        QCOMPARE(data["tempo"], QJsonArray({QJsonObject({{"beat", 0}, {"time", 0}, {"bpm", 120}})}));
    }
};

PLAYBENCH_TEST(TimetableTest)

} // namespace playbench::track

#include "timetable_test.moc"
