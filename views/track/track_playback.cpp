#include "views/track/track_playback.h"

#include "core/track/track_lab.h"

namespace playbench::track {
namespace {

/// Lets the last hit be judged and its flash fade.
constexpr double secondsAfterLastHit = 0.5;
constexpr std::size_t endlessStarsAhead = 48;

} // namespace

TrackPlayback::TrackPlayback(OpenDocument& document) : m_document(document)
{
    takeOutcome();
    document.playhead().seek(document.playhead().start());
    connect(&document, &OpenDocument::outcomeChanged, this, &TrackPlayback::takeOutcome);
    connect(&document, &OpenDocument::selectionChanged, this, &TrackPlayback::changed);
    connect(&document.playhead(), &Playhead::moved, this, &TrackPlayback::followPlayhead);
    connect(&document.playhead(), &Playhead::jumped, this, [this] { m_judge.reset(); });
    connect(&document.playhead(), &Playhead::playingChanged, this, &TrackPlayback::changed);
}

void TrackPlayback::takeOutcome()
{
    m_judge.reset();
    m_grown.reset();
    m_constellation = constellationOf(m_document.outcome().finished());
    m_document.playhead().setRange(track().startTime(), track().endTime() + secondsAfterLastHit);
    Q_EMIT changed();
}

void TrackPlayback::followPlayhead(double time)
{
    const bool nearsEnd = track().starAt(time) + endlessStarsAhead > track().stars().size();
    if (nearsEnd && constellation().document.endless && m_document.playhead().isPlaying()) {
        extendEndlessTrack();
    }
    if (m_judge) {
        m_judge->advanceTo(time);
    }
    Q_EMIT changed();
}

void TrackPlayback::extendEndlessTrack()
{
    if (!m_grown) {
        m_grown = std::make_unique<Constellation>(m_constellation->document);
        if (m_judge) {
            m_judge->continueOn(m_grown->track);
        }
    }
    m_grown->extend(2 * endlessStarsAhead);
    m_document.playhead().setRange(track().startTime(), track().endTime() + secondsAfterLastHit);
}

std::optional<std::size_t> TrackPlayback::selectedStar() const
{
    auto star = itemIndex("stars", m_document.selection());
    const auto& edits = m_document.value().as<Document>().edits;
    if (const auto edit = itemIndex("edits", m_document.selection()); edit && *edit < edits.size()) {
        star = edits[*edit].star;
    }
    return star && *star < track().stars().size() ? star : std::nullopt;
}

void TrackPlayback::selectStar(std::size_t star)
{
    const auto edit = m_document.value().as<Document>().editOf(static_cast<int>(star));
    m_document.select(edit ? itemPath("edits", *edit) : itemPath("stars", star));
}

void TrackPlayback::press()
{
    if (!m_document.playhead().isPlaying()) {
        return;
    }
    const double now = m_document.playhead().liveTime();
    if (!m_judge) {
        const JudgeSettings& settings = constellation().document.judge;
        m_judge.emplace(track(), settings, now - (settings.good / 1000));
    }
    m_judge->press(now);
}

void TrackPlayback::release()
{
    if (m_judge && m_document.playhead().isPlaying()) {
        m_judge->release(m_document.playhead().liveTime());
    }
}

} // namespace playbench::track
