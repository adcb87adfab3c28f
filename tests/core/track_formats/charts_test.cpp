#include "tests/core/track/tracks.h"
#include "tests/core/track_formats/track_files.h"
#include "tests/support/process.h"

#include <QDir>
#include <QXmlStreamReader>

namespace playbench::track {

using test::must;
using test::refusal;

class ChartsTest : public QObject {
    Q_OBJECT

    /// With odd offsets, rests, holds and tempo changes, and for some seeds half an hour long.
    static Document awkward(std::uint32_t seed)
    {
        Random random(seed, 3);
        Document document = variedDocument(seed, seed % 10 == 0 ? 6000 : 150);
        document.offset = seed % 4 == 0 ? 0 : random.between(-0.09, 3);
        document.startBeat = seed % 7 == 1 ? random.between(0, 3) : 0;
        document.tempoChanges = {{random.between(5, 30), random.between(20, 600)}, {40, random.between(100, 200)}};
        document.edits = {{.star = 9, .rest = seed % 2 == 0 ? 1.0 / 3 : 7.25},
                          {.star = 12, .kind = Kind::BlackHole, .hold = 0.25}};
        return document;
    }

    /// Format 1 at 96 ticks to the beat, from the events of each track in hex.
    static QByteArray midiFile(const QByteArrayList& tracks)
    {
        QByteArray bytes = "MThd" + QByteArray::fromHex("00000006 0001 00") + static_cast<char>(tracks.size()) +
                           QByteArray::fromHex("0060");
        for (const QByteArray& track : tracks) {
            const QByteArray events = QByteArray::fromHex(track + "00ff2f00");
            bytes += "MTrk" + QByteArray(3, 0) + static_cast<char>(events.size()) + events;
        }
        return bytes;
    }

private Q_SLOTS:
    void exportThenImportGivesTheSameHits_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("MIDI") << "mid";
        QTest::newRow("osu!") << "osu";
    }

