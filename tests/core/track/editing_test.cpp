#include "core/catalog/labs.h"
#include "core/track/constellation.h"
#include "core/track/editing/rhythm_edits.h"
#include "core/track/editing/star_edits.h"
#include "core/track/judge.h"
#include "tests/core/track/tracks.h"
#include "tests/support/test.h"

namespace playbench::track {

class EditingTest : public QObject {
    Q_OBJECT

    /// A word for each star, such as `M0+48000`: its ring, its kind, and the ticks from its press to the next star.
    static QStringList wordsOf(const Document& document)
    {
        QStringList words;
        for (const ChartStar& star : chartOf(document, document.stars)) {
            words.append(QStringLiteral("%1%2+%3")
                             .arg("SML"[static_cast<int>(star.ring)])
                             .arg(static_cast<int>(star.kind))
                             .arg(star.end() - star.press()));
        }
        return words;
    }

    static QList<Tick> ticksOf(const Document& document)
    {
        test::must(validate(Value::of(document)));
        QList<Tick> ticks;
        for (const Track track(document); const Hit& hit : track.hits()) {
            ticks.append(hit.tick);
        }
        return ticks;
    }

    static QStringList codesOf(const Document& document)
    {
        QStringList codes;
        for (const Finding& finding : test::must(finishedRun(Value::of(document)))->findings()) {
            codes.append(finding.code.c_str());
        }
        return codes;
    }

    static Document finite(std::uint32_t seed)
    {
        Document document = variedDocument(seed, 80);
        document.endless = false;
        return document;
    }

    static Document locked(const std::vector<double>& beats)
    {
        Document document;
        std::vector<Note> notes;
        std::ranges::transform(beats, std::back_inserter(notes), [](double beat) { return Note{toTicks(beat)}; });
        writeRhythm(document, notes);
        return document;
    }

private Q_SLOTS:
    void starEditsActLikeAListOfStars()
    {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            Document document = variedDocument(seed, 60);
            QStringList model = wordsOf(document);
            for (int step = 0; step < 12; ++step) {
                const int first = 3 + random.below(document.stars - 8);
                const int count = 1 + random.below(4);
                const StarRange range(first, first + count);
                if (const int choice = random.below(3); choice == 0) {
                    deleteStars(document, range);
                    model.remove(first, count);
                } else if (choice == 1) {
                    const int at = 3 + random.below(document.stars - 2);
                    insertStars(document, at, copyStars(document, range));
                    model = model.first(at) + model.sliced(first, count) + model.sliced(at);
                } else {
                    changeStars(document, range, {.ring = Ring::Large, .kind = Kind::Gravity, .rest = 1});
                    std::fill_n(model.begin() + first, count, "L1+48000");
                }
                QCOMPARE(wordsOf(document), model);
            }
        }
    }

    void pastingAcrossTempoChangesKeepsTheGapsInBeats()
    {
        Document document = finite(4);
        document.bpm = 120;
        const Tick start = Track(document).stars()[40].arrive;
        document.tempoChanges = {{toBeats(start) + 2, 150}, {toBeats(start) + 5, 90}};
        insertStars(document, 40, copyStars(document, {10, 18}));
        const Track track(document);
        for (std::size_t i = 0; i <= 8; ++i) {
            QCOMPARE(track.stars()[40 + i].arrive - start, track.stars()[10 + i].arrive - track.stars()[10].arrive);
        }
    }

    void handEditsSurviveANewSeed()
    {
        Document document = finite(1);
        changeStars(document, {20, 21}, {.ring = Ring::Large, .kind = Kind::Split, .sweep = 240});
        for (std::uint32_t seed = 0; seed < 50; ++seed) {
            reroll(document, seed);
            QCOMPARE(wordsOf(document)[20], "L2+0");
            QCOMPARE(Track(document).stars()[20].sweep, 240);
        }
    }

