#include "views/track/track_playback.h"

#include "core/track/track_lab.h"

namespace playbench::track {

TrackPlayback::TrackPlayback(OpenDocument& document, const LoadedSong& song) : m_document(document), m_song(song)
{
    takeOutcome();
    playhead().seek(playhead().start());
    connect(&document, &OpenDocument::outcomeChanged, this, &TrackPlayback::takeOutcome);
    connect(&document, &OpenDocument::selectionChanged, this, [this] {
        m_anchoredPath = m_anchoredPath == m_document.selection() ? m_anchoredPath : std::string();
        Q_EMIT changed();
    });
    connect(&song, &LoadedSong::changed, this, &TrackPlayback::updateRange);
    connect(&playhead(), &Playhead::moved, this, [this] {
        growAheadOfPlay();
        Q_EMIT changed();
    });
    connect(&playhead(), &Playhead::playingChanged, this, &TrackPlayback::changed);
    connect(&playhead(), &Playhead::courseChanged, this, &TrackPlayback::changed);
}

void TrackPlayback::takeOutcome()
{
    // Whoever still points into the old one hears of the change before it goes.
    const auto old = std::exchange(m_constellation, constellationOf(m_document.outcome().finished()));
    Q_EMIT trackChanged();
    growAheadOfPlay();
    updateRange();
}

void TrackPlayback::widenRange(std::vector<double> times)
{
    m_extraTimes = std::move(times);
    updateRange();
}

void TrackPlayback::updateRange()
{
    // Lets the last hit be judged and its flash fade.
    constexpr double secondsAfterLastHit = 0.5;
    std::vector times = m_extraTimes;
    times.insert(times.end(), {track().startTime(), track().endTime() + secondsAfterLastHit});
    if (const SongLink& link = constellation().document.song; !link.file.empty()) {
        times.insert(times.end(), {0, m_song.current() ? m_song.current()->song.seconds() : link.seconds});
    }
    playhead().setRange(std::ranges::min(times), std::ranges::max(times));
    Q_EMIT changed();
}

void TrackPlayback::loopBetween(double one, double other) const
{
    constexpr double shortestLoop = 0.1;
    const Playhead::Loop loop{std::max(std::min(one, other), playhead().start()),
                              std::min(std::max(one, other), playhead().end())};
    playhead().setLoop(loop.to - loop.from >= shortestLoop ? std::optional(loop) : std::nullopt);
}

/// The sound card's thread may be reading the present track, so a longer one takes its place.
void TrackPlayback::growAheadOfPlay()
{
    if (auto longer = playhead().isPlaying() ? constellation().grownAheadOf(time()) : nullptr) {
        m_constellation = std::move(longer);
        Q_EMIT trackGrew();
        updateRange();
    }
}

std::optional<std::size_t> TrackPlayback::selectedStar() const
{
    const auto& document = m_document.value().as<Document>();
    auto star = itemIndex("stars", m_document.selection());
    if (const auto edit = itemIndex("edits", m_document.selection()); edit && *edit < document.edits.size()) {
        star = document.edits[*edit].star;
    } else if (const auto lock = itemIndex("locks", m_document.selection()); lock && *lock < document.locks.size()) {
        star = std::ranges::lower_bound(track().stars(), toTicks(document.locks[*lock].beat), {}, &Star::arrive) -
               track().stars().begin();
    }
    return star && *star < track().stars().size() ? star : std::nullopt;
}

std::optional<StarRange> TrackPlayback::selectedStars() const
{
    const auto star = selectedStar();
    if (!star) {
        return std::nullopt;
    }
    const std::size_t anchor = m_anchoredPath.empty() ? *star : std::min(m_anchor, track().stars().size() - 1);
    return StarRange{std::min(anchor, *star), std::max(anchor, *star) + 1};
}

StarRange TrackPlayback::starsInFocus() const
{
    const std::size_t current = track().starAt(time());
    return selectedStars().value_or(StarRange{current, current + 1});
}

void TrackPlayback::selectStars(std::size_t anchor, std::size_t star)
{
    m_anchor = anchor;
    m_anchoredPath = itemPath("stars", star);
    m_document.select(m_anchoredPath);
    Q_EMIT changed();
}

void TrackPlayback::selectInNextTrack(Tick from, Tick to)
{
    const auto select = [this, from, to] {
        const auto stars = track().stars();
        const auto launchedBefore = [&](Tick tick) {
            return static_cast<std::size_t>(std::ranges::lower_bound(stars, tick, {}, &Star::launch) - stars.begin());
        };
        const std::size_t first = std::min(launchedBefore(from), stars.size() - 1);
        selectStars(first, std::min(std::max(launchedBefore(to + 1), first + 2), stars.size()) - 1);
    };
    connect(this, &TrackPlayback::trackChanged, this, select, Qt::SingleShotConnection);
}

void TrackPlayback::includeInSelection(std::size_t star)
{
    if (!selectedStars().value_or(StarRange()).contains(star)) {
        selectStar(star);
    }
}

void TrackPlayback::extendSelectionTo(std::size_t star)
{
    selectStars(m_anchoredPath.empty() ? selectedStar().value_or(star) : m_anchor, star);
}

} // namespace playbench::track
