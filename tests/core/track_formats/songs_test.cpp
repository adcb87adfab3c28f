#include "core/formats/track/seed_search.h"
#include "core/formats/track/song_fit.h"
#include "core/track/editing/rhythm_edits.h"
#include "tests/core/track/tracks.h"
#include "tests/core/track_formats/synthetic_song.h"
#include "tests/core/track_formats/track_files.h"
#include "tests/support/process.h"

#include <QDir>
#include <QSet>

namespace playbench::track {

using test::must;
using test::refusal;

class SongsTest : public QObject {
    Q_OBJECT

    static Document tune()
    {
        Document document;
        document.bpm = 117.3;
        document.offset = 0.25;
        document.stars = 40;
        return document;
    }

    QByteArray encodedTune(const QString& suffix)
    {
        const QString wav = test::createFile(m_folder.filePath("plain.wav"), must(exported(tune(), "wav")));
        test::runProgram("sndfile-convert", {wav, m_folder.filePath("encoded." + suffix)});
        return test::contentsOf(m_folder.filePath("encoded." + suffix));
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void synthesisedSongsGetTheirGrid()
    {
        int right = 0;
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            const test::SyntheticSong made = test::synthesiseSong(seed);
            const BeatGrid grid = findBeatGrid(findOnsets(made.song)).value_or(BeatGrid{1});
            if (made.tempoError(grid.bpm) <= 0.02 && made.gridError(grid) <= 0.02) {
                ++right;
            } else {
                qInfo("seed %u, %s at %.3f BPM: found %.3f, %.0f ms off", seed, made.style, made.bpm, grid.bpm,
                      1000 * made.gridError(grid));
            }
        }
        QCOMPARE_GE(right, 95);
    }

    void realSongsGetTheirChartedTempo()
    {
        const QDir folder("/usr/share/games/fretsonfire/data/songs/sectoid");
        if (!folder.exists()) {
            QSKIP("fretsonfire-songs-sectoid is not installed");
        }
        for (const auto& [name, bpm] : {std::pair("Escape from chaosland", 135),
                                        {"Feelings", 95},
                                        {"Metal madness", 150},
                                        {"War of freedom", 140}}) {
            const Imported import = must(importFile({(folder.filePath(name) + "/song.ogg").toStdString()}));
            COMPARE_NEAR(import.document.as<Document>().bpm, bpm, 0.02);
            QVERIFY(std::ranges::none_of(must(finishedRun(import.document))->findings(),
                                         [](const Finding& finding) { return finding.code != "difficulty-spike"; }));
        }
    }

    void everyFormatIsReadAndACutIsNoticed_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"wav", "flac", "ogg", "mp3"}) {
            QTest::newRow(suffix) << suffix;
        }
    }

    void everyFormatIsReadAndACutIsNoticed()
    {
        QFETCH(QString, suffix);
        const QByteArray bytes = encodedTune(suffix);
        const Imported import = must(imported("노래." + suffix.toUpper(), bytes));
        const auto& document = import.document.as<Document>();
        QCOMPARE(document.title, "노래");
        QCOMPARE(import.notes.size(), 1);
        COMPARE_NEAR(document.bpm, 117.3, 0.02);
        COMPARE_NEAR(std::remainder(document.offset - 0.25, 60 / 117.3), 0, 0.01);

        const auto cut = imported("cut." + suffix, bytes.first(bytes.size() / 2));
        QVERIFY((cut ? QString::fromStdString(cut->notes.back()) : refusal(cut)).contains("cut short"));
        QVERIFY(refusal(imported("cut." + suffix, bytes.first(20))).contains("cut short"));
    }

    void silenceAndNoiseHaveNoBeat()
    {
        Song song{44100, std::vector<std::int16_t>(44100 * 2 * 30)};
        QCOMPARE(refusal(findBeatGrid(findOnsets(song))), "no beat was found in the song");
        Random random(1);
        std::ranges::generate(song.samples, [&] { return static_cast<std::int16_t>(random.below(2000) - 1000); });
        QCOMPARE(refusal(findBeatGrid(findOnsets(song))), "no beat was found in the song");
        song.samples.resize(100);
        QVERIFY(refusal(findBeatGrid(findOnsets(song))).contains("too short"));
    }

    void aFitLandsOnOnsetsAtTheChosenDensity()
    {
        // The song is the hit sounds of a known track, so its onsets are known.
        Document source = variedDocument(2, 200);
        source.bpm = 150;
        source.volumes.music = 0;
        const Track played(source);
        const Onsets onsets = findOnsets(must(
            readSong(test::createFile(m_folder.filePath("hits.wav"), must(exported(source, "wav"))).toStdString())));
        QSet<Tick> heard;
        for (const Hit& hit : played.hits()) {
            heard.insert(hit.tick);
        }
        for (const double density : {0.7, 1.5, 20.0}) {
            Document fitted = source;
            QVERIFY(!writeRhythm(fitted, fitNotes(fitted, onsets, density)).any());
            const Track track(fitted);
            QVERIFY(std::ranges::all_of(track.hits(), [&](const Hit& hit) { return heard.contains(hit.tick); }));
            const double wanted = std::min<double>(density * played.endTime(), heard.size());
            COMPARE_NEAR(track.hits().size(), wanted, 0.1 * wanted);
        }
    }

    void aFitWithPhrasesStartsEachOnAStar()
    {
        for (const std::uint32_t seed : {0, 1, 4, 8}) {
            const Onsets onsets = findOnsets(test::synthesiseSong(seed).song);
            Document document = variedDocument(1, 1);
            document.phrases = true;
            document.phraseBars = 4;
            adoptGrid(document, must(findBeatGrid(onsets)));
            writeRhythm(document, fitNotes(document, onsets, 1));
            const Track track(document);
            // The quiet intro may have nothing to land on.
            const Tick phrase = 16 * ticksPerBeat;
            for (Tick tick = 3 * phrase; tick + (4 * ticksPerBeat) < track.stars().back().arrive; tick += phrase) {
                QVERIFY(std::ranges::binary_search(track.stars(), tick, {}, &Star::arrive));
            }
        }
    }

    void aSeedSearchEqualsFilteringAndSortingEverySeed()
    {
        Document document = variedDocument(1, 64);
        std::vector<std::pair<double, std::uint32_t>> expected;
        for (document.seed = 10; document.seed <= 300; ++document.seed) {
            if (const Track track(document); track.hits().size() >= 78 && track.hits().size() <= 84) {
                expected.emplace_back(track.startTime() - track.endTime(), document.seed);
            }
        }
        std::ranges::sort(expected);
        const FoundSeeds found = searchSeeds(document, {{10, 300}, {{"hits", 78, 84}}, "duration", true, 5},
                                             [](std::uint64_t) { return true; });
        QCOMPARE(found.matches, expected.size());
        QCOMPARE(found.best.size(), 5);
        for (std::size_t i = 0; i < 5; ++i) {
            QCOMPARE(found.best[i].document.seed, expected[i].second);
        }
    }
};

PLAYBENCH_TEST(SongsTest)

} // namespace playbench::track

#include "songs_test.moc"