    void lockingChangesNothingAndARerollKeepsTheLockedBeats()
    {
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            Document document = finite(seed);
            document.phrases = seed % 2 == 0;
            const Track before(document);
            const QList<Tick> ticks = ticksOf(document);
            lockStars(document, {60, 78});
            QCOMPARE(ticksOf(document), ticks);
            QVERIFY(Track(document).stars().back().centre == before.stars().back().centre);

            reroll(document, seed + 1000);
            const Track after(document);
            QVERIFY(ticksOf(document) != ticks);
            const auto first = std::ranges::find(after.stars(), Origin::Lock, &Star::origin);
            QCOMPARE_GE(after.stars().end() - first, 18);
            for (int i = 0; i < 18; ++i) {
                const Star& old = before.stars()[60 + i];
                QVERIFY(first[i].arrive == old.arrive && first[i].launch == old.launch && first[i].kind == old.kind);
            }
        }
    }

    void anEditRipplesOnlyAsFarAsTheNextLock()
    {
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            Document document = finite(seed);
            changeStars(document, {60, 61}, {.rest = 3});
            lockStars(document, {40, 44});
            const Tick from = Track(document).stars()[40].press();
            const auto later = [from](const QList<Tick>& ticks) { return ticks.sliced(ticks.indexOf(from)); };
            const QList<Tick> expected = later(ticksOf(document));
            changeStars(document, {10, 16}, {.ring = Ring::Large});
            QCOMPARE(later(ticksOf(document)), expected);
            deleteStars(document, {5, 9});
            QCOMPARE(later(ticksOf(document)), expected);
            insertStars(document, 4, std::vector<LockedStar>(3));
            QCOMPARE(later(ticksOf(document)), expected);
        }
    }

    void editsAmongLockedStarsMoveNoOther()
    {
        const Document plain = locked({1, 2, 3, 4, 5, 6});
        const auto after = [&](const auto& edit) {
            Document document = plain;
            edit(document);
            return ticksOf(document);
        };
        QCOMPARE(after([](Document& d) { deleteStars(d, {2, 4}); }), ticksOf(locked({1, 2, 5, 6})));
        QCOMPARE(after([](Document& d) { deleteStars(d, {0, 2}); }), ticksOf(locked({3, 4, 5, 6})));
        QCOMPARE(after([](Document& d) { deleteStars(d, {4, 6}); }), ticksOf(locked({1, 2, 3, 4})));
        QCOMPARE(after([](Document& d) { changeStars(d, {1, 2}, {.ring = Ring::Small}); }),
                 ticksOf(locked({1, 1.5, 3, 4, 5, 6})));
        QCOMPARE(after([](Document& d) { changeStars(d, {1, 2}, {.ring = Ring::Large}); }),
                 ticksOf(locked({1, 3, 4, 5, 6})));
        QCOMPARE(after([](Document& d) { insertStars(d, 1, std::vector<LockedStar>(2, {.ring = Ring::Small})); }),
                 ticksOf(locked({1, 1.5, 2, 3, 4, 5, 6})));
        QCOMPARE(after([](Document& d) { insertStars(d, 6, std::vector<LockedStar>(1)); }),
                 ticksOf(locked({1, 2, 3, 4, 5, 6, 7})));
    }

    void editingAHitMovesNoOther()
    {
        int made = 0;
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            Random random(seed);
            Document document = finite(seed);
            document.phrases = seed % 2 == 0;
            for (int step = 0; step < 10; ++step) {
                QList<Tick> expected = ticksOf(document);
                const Track track(document);
                const int index = random.below(static_cast<int>(expected.size()));
                const Hit hit = track.hits()[index];
                const Tick to = hit.tick + ((random.below(25) - 12) * ticksPerBeat / 4);
                const int choice = hit.type == HitType::Tap ? random.below(3) : 0;
                if (choice == 0 && addHit(document, to)) {
                    expected.append(to);
                } else if (choice == 1 && removeHit(document, hit)) {
                    expected.remove(index);
                } else if (choice == 2 && moveHit(document, hit, to)) {
                    expected[index] = to;
                } else {
                    --made;
                }
                ++made;
                std::ranges::sort(expected);
                QCOMPARE(ticksOf(document), expected);
            }
        }
        QCOMPARE_GT(made, 800);
    }

    void notesThatAChartCannotHoldAreCounted()
    {
        constexpr Tick beat = ticksPerBeat;
        const ChartedNotes charted =
            chartNotes({{0}, {0}, {beat / 4}, {beat, 2 * beat}, {3 * beat}, {7 * beat / 2, beat}, {10 * beat}});
        QCOMPARE(charted.losses.merged, 1);
        QCOMPARE(charted.losses.dropped, 1);
        QCOMPARE(charted.losses.shortened, 1);
        QCOMPARE(charted.losses.tapped, 1);
        QCOMPARE(charted.stars[1].launch(), 5 * beat / 2);
        QCOMPARE(charted.stars[3].rest, 9 * beat / 2);
    }

    void doublingTheTempoKeepsLockedHitsInTime()
    {
        Document document = locked({0, 0.5, 2, 5.25, 9});
        document.tempoChanges = {{4, 90}};
        const Track before(document);
        QVERIFY(!scaleTempo(document, 2).any());
        QCOMPARE(document.bpm, 240);
        QVERIFY(std::ranges::equal(before.hits(), Track(document).hits(), {}, &Hit::time, &Hit::time));
    }

    void aThousandSnapsForwardsAndBackNeverStick()
    {
        Document document;
        document.bpm = 242;
        document.offset = 0.137;
        const TempoMap tempo(document);
        for (const Tick snap : {ticksPerBeat / 3, ticksPerBeat / 4}) {
            double time = document.offset;
            for (const int direction : {1, -1}) {
                for (int i = 0; i < 1000; ++i) {
                    const double next = stepBySnap(tempo, time, snap, direction);
                    COMPARE_NEAR(next - time, direction * toBeats(snap) * 60 / 242, 1e-9);
                    time = next;
                }
            }
            QCOMPARE(time, document.offset);
        }
    }

    void autoplayIsPerfectFromAnyStart()
    {
        const Document document =
            mediumRings({Kind::Normal, Kind::BlackHole, Kind::Split, Kind::Normal, Kind::Normal, Kind::Normal,
                         Kind::Normal, Kind::Normal, Kind::Normal, Kind::Normal, Kind::Split, Kind::BlackHole});
        const Track track(document);
        for (const auto& [from, hits] : {std::pair(track.arrivalTime(10), 5), std::pair(1.2, 13)}) {
            Judge judge(track, document.judge, from);
            judge.playPerfectlyTo(track.endTime());
            judge.advanceTo(track.endTime() + 1);
            QCOMPARE(judge.score().grades, (std::array{hits, 0, 0, 0}));
        }
    }

    void eachFindingHasAFixThatRemovesIt()
    {
        Document clash = mediumRings(std::vector(4, Kind::Normal));
        changeStars(clash, {0, 4}, {.sweep = 300});
        QCOMPARE(codesOf(clash), {"clash"});
        freeSweepsBefore(clash, 3);
        QCOMPARE(codesOf(clash), {});

        Document fast = mediumRings({Kind::Normal, Kind::Split});
        fast.bpm = 240;
        QCOMPARE(codesOf(fast), {"unreadable-special"});
        changeStars(fast, {1, 2}, {.kind = Kind::Normal});
        QCOMPARE(codesOf(fast), {});

        Document overrun = locked({1, 2, 3, 4, 5, 6});
        overrun.song = {"song.ogg", 2.2};
        QCOMPARE(codesOf(overrun), {"longer-than-song"});
        endAt(overrun, toTicks(4.4));
        QCOMPARE(codesOf(overrun), {});
        QCOMPARE(overrun.stars, 4);
        overrun.stars = 2;
        QCOMPARE(codesOf(overrun), {"lock-past-end"});
        growToLastLock(overrun);
        QCOMPARE(overrun.stars, 4);

        Document spike;
        spike.rings = {0, 0, 1};
        changeStars(spike, {50, 62}, {.ring = Ring::Small});
        QCOMPARE(codesOf(spike), {"difficulty-spike"});
        Document special = spike;
        changeStars(special, {47, 48}, {.kind = Kind::BlackHole});
        changeStars(special, {48, 49}, {.kind = Kind::Gravity});
        changeStars(special, {49, 50}, {.kind = Kind::Split});
        thinOut(special, {46, 62});
        for (const Kind kind : {Kind::BlackHole, Kind::Gravity, Kind::Split}) {
            QVERIFY(std::ranges::contains(special.locks, kind, &LockedStar::kind));
        }
        changeStars(special, {0, 62}, {.kind = Kind::Gravity});
        QVERIFY(!thinOut(special, {35, 51}));
        QVERIFY(thinOut(spike, hardPassageAt(Track(spike), 61)));
        QCOMPARE(codesOf(spike), {});
    }

    void aLongChorusIsThinnedOutFromEndToEnd()
    {
        Document chorus;
        chorus.stars = 300;
        chorus.rings = {0, 0, 1};
        changeStars(chorus, {50, 100}, {.ring = Ring::Small});
        const Document before = chorus;
        const Track track(before);
        const StarRange passage = hardPassageAt(track, findSpikes(track, 300).at(0).star);
        QVERIFY(passage.first <= 50 && passage.first > 40 && passage.end >= 100 && passage.end < 105);
        QVERIFY(thinOut(chorus, passage));
        QCOMPARE_LT(chorus.stars, 280);
    }

    void aLockThatCannotBeReachedIsReported()
    {
        Document document = locked({1, 2, 3});
        document.locks.edit().push_back({.beat = 1.5});
        QCOMPARE(codesOf(document), {"lock-overlapped"});
        QCOMPARE(ticksOf(document), ticksOf(locked({1, 2, 3})));
    }

    void aHoldShrinksTheNextLockedStarAndKeepsItsHit()
    {
        Document document;
        writeRhythm(document, {{2 * ticksPerBeat}, {4 * ticksPerBeat}, {6 * ticksPerBeat}, {8 * ticksPerBeat}});
        for (const double hold : {1.0, 1.25, 1.5}) {
            Document changed = document;
            changeStars(changed, {1, 2}, {.kind = Kind::BlackHole, .hold = hold});
            QList<double> beats;
            for (const ChartStar& star : chartOf(changed, changed.stars)) {
                beats << toBeats(star.press()) << toBeats(star.launch());
            }
            QCOMPARE(beats, (QList<double>{2, 2, 4, 4 + hold, 6, 6, 8, 8}));
        }
    }
};

PLAYBENCH_TEST(EditingTest)

} // namespace playbench::track

#include "editing_test.moc"
