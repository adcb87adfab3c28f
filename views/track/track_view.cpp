#include "views/track/track_view.h"

#include "core/base/json_writer.h"
#include "core/track/track_lab.h"
#include "views/common/label_of.h"
#include "views/common/panel_parts.h"
#include "views/common/text.h"
#include "views/track/constellation_stage.h"
#include "views/track/playtest_panel.h"
#include "views/track/quick_fixes.h"
#include "views/track/song_panel.h"
#include "views/track/timeline_editor.h"
#include "views/track/track_commands.h"
#include "views/track/track_plots.h"
#include "views/track/track_tools.h"

#include <QMenu>
#include <QTabWidget>

namespace playbench::track {
namespace {

QString summaryOf(const StarEdit& edit)
{
    QStringList parts;
    if (edit.ring) {
        parts.append(labelOf(*edit.ring));
    }
    if (edit.kind) {
        parts.append(labelOf(*edit.kind));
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

LabView::Panels TrackView::createPanels()
{
    QAction* follow =
        m_commands.add({"track.follow", tr("Follow the Satellite"), "camera-video", Qt::Key_C, true}, [] {});
    follow->setChecked(true);
    auto* stage = new ConstellationStage(m_session, *follow);
    QAction* fit = m_commands.add({"track.fit", tr("Show the Whole Track"), "arrows-fullscreen", Qt::Key_0},
                                  [stage] { stage->showWholeTrack(); });
    auto* songPanel = new SongPanel(m_session, m_commands);
    QMenu* starMenu = TrackCommands(m_session, m_commands, *stage).starMenu();
    connect(stage, &ConstellationStage::starMenuRequested, starMenu,
            [starMenu](QPoint global) { starMenu->popup(global); });

    auto* playtestPanel = new PlaytestPanel(m_session, m_commands);
    connect(&m_session.playtest, &Playtest::modeChanged, playtestPanel, [this, playtestPanel, follow] {
        const Playtest::Mode mode = m_session.playtest.mode();
        follow->setChecked(follow->isChecked() || mode != Playtest::Mode::Off);
        if (mode == Playtest::Mode::Player || mode == Playtest::Mode::Autoplay) {
            raiseTab(*playtestPanel);
        }
    });
    std::vector<SidePanel> side{
        {tr("Plots"), new TrackPlots(m_session.playback)}, {tr("Song"), songPanel}, {tr("Playtest"), playtestPanel}};
    if (!m_session.document.value().as<Document>().song.file.empty()) {
        std::swap(side[0], side[1]);
    }
    return {.stage = stage,
            .tools = new TrackTools(m_session, m_commands),
            .timeline = new TimelineEditor(m_session, *starMenu),
            .side = side,
            .transport = {m_commands.find("track.playtest"), m_commands.find("track.tapIn"),
                          m_commands.find("loop.toggle"), m_commands.find("track.metronome"), follow, fit},
            .sideShare = 33};
}

QString TrackView::headline() const
{
    const Value value = m_session.document.outcome().finished().metrics();
    const auto& metrics = value.as<Metrics>();
    return tr("%L1 stars · %L2 hits in %3 · difficulty %L4 · %L5 clashing")
        .arg(metrics.stars)
        .arg(metrics.hits)
        .arg(clockText(metrics.duration, 0))
        .arg(metrics.difficulty, 0, 'f', 1)
        .arg(metrics.clashes);
}

void TrackView::step(int direction)
{
    TrackPlayback& playback = m_session.playback;
    const Track& track = playback.track();
    std::size_t star = track.starAt(playback.time());
    if (direction > 0 && playback.time() >= track.startTime()) {
        star = std::min(star + 1, track.stars().size() - 1);
    } else if (star > 0 && playback.time() == track.arrivalTime(star)) {
        --star;
    }
    playback.playhead().seek(track.arrivalTime(star));
    playback.selectStar(star);
}

LabView::ItemText TrackView::describeItem(std::string_view list, std::size_t index) const
{
    const auto& document = m_session.document.value().as<Document>();
    if (list == "edits") {
        return {tr("Star %1").arg(document.edits[index].star), summaryOf(document.edits[index])};
    }
    if (list == "locks") {
        const LockedStar& lock = document.locks[index];
        return {tr("Beat %L1").arg(lock.beat),
                summaryOf({0, lock.ring, lock.kind == Kind::Normal ? std::nullopt : std::optional(lock.kind),
                           lock.sweep, lock.rest})};
    }
    return {tr("Beat %L1").arg(document.tempoChanges[index].beat), tr("%L1 BPM").arg(document.tempoChanges[index].bpm)};
}

std::string TrackView::newItem(std::string_view list) const
{
    const TrackPlayback& playback = m_session.playback;
    const std::size_t star = playback.starsInFocus().first;
    if (list == "edits") {
        return toJson(Value::of(StarEdit{.star = static_cast<int>(star)}));
    }
    if (list == "locks") {
        return toJson(Value::of(copyStars(playback.constellation().document, {star, star + 1}).front()));
    }
    return toJson(Value::of(m_session.editor.tempoChangeAt(playback.time())));
}

std::vector<LabView::QuickFix> TrackView::fixesFor(const Finding& finding)
{
    return quickFixesFor(finding, m_session, m_commands);
}

bool TrackView::canDeleteSelection() const
{
    return itemIndex("stars", m_session.document.selection()).has_value();
}

} // namespace playbench::track
