#pragma once

#include "core/formats/track/beat_grid.h"
#include "views/common/open_document.h"

namespace playbench::track {

/// A song with all that is worked out from it.
struct AnalysedSong {
    explicit AnalysedSong(Song decoded);

    /// From 0 to 1, for the waveform. It costs the same for any stretch of time.
    [[nodiscard]] double loudness(double from, double to) const;

    Song song;
    Onsets onsets;
    Result<BeatGrid> grid;

private:
    static constexpr std::size_t blockFrames = 32;

    std::vector<double> m_energyBefore; ///< Each block.
    double m_loudestBlock = 1;
};

/// Keeps the song that a document names in memory. It is read in the background.
class LoadedSong : public QObject {
    Q_OBJECT

public:
    explicit LoadedSong(OpenDocument& document);
    ~LoadedSong() override;

    /// Null while there is none, or it is being read, or it cannot be.
    [[nodiscard]] const std::shared_ptr<const AnalysedSong>& current() const { return m_current; }
    [[nodiscard]] bool isReading() const { return m_reading.isBusy(); }
    [[nodiscard]] const std::optional<Error>& failure() const { return m_failure; }

    /// Makes a file the document's song, once it has been read. One that cannot be changes nothing.
    void choose(const QString& path);
    void remove();

Q_SIGNALS:
    void changed();

private:
    using Loaded = Result<std::shared_ptr<const AnalysedSong>>;

    void followDocument();
    void read(const std::string& path, const std::function<void(const Loaded&)>& take);

    OpenDocument& m_document;
    std::string m_path;
    std::shared_ptr<const AnalysedSong> m_current;
    std::optional<Error> m_failure;
    LatestJob m_reading; ///< A child of the document, so that the window knows when it is busy.
};

} // namespace playbench::track
