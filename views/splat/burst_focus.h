#pragma once

#include "views/splat/thrower.h"

namespace playbench::splat {

/// The burst that the studies show: the selected bomb's, else the last to have burst, else the one in hand.
class BurstFocus : public QObject {
    Q_OBJECT

public:
    BurstFocus(const SplatPlayback& playback, const Thrower& thrower);

    [[nodiscard]] const SplatPlayback& playback() const { return m_playback; }
    /// That of the latest outcome.
    [[nodiscard]] const Document& document() const { return m_playback.finished().document(); }
    /// Its seed is set.
    [[nodiscard]] const Bomb& bomb() const { return m_bomb; }
    [[nodiscard]] bool isThrown() const { return m_index.has_value(); }
    [[nodiscard]] const std::vector<Stamp>& stamps() const { return m_stamps; }

    [[nodiscard]] std::optional<int> selectedStamp() const { return m_selectedStamp; }
    void selectStamp(std::optional<int> stamp);

    /// Calls `refresh` for every change, but while the widget is hidden only once it shows.
    void whileShown(QWidget& widget, const std::function<void()>& refresh) const;

Q_SIGNALS:
    void changed();
    void stampSelected();

private:
    void follow(bool isNewOutcome);

    const SplatPlayback& m_playback;
    const Thrower& m_thrower;
    std::optional<std::size_t> m_index;
    Bomb m_bomb;
    std::vector<Stamp> m_stamps;
    std::optional<int> m_selectedStamp;
};

} // namespace playbench::splat
