#include "views/splat/burst_focus.h"

#include "views/common/shown_refresh.h"

namespace playbench::splat {

BurstFocus::BurstFocus(const SplatPlayback& playback, const Thrower& thrower) : m_playback(playback), m_thrower(thrower)
{
    const auto followMove = [this] { follow(false); };
    connect(&playback, &SplatPlayback::replaced, this, [this] { follow(true); });
    connect(&playback, &SplatPlayback::moved, this, followMove);
    connect(&playback.document(), &OpenDocument::selectionChanged, this, followMove);
    connect(&thrower, &Thrower::changed, this, [this] { follow(!isThrown()); });
    follow(true);
}

void BurstFocus::follow(bool isNewOutcome)
{
    auto index = m_playback.bombInFocus();
    // The outcome may not hold the newest bomb yet.
    index = index && *index >= document().bombs.size() ? m_index : index;
    index = index && *index >= document().bombs.size() ? std::nullopt : index;
    if (!isNewOutcome && index == m_index) {
        return;
    }
    m_index = index;
    m_bomb = index ? document().bombs[*index] : m_thrower.next();
    m_bomb.seed = index ? document().seedOfBomb(*index) : m_bomb.seed;
    m_stamps = makeBurst(document(), *m_bomb.seed, m_bomb.radius);
    m_selectedStamp.reset();
    Q_EMIT changed();
}

void BurstFocus::selectStamp(std::optional<int> stamp)
{
    if (std::exchange(m_selectedStamp, stamp) != stamp) {
        Q_EMIT stampSelected();
    }
}

void BurstFocus::whileShown(QWidget& widget, const std::function<void()>& refresh) const
{
    playbench::whileShown(widget, refresh)->on(this, &BurstFocus::changed);
}

} // namespace playbench::splat
