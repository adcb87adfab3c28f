#include "views/track/track_view.h"

#include "core/base/json_writer.h"
#include "core/track/track_lab.h"
#include "views/common/text.h"
#include "views/track/constellation_stage.h"
#include "views/track/track_timeline.h"
#include "views/track/track_tools.h"

#include <QDate>

namespace playbench::track {
namespace {

QString summaryOf(const StarEdit& edit)
{
    QStringList parts;
    if (edit.ring) {
        parts.append(coreText(choiceOf(*edit.ring).label));
    }
    if (edit.kind) {
        parts.append(coreText(choiceOf(*edit.kind).label));
    }
    if (edit.sweep) {
        parts.append(TrackView::tr("%1°").arg(*edit.sweep));
    }
    if (edit.rest > 0) {
        parts.append(TrackView::tr("rest %L1").arg(edit.rest));
    }
    return parts.join(", ");
}

} // namespace

TrackView::TrackView(OpenDocument& document, Commands& commands)
    : m_document(document), m_commands(commands), m_playback(document)
{
}

LabView::Panels TrackView::createPanels()
{
    QAction* follow =
        m_commands.add({"track.follow", tr("Follow the Satellite"), "camera-video", Qt::Key_C, true}, [] {});
    follow->setChecked(true);
    auto* stage = new ConstellationStage(m_playback, *follow);
    QAction* fit = m_commands.add({"track.fit", tr("Show the Whole Track"), "arrows-fullscreen", Qt::Key_0},
                                  [stage] { stage->showWholeTrack(); });
    QAction* edit =
        m_commands.add({"track.editStar", tr("Edit This Star"), "pencil", Qt::Key_E}, [this] { editStarInFocus(); });
    m_commands.add({"track.daily", tr("Make It Today's Daily"), "calendar-event"},
                   [this] { m_document.set("daily", QDate::currentDate().toString(Qt::ISODate).toStdString()); });
    return {.stage = stage,
            .tools = new TrackTools(m_playback, {edit}),
            .timeline = new TrackTimeline(m_playback),
            .transport = {follow, fit},
            .sideShare = 18};
}

QString TrackView::headline() const
{
    const Value value = m_document.outcome().finished().metrics();
    const auto& metrics = value.as<Metrics>();
    return tr("%L1 stars · %L2 hits in %3 · %L4 clashing")
        .arg(metrics.stars)
        .arg(metrics.hits)
        .arg(clockText(metrics.duration, 0))
        .arg(metrics.clashes);
}

void TrackView::step(int direction)
{
    const Track& track = m_playback.track();
    std::size_t star = track.starAt(m_playback.time());
    if (direction > 0) {
        star = std::min(star + 1, track.stars().size() - 1);
    } else if (star > 0 && m_playback.time() == track.arrivalTime(star)) {
        --star;
    }
    m_document.playhead().seek(track.arrivalTime(star));
    m_playback.selectStar(star);
}

LabView::ItemText TrackView::describeItem(std::string_view list, std::size_t index) const
{
    const auto& document = m_document.value().as<Document>();
    if (list == "edits") {
        return {tr("Star %1").arg(document.edits[index].star), summaryOf(document.edits[index])};
    }
    return {tr("Beat %L1").arg(document.tempoChanges[index].beat), tr("%L1 BPM").arg(document.tempoChanges[index].bpm)};
}

std::string TrackView::newItem(std::string_view list) const
{
    if (list == "edits") {
        return toJson(Value::of(StarEdit{.star = static_cast<int>(m_playback.starInFocus())}));
    }
    const TempoMap& tempo = m_playback.track().tempo();
    const double beat = std::max(0.0, std::round(tempo.beatAt(m_playback.time())));
    return toJson(Value::of(TempoChange{beat, std::round(tempo.pointAt(toTicks(beat)).bpm)}));
}

void TrackView::editStarInFocus()
{
    m_playback.selectStar(m_playback.starInFocus());
    if (!itemIndex("edits", m_document.selection())) {
        m_document.appendItem("edits", newItem("edits"));
    }
}

} // namespace playbench::track
