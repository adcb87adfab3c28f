#pragma once

#include "core/track/constellation.h"
#include "core/track/judge.h"
#include "views/common/open_document.h"

namespace playbench::track {

/// What a track's panels share: the constellation, which grows during endless play, and the player's judge.
class TrackPlayback : public QObject {
    Q_OBJECT

public:
    explicit TrackPlayback(OpenDocument& document);

    [[nodiscard]] OpenDocument& document() const { return m_document; }
    [[nodiscard]] const Constellation& constellation() const { return m_grown ? *m_grown : *m_constellation; }
    [[nodiscard]] const Track& track() const { return constellation().track; }
    [[nodiscard]] double time() const { return m_document.playhead().time(); }

    /// A selected star edit stands for its star.
    [[nodiscard]] std::optional<std::size_t> selectedStar() const;
    /// The selected star, or else the one at the playhead.
    [[nodiscard]] std::size_t starInFocus() const { return selectedStar().value_or(track().starAt(time())); }
    void selectStar(std::size_t star);

    /// The one button. It counts only while playing.
    void press();
    void release();
    /// From the player's first press until the playhead jumps.
    [[nodiscard]] const std::optional<Judge>& judge() const { return m_judge; }

Q_SIGNALS:
    /// Anything that the panels draw, the time included.
    void changed();

private:
    void takeOutcome();
    void followPlayhead(double time);
    void extendEndlessTrack();

    OpenDocument& m_document;
    std::shared_ptr<const Constellation> m_constellation;
    std::unique_ptr<Constellation> m_grown;
    std::optional<Judge> m_judge;
};

} // namespace playbench::track