    void exportThenImportGivesTheSameHits()
    {
        QFETCH(QString, format);
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            const Track before(awkward(seed));
            const Imported import =
                must(imported("별." + format.toUpper(), must(exported(awkward(seed), format.toStdString()))));
            const Track after(import.document.as<Document>());
            QCOMPARE(after.hits().size(), before.hits().size());
            for (std::size_t i = 0; i < before.hits().size(); ++i) {
                QCOMPARE(after.hits()[i].type, before.hits()[i].type);
                COMPARE_NEAR(after.hits()[i].time, before.hits()[i].time, 0.001);
            }
        }
    }

    void midiKeepsKindsAndARoundTempo()
    {
        Document document = variedDocument(1, 200);
        document.bpm = 140;
        document.offset = 0.37;
        document.beatsPerBar = 3;
        const Value value = must(imported("a.mid", must(exported(document, "midi")))).document;
        const auto& back = value.as<Document>();
        QCOMPARE(back.bpm, 140);
        QCOMPARE(back.offset, 0.37);
        QCOMPARE(back.beatsPerBar, 3);
        QVERIFY(std::ranges::equal(Track(document).stars(), Track(back).stars(), {}, &Star::kind, &Star::kind));
        // 428,571 microseconds, from a program that states nothing more.
        QCOMPARE(must(imported("a.mid", midiFile({"00ff5103068a1b 00903c40"}))).document.as<Document>().bpm, 140);
    }

    void midicsvReadsTheSameNotes()
    {
        const QTemporaryDir folder;
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            const test::Ended peer = test::runProgram(
                "midicsv", {test::createFile(folder.filePath("a.mid"), must(exported(awkward(seed), "mid")))});
            QCOMPARE(peer.code, 0);
            double division = 0;
            std::map<double, double> tempos;
            const auto secondsAt = [&](double tick) {
                double microseconds = 0;
                for (auto tempo = tempos.begin(); tempo != tempos.end() && tempo->first < tick; ++tempo) {
                    const double end =
                        std::next(tempo) == tempos.end() ? tick : std::min(tick, std::next(tempo)->first);
                    microseconds += (end - tempo->first) / division * tempo->second;
                }
                return microseconds / 1e6;
            };
            QList<double> times;
            for (const QString& line : QString(peer.output).split('\n', Qt::SkipEmptyParts)) {
                const QStringList cells = line.split(", ");
                if (cells[2] == "Header") {
                    QCOMPARE(cells[3], "1");
                    division = cells[5].toDouble();
                } else if (cells[2] == "Tempo") {
                    tempos[cells[1].toDouble()] = cells[3].toDouble();
                } else if (cells[2] == "Note_on_c" || (cells[2] == "Note_off_c" && cells[4] == "67")) {
                    times.append(secondsAt(cells[1].toDouble()));
                }
            }
            const Track track(awkward(seed));
            QCOMPARE(times.size(), std::ssize(track.hits()));
            for (qsizetype i = 0; i < times.size(); ++i) {
                COMPARE_NEAR(times[i], track.hits()[i].time, 0.001);
            }
        }
    }

    void midiTempoAppliesAcrossTracks()
    {
        // Running status goes on after a meta event and a SysEx, and velocity 0 ends a note.
        const QByteArray notes = "00903c40 303c00 00ff010161 00f001f7" + QByteArray("303c40 303c00").repeated(7);
        const QByteArray file = midiFile({"00ff510303d090 8300ff510307a120", notes});
        const QList<double> expected{0, 0.25, 0.5, 0.75, 1, 1.5, 2, 2.5};
        QCOMPARE(hitTimesOf(must(imported("a.mid", file))), expected);
        QCOMPARE(hitTimesOf(must(imported("a.mid", QByteArray(file).insert(14, QByteArray("Junk\0\0\0\1x", 9))))),
                 expected);
    }

    void aLoosePerformanceIsTightenedAndSaysSo()
    {
        const Imported import = must(imported("a.mid", midiFile({"00993c40 323c40 2d3c40 313c40 183c40"})));
        QCOMPARE(hitTimesOf(import), QList({0.0, 0.25, 0.5, 0.75}));
        QCOMPARE(import.notes[1], "Moved 2 notes onto half beats, by 11 ms at most.");
        QCOMPARE(import.notes[2], "Dropped 1 note within half a beat of another.");
    }

    void osuTimingPointsOffTheBeatKeepTheirNotes()
    {
        const QByteArray body = "[TimingPoints]\r\n0,500\r\n1250,400\r\n1300,-50,4,1,0,100,0,0\r\n[HitObjects]\r\n0,0,"
                                "2450.0,128,0,3250:0\r\n0,0,1650,1,0";
        QCOMPARE(hitTimesOf(must(imported("a.osu", "\xef\xbb\xbfosu file format v14\r\n" + body))),
                 QList({1.65, 2.45, 3.25}));
        QCOMPARE(hitTimesOf(must(imported("a.osu", "osu file format v4\r\n" + body))), QList({1.674, 2.474, 3.274}));
    }

    void badFilesSayWhatIsWrong()
    {
        const QByteArray midi = must(exported(Document(), "mid"));
        for (qsizetype size = 4; size < midi.size(); size += 7) {
            QVERIFY(refusal(imported("a.mid", midi.first(size))).contains("cut short"));
        }
        QVERIFY(refusal(imported("a.mid", midiFile({""}))).endsWith("a.mid: the file has no notes"));
        QVERIFY(refusal(imported("a.osu", "[HitObjects]\n1,1,0,1,0\n256,192,10"))
                    .contains("a.osu:3: expected a hit object"));
        QVERIFY(refusal(imported("a.osu", "[HitObjects]\n1,1,1e300,1,0")).contains("limit"));
        QVERIFY(refusal(imported("a.osu", "[TimingPoints]\n0,0,4")).contains("a.osu:2: expected a timing point"));
        Document early;
        early.offset = -5;
        QVERIFY(refusal(exported(early, "mid")).startsWith("offset: the first hit is"));
    }

    void damagedFilesGiveATrackOrAnError()
    {
        for (const char* format : {"mid", "osu"}) {
            const QByteArray whole = must(exported(awkward(1), format));
            Random random(1);
            for (int round = 0; round < 400; ++round) {
                QByteArray damaged = whole;
                for (int i = 0; i < 3; ++i) {
                    const int place = random.below(static_cast<int>(whole.size()));
                    damaged[place] =
                        round % 2 == 0 ? static_cast<char>(random.below(256)) : "0123456789e-,"[random.below(13)];
                }
                const auto import = imported(QString("a.") + format, damaged);
                QVERIFY(import ? std::ranges::is_sorted(hitTimesOf(*import)) : !import.error().file.empty());
            }
        }
    }

    void thePublicSamplesGiveTheirCountsOfNotes()
    {
        const QString samples = qEnvironmentVariable("PLAYBENCH_SAMPLES");
        if (samples.isEmpty()) {
            QSKIP("PLAYBENCH_SAMPLES is not set");
        }
        const QMap<QString, int> counts{{"test-c-major-scale", 8},
                                        {"test-running-status-metaevent", 8},
                                        {"test-smpte-offset", 8},
                                        {"test-2-tracks-type-0", 16},
                                        {"test-2-tracks-type-1", 16},
                                        {"test-2-tracks-type-2", 16},
                                        {"test-all-gm-percussion", 183},
                                        {"test-multichannel-chords-1", 24},
                                        {"test-note-on-velocity", 9},
                                        {"test-track-length", 1},
                                        {"beat", 390},
                                        {"bach_846", 1284},
                                        {"sample-beatmap-mania", 19},
                                        {"sample-beatmap-taiko", 22},
                                        {"sample-beatmap-osu", 12},
                                        {"break-between-objects", 3},
                                        {"kiai-time-from-the-start-stable", 4},
                                        {"mania-4K", 4},
                                        {"mania-mania-samples", 2},
                                        {"mania-1K", 1}};
        int read = 0;
        for (const QFileInfo& file :
             QDir(samples + "/midi").entryInfoList(QDir::Files) + QDir(samples + "/osu").entryInfoList(QDir::Files)) {
            const auto import = importFile({file.filePath().toStdString()});
            if (!counts.contains(file.baseName())) {
                QCOMPARE(refusal(import), file.filePath() + ": the file has no notes");
                continue;
            }
            QCOMPARE(QString::fromStdString(must(import).notes.front()).section(' ', 1, 1).toInt(),
                     counts[file.baseName()]);
            if (file.baseName().startsWith("sample-beatmap")) {
                QCOMPARE(import->document.as<Document>().bpm, 170);
                QCOMPARE(hitTimesOf(*import).front(), 0.024);
            }
            ++read;
        }
        QCOMPARE(read, counts.size());
    }

    void csvHasALineForEachHit()
    {
        const Track track(awkward(1));
        const QByteArrayList lines = must(exported(awkward(1), "csv")).trimmed().split('\n');
        QCOMPARE(lines.size() - 1, std::ssize(track.hits()));
        QCOMPARE(lines.back().split(',')[lines.front().split(',').indexOf("time")].toDouble(), track.endTime());
    }

    void aTitleStaysText()
    {
        Document document = awkward(1);
        document.title = "</title><script>&\n[HitObjects]\n1,1,0,1,0";
        int rings = 0;
        QString title;
        QXmlStreamReader svg(must(exported(document, "svg")));
        while (!svg.atEnd()) {
            svg.readNext();
            rings += svg.attributes().value("class") == u"ring" ? 1 : 0;
            title = svg.isStartElement() && svg.name() == u"title" ? svg.readElementText() : title;
        }
        QVERIFY(!svg.hasError());
        QCOMPARE(rings, document.stars);
        QCOMPARE(title, "</title><script>& [HitObjects] 1,1,0,1,0");
        QCOMPARE(hitTimesOf(must(imported("a.osu", must(exported(document, "osu"))))).size(),
                 std::ssize(Track(document).hits()));
    }
};

PLAYBENCH_TEST(ChartsTest)

} // namespace playbench::track

#include "charts_test.moc"
