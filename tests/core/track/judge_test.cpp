#include "core/track/judge.h"
#include "tests/core/track/tracks.h"
#include "tests/support/test.h"

namespace playbench::track {

class JudgeTest : public QObject {
    Q_OBJECT

    static Score autoplay(const Track& track, double from)
    {
        Judge judge(track, {}, from);
        for (const Hit& hit : track.hits()) {
            if (hit.time >= from) {
                hit.type == HitType::Release ? judge.release(hit.time) : judge.press(hit.time);
            }
        }
        judge.advanceTo(track.endTime() + 1);
        return judge.score();
    }

private Q_SLOTS:
    void autoplayIsPerfectFromAnyMoment()
    {
        for (std::uint32_t seed = 0; seed < testedSeeds; ++seed) {
            const Track track(variedDocument(seed, 100));
            QCOMPARE(autoplay(track, 0).bestCombo, track.hits().size());
            const Score late = autoplay(track, track.arrivalTime(10) + (0.01 * seed));
            QCOMPARE_GT(late.points, 0);
            QCOMPARE(late.accuracy(), 1.0);
        }
    }

    void windowsAreWiderForReleases()
    {
        const Track track(mediumRings({Kind::BlackHole}));
        for (const auto& [error, grade] : {std::pair{0.045, Grade::Perfect},
                                           {-0.046, Grade::Great},
                                           {0.09, Grade::Great},
                                           {0.091, Grade::Good},
                                           {-0.135, Grade::Good},
                                           {0.136, Grade::Miss}}) {
            Judge pressed(track, {}, 0);
            pressed.press(0.5 + error);
            QCOMPARE(pressed.latest()->grade, grade);
            Judge released(track, {}, 0);
            released.press(0.5);
            released.release(1 + (1.5 * error));
            QCOMPARE(released.latest()->hit, 1);
            QCOMPARE(released.latest()->grade, grade);
        }
    }

    void aPressGoesToTheEarliestHitInReach()
    {
        Document document = mediumRings({Kind::Split});
        document.bpm = 300;
        const Track track(document); // Taps at 0.1 and 0.2 s.
        Judge judge(track, {}, 0);
        judge.press(0.2);
        QCOMPARE(judge.latest()->hit, 0);
        QCOMPARE(judge.latest()->grade, Grade::Good);
        judge.press(0.21);
        QCOMPARE(judge.latest()->grade, Grade::Perfect);
    }

    void aStrayPressIsIgnoredAndAMissedHoldMissesTwice()
    {
        const Track track(mediumRings({Kind::BlackHole, Kind::Normal}));
        Judge judge(track, {}, 0);
        judge.press(0.1);
        QVERIFY(!judge.latest());
        judge.press(1.5);
        QCOMPARE(judge.score().grades, (std::array{1, 0, 0, 2}));
        QCOMPARE(judge.score().accuracy(), 1.0 / 3);
    }

    void feverDoublesPointsUntilAMiss()
    {
        const Track track(mediumRings(std::vector(5, Kind::Normal)));
        Judge judge(track, {.feverCombo = 2}, 0);
        for (const double time : {0.5, 1.0, 1.5, 2.5}) {
            judge.press(time);
        }
        QCOMPARE(judge.score().points, 300 + 300 + 600 + 300);
        QCOMPARE(judge.score().combo, 1);
        QCOMPARE(judge.score().bestCombo, 3);
    }
};

PLAYBENCH_TEST(JudgeTest)

} // namespace playbench::track

#include "judge_test.moc"
