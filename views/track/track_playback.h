#pragma once

#include "core/track/constellation.h"
#include "core/track/editing/splice.h"
#include "views/track/loaded_song.h"

namespace playbench::track {

/// The constellation that shows, which grows during endless play, and the stars that are selected in it.
class TrackPlayback : public QObject {
    Q_OBJECT

public:
    TrackPlayback(OpenDocument& document, const LoadedSong& song);

    [[nodiscard]] OpenDocument& document() const { return m_document; }
    [[nodiscard]] Playhead& playhead() const { return m_document.playhead(); }
    [[nodiscard]] const std::shared_ptr<const Constellation>& shared() const { return m_constellation; }
    [[nodiscard]] const Constellation& constellation() const { return *m_constellation; }
    [[nodiscard]] const Track& track() const { return m_constellation->track; }
    [[nodiscard]] double time() const { return playhead().time(); }

    /// Lets the playhead go to these times too, for a lead-in or for tapping past the end. Empty takes that back.
    void widenRange(std::vector<double> times);

    /// In either order. Two times that are too close end the loop.
    void loopBetween(double one, double other) const;

    /// A selected edit or lock stands for its star.
    [[nodiscard]] std::optional<std::size_t> selectedStar() const;
    [[nodiscard]] std::optional<StarRange> selectedStars() const;
    /// The selected stars, or else the one at the playhead.
    [[nodiscard]] StarRange starsInFocus() const;
    void selectStar(std::size_t star) { selectStars(star, star); }
    /// From one to the other, either way round.
    void selectStars(std::size_t anchor, std::size_t star);
    /// Once an edit shows, selects the stars that launch between these ticks, and at least two.
    void selectInNextTrack(Tick from, Tick to);
    void extendSelectionTo(std::size_t star);
    /// For a right click: selects the star, unless it is one of the selected.
    void includeInSelection(std::size_t star);

Q_SIGNALS:
    /// Anything that the panels draw, the time included.
    void changed();
    /// The document has a new result.
    void trackChanged();
    /// An endless track has become longer.
    void trackGrew();

private:
    void takeOutcome();
    void updateRange();
    void growAheadOfPlay();

    OpenDocument& m_document;
    const LoadedSong& m_song;
    std::shared_ptr<const Constellation> m_constellation;
    std::vector<double> m_extraTimes;
    /// The other end of the selection, for as long as the document's selection is `m_anchoredPath`.
    std::size_t m_anchor = 0;
    std::string m_anchoredPath;
};

} // namespace playbench::track
