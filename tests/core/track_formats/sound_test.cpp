#include "core/formats/track/mixer.h"
#include "tests/core/track/tracks.h"
#include "tests/core/track_formats/track_files.h"

namespace playbench::track {

using test::must;

class SoundTest : public QObject {
    Q_OBJECT

    using Samples = std::vector<std::int16_t>;

    /// The frames at which sound starts after a stretch of silence.
    static QList<qint64> soundStarts(const Samples& samples)
    {
        constexpr qint64 silentFrames = 200;
        QList<qint64> starts;
        qint64 lastLoud = -silentFrames;
        for (qint64 frame = 0; 2 * frame < std::ssize(samples); ++frame) {
            if (samples[2 * frame] != 0 && frame - std::exchange(lastLoud, frame) >= silentFrames) {
                starts.append(frame);
            }
        }
        return starts;
    }

    static Samples rendered(const Document& document, const Pace& pace, double seconds)
    {
        Samples samples(static_cast<std::size_t>(seconds * 48000) * 2);
        Mixer(48000).render({std::make_shared<Constellation>(document), nullptr, document.volumes}, pace, 0, samples);
        return samples;
    }

    /// As libsndfile reads it.
    Song exportedSound(const Document& document)
    {
        return must(
            readSong(test::createFile(m_folder.filePath("sound.wav"), must(exported(document, "wav"))).toStdString()));
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void hitsStartOnTheirSampleAfterTenEndlessMinutes()
    {
        Document document = variedDocument(3, 3200);
        document.bpm = 97.3;
        document.offset = 0.1234;
        document.volumes = {.music = 0};
        const Track track(document);
        QCOMPARE_GT(track.endTime(), 600);
        QCOMPARE_GT(std::ssize(track.tempo().points()), 20);
        const Song sound = exportedSound(document);
        const QList<qint64> starts = soundStarts(sound.samples);
        QCOMPARE(starts.size(), std::ssize(track.hits()));
        for (qsizetype i = 0; i < starts.size(); ++i) {
            COMPARE_NEAR(starts[i], track.hits()[i].time * sound.sampleRate, 0.5001);
        }
    }

    void clicksAndHitsShareTheirSamplesAtAnyRate()
    {
        Document document;
        document.bpm = 133.7;
        document.rings = {0, 1, 0};
        for (const double rate : {2.0, 1.0, 0.5, 0.25}) {
            const Pace pace{0.1, rate};
            document.volumes = {0, 1, 0};
            const QList<qint64> hits = soundStarts(rendered(document, pace, 8 / rate));
            document.volumes = {0, 0, 1};
            QCOMPARE(soundStarts(rendered(document, pace, 8 / rate)).last(18), hits);
            COMPARE_NEAR(hits.back(), ((18 * 60 / 133.7) - 0.1) / rate * 48000, 0.5);
        }
    }

    void theSizeOfABlockChangesNoSample()
    {
        Document document = variedDocument(5, 64);
        document.volumes.metronome = 0.5;
        const Pace pace{3.21, 0.75};
        const Samples whole = rendered(document, pace, 6);
        Samples pieces(whole.size());
        Mixer mixer(48000);
        const Mix mix{std::make_shared<Constellation>(document), nullptr, document.volumes};
        Random random(1);
        for (std::size_t done = 0; done < pieces.size();) {
            const std::size_t size = std::min<std::size_t>(pieces.size() - done, 2 * (1 + random.below(900)));
            mixer.render(mix, pace, static_cast<std::int64_t>(done / 2), std::span(pieces).subspan(done, size));
            done += size;
        }
        QVERIFY(pieces == whole);
    }

    void theBackingFollowsTheSeedAndLeavesHeadroom()
    {
        Document document;
        document.volumes.hits = 0;
        Samples earlier;
        for (document.seed = 0; document.seed < 8; ++document.seed) {
            const Samples samples = rendered(document, {}, 20);
            const auto [lowest, highest] = std::ranges::minmax(samples);
            QCOMPARE_GT(highest, 0.25 * Song::fullScale);
            QCOMPARE_LT(std::max<int>(highest, -lowest), 0.8 * Song::fullScale);
            QVERIFY(samples != earlier);
            earlier = samples;
        }
    }

    void aSongPassesThroughUnchangedAndMustBeThere()
    {
        Document document;
        document.stars = 16;
        document.volumes.hits = 0;
        const Song song = exportedSound(document);
        document.song.file = m_folder.filePath("노래.wav").toStdString();
        QVERIFY(test::refusal(exported(document, "wav"))
                    .endsWith("노래.wav: the song is not there. Has it been moved or renamed?"));
        QVERIFY(QFile::rename(m_folder.filePath("sound.wav"), m_folder.filePath("노래.wav")));
        document.volumes.music = 1;
        document.seed = 2;
        document.stars = 4;
        QVERIFY(exportedSound(document).samples == song.samples);
    }

    void moreThanAnHourIsRefused()
    {
        Document document;
        document.stars = 10'000;
        QVERIFY(test::refusal(exported(document, "wav")).contains("one hour"));
    }
};

PLAYBENCH_TEST(SoundTest)

} // namespace playbench::track

#include "sound_test.moc"
