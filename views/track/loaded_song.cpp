#include "views/track/loaded_song.h"

#include "core/formats/linked_files.h"
#include "core/track/track_document.h"
#include "views/common/background_freeing.h"
#include "views/common/text.h"

namespace playbench::track {

AnalysedSong::AnalysedSong(Song decoded)
    : song(std::move(decoded)), onsets(findOnsets(song)), grid(findBeatGrid(onsets)), m_energyBefore{0}
{
    constexpr std::size_t blockSamples = blockFrames * Song::channels;
    for (std::size_t first = 0; first + blockSamples <= song.samples.size(); first += blockSamples) {
        std::int64_t energy = 0;
        for (const std::int64_t sample : std::span(song.samples).subspan(first, blockSamples)) {
            energy += sample * sample;
        }
        m_energyBefore.push_back(m_energyBefore.back() + static_cast<double>(energy));
        m_loudestBlock = std::max(m_loudestBlock, static_cast<double>(energy));
    }
}

double AnalysedSong::loudness(double from, double to) const
{
    const auto blockAt = [this](double time) {
        return static_cast<std::int64_t>(std::floor(time * song.sampleRate / blockFrames));
    };
    const auto energyBefore = [this](std::int64_t block) {
        return m_energyBefore[std::clamp<std::int64_t>(block, 0, std::ssize(m_energyBefore) - 1)];
    };
    const std::int64_t first = blockAt(from);
    const std::int64_t end = std::max(first + 1, blockAt(to));
    // One block is a short peak, which a longer stretch never comes near.
    constexpr double magnification = 1.6;
    return std::min(1.0, magnification * std::sqrt((energyBefore(end) - energyBefore(first)) /
                                                   static_cast<double>(end - first) / m_loudestBlock));
}

LoadedSong::LoadedSong(OpenDocument& document) : m_document(document), m_reading(&document)
{
    connect(&m_reading, &LatestJob::busyChanged, this, &LoadedSong::changed);
    connect(&document, &OpenDocument::valueChanged, this, &LoadedSong::followDocument);
    connect(&document, &OpenDocument::linkedFileChanged, this, [this] {
        m_path.clear();
        followDocument();
    });
    followDocument();
}

LoadedSong::~LoadedSong()
{
    freeInBackground(std::move(m_current));
}

void LoadedSong::read(const std::string& path, const std::function<void(const Loaded&)>& take)
{
    m_reading.start([path, take](LatestJob::Control& control) {
        const Loaded loaded = readSong(path, [&control] { return !control.isCancelled; }).map([](Song song) {
            return std::make_shared<const AnalysedSong>(std::move(song));
        });
        return [take, loaded] { take(loaded); };
    });
}

void LoadedSong::followDocument()
{
    const std::string& path = m_document.value().as<Document>().song.file;
    if (path == m_path) {
        return;
    }
    m_path = path;
    m_current.reset();
    m_failure.reset();
    m_reading.cancel();
    if (!path.empty()) {
        read(path, [this](const Loaded& loaded) {
            if (loaded) {
                m_current = *loaded;
            } else {
                m_failure = loaded.error();
                Q_EMIT m_document.refused(errorText(*m_failure));
            }
        });
    }
    Q_EMIT changed();
}

void LoadedSong::choose(const QString& path)
{
    const std::string file = absolutePath(path.toStdString());
    read(file, [this, file](const Loaded& loaded) {
        if (!loaded) {
            Q_EMIT m_document.refused(errorText(loaded.error()));
            return;
        }
        m_path = file;
        m_current = *loaded;
        m_failure.reset();
        m_document.change<Document>(tr("Choose Song"),
                                    [&](Document& document) { document.song = {file, m_current->song.seconds()}; });
    });
}

void LoadedSong::remove()
{
    m_document.change<Document>(tr("Remove Song"), [](Document& document) { document.song = {}; });
}

} // namespace playbench::track
