#include "tests/core/capi/host.h"

#include <QJsonArray>

namespace playbench::test {

class TrackCallsTest : public QObject {
    Q_OBJECT

    static void play(const Host& host, pb_run run, int firstHit, int endHit, double lateness)
    {
        for (int index = firstHit; index < endHit; ++index) {
            const auto hit = host.get<pb_hit>(pb_track_hit, run, index);
            if (hit.type != PB_HIT_RELEASE) {
                host.call(pb_track_press, run, hit.time + lateness);
            }
            if (hit.type != PB_HIT_PRESS) {
                host.call(pb_track_release, run, hit.time + lateness);
            }
        }
    }

private Q_SLOTS:
    void starsAndHitsAreThoseOfTheExport()
    {
        const Value document = example("track/event-horizon");
        const QJsonObject exported = parsed(must(finishedRun(document))->exported());
        const Host host;
        const pb_run run = host.load(document);
        const auto track = host.get<pb_track>(pb_track_get, run);
        const QJsonArray stars = exported[u"stars"].toArray();
        QCOMPARE(track.star_count, stars.size());
        for (int index = 0; index < track.star_count; ++index) {
            const auto star = host.get<pb_star>(pb_track_star, run, index);
            QCOMPARE(star.x, stars[index][u"x"].toDouble());
            QCOMPARE(star.sweep, stars[index][u"sweep"].toDouble());
            QCOMPARE(star.launch_beat, stars[index][u"launchBeat"].toDouble());
            QCOMPARE((QStringList{"normal", "gravity", "split", "blackHole"})[star.kind],
                     stars[index][u"kind"].toString());

            const auto satellite =
                host.get<pb_satellite>(pb_track_satellite, run, (star.arrive_time + star.press_time) / 2);
            QCOMPARE(satellite.star, index);
            if (star.kind == PB_STAR_NORMAL) {
                COMPARE_NEAR(std::hypot(satellite.x - star.x, satellite.y - star.y), star.radius, 1e-6);
            }
        }
        const QJsonArray hits = exported[u"hits"].toArray();
        QCOMPARE(track.hit_count, hits.size());
        QCOMPARE(host.get<pb_hit>(pb_track_hit, run, track.hit_count - 1).time, hits.last()[u"time"].toDouble());
        pb_star beyond;
        QCOMPARE(pb_track_star(host.context(), run, track.star_count, &beyond), PB_BAD_ARGUMENT);
        QCOMPARE(pb_track_star(host.context(), run, -1, &beyond), PB_BAD_ARGUMENT);
    }

    void pressesAreJudgedAndSurviveASave()
    {
        const Host host;
        const pb_run run = host.load(example("track/event-horizon"));
        const int count = host.get<pb_track>(pb_track_get, run).hit_count;
        play(host, run, 0, 40, 0.01);
        COMPARE_NEAR(host.get<pb_score>(pb_track_score, run).last_error, 0.01, 1e-9);
        const pb_run idle = host.restored(run);
        QCOMPARE(host.hash(idle), host.hash(run));

        play(host, run, 40, count, 0);
        QCOMPARE(host.get<pb_score>(pb_track_score, run).grades[PB_GRADE_PERFECT], count);
        host.call(pb_finish, run);
        host.call(pb_finish, idle);
        QCOMPARE(host.get<pb_score>(pb_track_score, idle).grades[PB_GRADE_MISS], count - 40);
        QVERIFY(host.get<pb_info>(pb_get_info, idle).is_over && host.hash(idle) != host.hash(run));
    }

    void anEndlessTrackHasNoLength()
    {
        const Host host;
        const pb_run run = host.load(example("track/endless", {{"stars", "4"}}));
        const pb_run longOne = host.load(example("track/endless", {{"stars", "3000"}}));
        QCOMPARE(host.get<pb_track>(pb_track_get, run).star_count, -1);
        play(host, run, 0, 2000, 0);
        QCOMPARE(host.get<pb_score>(pb_track_score, run).combo, 2000);
        QCOMPARE(host.hash(host.restored(run)), host.hash(run));
        const auto star = host.get<pb_star>(pb_track_star, run, 2999);
        const auto expected = host.get<pb_star>(pb_track_star, longOne, 2999);
        QVERIFY(star.x == expected.x && star.press_time == expected.press_time);
    }
};

PLAYBENCH_TEST(TrackCallsTest)

} // namespace playbench::test

#include "track_calls_test.moc"
