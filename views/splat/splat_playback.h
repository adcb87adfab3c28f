#pragma once

#include "core/splat/splat_run.h"
#include "views/common/open_document.h"

namespace playbench::splat {

/// A document's run at the playhead, which all panels of the lab show.
class SplatPlayback : public QObject {
    Q_OBJECT

public:
    /// The timeline goes on this many seconds after the last bomb, which is where the next throw lands.
    static constexpr double pauseAfterLastBomb = 0.5;

    explicit SplatPlayback(OpenDocument& document);

    [[nodiscard]] OpenDocument& document() const { return m_document; }
    /// After all bombs.
    [[nodiscard]] const SplatRun& finished() const { return static_cast<const SplatRun&>(m_recording->finished()); }
    /// After the bombs up to the playhead, or in a very long match on the way there. Valid until `moved`.
    [[nodiscard]] const SplatRun& present() const { return *m_present; }
    [[nodiscard]] const std::vector<int>& teams() const { return m_teams; }

    /// Indices into the bombs of the document's present value.
    [[nodiscard]] std::optional<std::size_t> selectedBomb() const;
    /// The selected one, or else the last to have burst.
    [[nodiscard]] std::optional<std::size_t> bombInFocus() const;

    /// To the next burst (1) or the one before (-1).
    void step(int direction);

Q_SIGNALS:
    /// A new outcome; `moved` follows.
    void replaced();
    void moved();

private:
    void takeOutcome();
    void approach(double time);
    void seek(double time);
    void goToSelection();

    OpenDocument& m_document;
    std::shared_ptr<const Recording> m_recording;
    std::optional<Seeker> m_seeker;
    const SplatRun* m_present = nullptr;
    std::vector<int> m_teams;
    QTimer m_catchingUp;
};

} // namespace playbench::splat
