#include "views/track/timeline_editor.h"

#include "core/track/editing/tempo_edits.h"

#include <QMenu>
#include <QMouseEvent>

namespace playbench::track {
namespace {

constexpr double grabPixels = 6;
constexpr double leastDragPixels = 4;

} // namespace

TimelineEditor::TimelineEditor(TrackSession& session, QMenu& starMenu)
    : TrackTimeline(session), m_tools(session), m_starMenu(starMenu)
{
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

const Hit* TimelineEditor::hitNear(QPointF position) const
{
    const auto hits = m_tools.playback.track().hits();
    const auto later = std::ranges::lower_bound(hits, timeAt(position.x()), {}, &Hit::time);
    const auto distanceTo = [&](const Hit& hit) { return std::abs(xOf(hit.time) - position.x()); };
    const auto nearest = std::ranges::min_element(later - (later == hits.begin() ? 0 : 1),
                                                  later + (later == hits.end() ? 0 : 1), {}, distanceTo);
    return lanes().hits.contains(position) && distanceTo(*nearest) <= grabPixels ? &*nearest : nullptr;
}

QString TimelineEditor::helpAt(QPointF position) const
{
    if (lanes().stars.contains(position)) {
        return tr("Drag to select stars. Right-click for what can be done to them.");
    }
    if (lanes().hits.contains(position)) {
        return tr("Drag a hit to move it. Double-click to add or remove one.");
    }
    if (lanes().tempo.contains(position)) {
        return tr("Double-click to add a tempo change. Drag it sideways to move it, and up or down for its tempo.");
    }
    return tr("Drag to scrub, or with Shift to mark a loop. The wheel zooms.");
}

TimelineEditor::Drag TimelineEditor::beginLoop()
{
    const auto snappedTime = [this](double x) {
        const TempoMap& tempo = m_tools.playback.track().tempo();
        return tempo.timeAt(snapped(tempo, timeAt(x), m_tools.editor.snap()));
    };
    return [this, snappedTime, from = snappedTime(m_pressedAt.x())](QPointF pointer) {
        m_tools.playback.loopBetween(from, snappedTime(pointer.x()));
    };
}

TimelineEditor::Drag TimelineEditor::beginSelection(bool extends)
{
    TrackPlayback& playback = m_tools.playback;
    const auto starAt = [this, &playback](QPointF pointer) { return playback.track().starAt(timeAt(pointer.x())); };
    extends ? playback.extendSelectionTo(starAt(m_pressedAt)) : playback.selectStar(starAt(m_pressedAt));
    return [this, &playback, starAt](QPointF pointer) {
        playback.extendSelectionTo(starAt(pointer));
        playback.playhead().seek(timeAt(pointer.x()));
    };
}

// Each step of a drag starts from the document as it was, so passing over something leaves no mark on it.

TimelineEditor::Drag TimelineEditor::beginHitMove(const Hit& hit)
{
    m_tools.playback.selectStar(hit.star);
    return [this, hit, start = m_tools.document.value()](QPointF pointer) {
        Document moved = start.as<Document>();
        const Tick to = snapped(m_tools.playback.track().tempo(), timeAt(pointer.x()), m_tools.editor.snap());
        if (to == hit.tick || moveHit(moved, hit, to)) {
            m_tools.document.edit(Value::of(std::move(moved)), tr("Move Hit"));
        }
    };
}

TimelineEditor::Drag TimelineEditor::beginTempoDrag()
{
    constexpr double pixelsPerBpm = 3;
    const Value start = m_tools.document.value();
    const double beat = m_tools.playback.track().tempo().beatAt(timeAt(m_pressedAt.x() + grabPixels));
    const auto index = rulingTempoChange(start.as<Document>(), beat);
    m_tools.document.select(index ? itemPath("tempoChanges", *index) : std::string());
    return [this, index, start, isSideways = std::optional<bool>()](QPointF pointer) mutable {
        const QPointF way = pointer - m_pressedAt;
        isSideways = isSideways.value_or(std::abs(way.x()) > std::abs(way.y()));
        Document changed = start.as<Document>();
        if (*isSideways && index) {
            moveTempoChange(changed, *index, timeAt(pointer.x()) - timeAt(m_pressedAt.x()), m_tools.editor.snap());
        } else if (!*isSideways) {
            raiseTempo(changed, index, -std::round(way.y() / pixelsPerBpm));
        }
        m_tools.document.edit(Value::of(std::move(changed)),
                              *isSideways ? tr("Move Tempo Change") : tr("Change Tempo"));
    };
}

void TimelineEditor::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position();
    m_hasMoved = false;
    m_drag = {};
    if (event->button() != Qt::LeftButton) {
        TrackTimeline::mousePressEvent(event);
        return;
    }
    m_tools.document.beginGesture();
    const bool hasShift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (const Hit* hit = hitNear(m_pressedAt)) {
        m_drag = beginHitMove(*hit);
    } else if (lanes().tempo.contains(m_pressedAt)) {
        m_drag = beginTempoDrag();
    } else if (lanes().stars.contains(m_pressedAt)) {
        TrackTimeline::mousePressEvent(event);
        m_drag = beginSelection(hasShift);
    } else if (hasShift) {
        m_drag = beginLoop();
    } else {
        TrackTimeline::mousePressEvent(event);
    }
}

void TimelineEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton) {
        const Qt::CursorShape plain = lanes().tempo.contains(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor;
        setCursor(hitNear(event->position()) != nullptr ? Qt::SizeHorCursor : plain);
        return;
    }
    m_hasMoved = m_hasMoved || (event->position() - m_pressedAt).manhattanLength() >= leastDragPixels;
    if (!m_drag) {
        TrackTimeline::mouseMoveEvent(event);
    } else if (m_hasMoved) {
        m_drag(event->position());
    }
}

void TimelineEditor::mouseReleaseEvent(QMouseEvent* event)
{
    m_drag = {};
    m_tools.document.endGesture();
    if (event->button() == Qt::RightButton && !m_hasMoved && lanesArea().contains(m_pressedAt)) {
        m_tools.playback.includeInSelection(m_tools.playback.track().starAt(timeAt(m_pressedAt.x())));
        m_starMenu.popup(event->globalPosition().toPoint());
    }
}

void TimelineEditor::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPointF position = event->position();
    if (event->button() != Qt::LeftButton) {
        return;
    }
    m_tools.document.endGesture();
    m_drag = [](QPointF /*pointer*/) {};
    if (const Hit* hit = hitNear(position)) {
        m_tools.editor.removeHitAt(*hit);
    } else if (lanes().hits.contains(position)) {
        m_tools.editor.toggleHit(timeAt(position.x()));
    } else if (lanes().tempo.contains(position)) {
        m_tools.editor.addTempoChange(timeAt(position.x()));
    }
}

} // namespace playbench::track
