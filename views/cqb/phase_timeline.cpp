#include "views/cqb/phase_timeline.h"

#include "views/common/painting.h"
#include "views/common/theme.h"
#include "views/cqb/action_art.h"
#include "views/cqb/wording.h"

namespace playbench::cqb {
namespace {

constexpr int laneNameWidth = 64;
constexpr int laneCount = largestSquad + 1;
constexpr std::size_t mostMarks = 5000;

QColor phaseColour(Phase phase)
{
    switch (phase) {
    case Phase::Open:
        return theme().orange;
    case Phase::Penetrate:
    case Phase::Pie:
    case Phase::Peek:
    case Phase::Junction:
        return theme().sky;
    case Phase::Flashbang:
        return theme().yellow;
    case Phase::Enter:
        return theme().vermilion;
    case Phase::Search:
        return theme().green;
    case Phase::Arrest:
        return theme().pink;
    case Phase::Down:
    case Phase::Cover:
    case Phase::Guard:
    case Phase::Hold:
        return theme().disabledText;
    default:
        return theme().mutedText;
    }
}

/// Invalid for an event that gets no mark.
QColor markColour(const Simulation& run, const Event& event)
{
    switch (event.type) {
    case EventType::Shot:
        return colourOf(run, event.actor);
    case EventType::Open:
        return theme().orange;
    case EventType::Bang:
        return theme().yellow;
    case EventType::Surrender:
    case EventType::Arrest:
        return theme().pink;
    case EventType::Down:
        return theme().text;
    case EventType::Blocked:
    case EventType::Violation:
        return theme().error;
    default:
        return {};
    }
}

} // namespace

PhaseTimeline::PhaseTimeline(Debugger& debugger)
    : Timeline(debugger.playback().document().playhead(), laneNameWidth),
      m_debugger(debugger),
      m_playback(debugger.playback())
{
    readRun();
    connect(&m_playback, &Playback::runChanged, this, &PhaseTimeline::readRun);
    connect(&debugger, &Debugger::historyChanged, this, [this] { update(); });
}

QSize PhaseTimeline::sizeHint() const
{
    return {400, rulerHeight + (laneCount * (fontMetrics().height() + 9))};
}

void PhaseTimeline::readRun()
{
    const Simulation& run = m_playback.finished();
    std::array<std::optional<std::size_t>, largestSquad> lastSpell;
    m_spells.clear();
    m_marks.clear();
    for (const Event& event : run.events()) {
        if (event.type == EventType::Phase) {
            if (const auto last = std::exchange(lastSpell[event.actor], m_spells.size())) {
                m_spells[*last].endTick = event.tick;
            }
            m_spells.push_back({event.actor, event.detailAs<Phase>(), event.tick, run.tick()});
        } else if (markColour(run, event).isValid() && (event.type != EventType::Shot || m_marks.size() < mostMarks)) {
            m_marks.push_back(event);
        }
    }
    std::erase_if(m_spells, [](const Spell& spell) { return spell.phase == Phase::Idle; });
    update();
}

QRectF PhaseTimeline::laneRect(int lane) const
{
    const QRectF area = lanesArea();
    const double height = area.height() / laneCount;
    return {area.left(), area.top() + (lane * height) + 2, area.width(), height - 3};
}

QRectF PhaseTimeline::boxOf(const Spell& spell) const
{
    QRectF box = laneRect(spell.member);
    box.setLeft(xOf(toSeconds(spell.firstTick)));
    box.setRight(std::max(box.left() + 0.5, xOf(toSeconds(spell.endTick)) - 1));
    return box;
}

void PhaseTimeline::paintLanes(QPainter& painter, const QRectF& area)
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_spells.empty() && m_marks.empty()) {
        painter.drawText(area, Qt::AlignCenter, tr("Click a door to give the squad an order."));
    }
    for (const Spell& spell : m_spells) {
        const QRectF box = boxOf(spell) & area;
        if (box.isEmpty()) {
            continue;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(phaseColour(spell.phase));
        painter.drawRoundedRect(box, 2, 2);
        if (const QString label = labelOf(spell.phase);
            painter.fontMetrics().horizontalAdvance(label) + 4 < box.width()) {
            painter.setPen(inkOn(phaseColour(spell.phase)));
            painter.drawText(box, Qt::AlignCenter, label);
        }
    }
    for (const Event& mark : m_marks) {
        paintMark(painter, mark);
    }
    if (const auto parting = m_debugger.parting()) {
        const double x = xOf(toSeconds(*parting));
        painter.setPen(QPen(theme().yellow, 1.5, Qt::DashLine));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    }
}

void PhaseTimeline::paintMark(QPainter& painter, const Event& mark) const
{
    const QPointF centre(xOf(toSeconds(mark.tick)), laneRect(largestSquad).center().y());
    painter.setPen(Qt::NoPen);
    painter.setBrush(markColour(m_playback.finished(), mark));
    if (mark.type == EventType::Shot) {
        painter.drawRect(QRectF(centre - QPointF(0.75, 6), QSizeF(1.5, 12)));
    } else if (mark.type == EventType::Violation || mark.type == EventType::Blocked) {
        painter.drawPolygon(QPolygonF({{0, -7}, {7, 6}, {-7, 6}}).translated(centre));
    } else {
        painter.drawEllipse(centre, 4, 4);
    }
}

void PhaseTimeline::paintGutter(QPainter& painter, const QRectF& area)
{
    const Document& document = m_playback.finished().document();
    const auto paintName = [&](int lane, const QString& name) {
        const QRectF box(area.left() + 8, laneRect(lane).top(), area.width() - 10, laneRect(lane).height());
        painter.drawText(box, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(name, Qt::ElideRight, qRound(box.width())));
    };
    paintName(largestSquad, tr("Events"));
    for (int member = 0; member < std::ssize(document.squad); ++member) {
        painter.setPen(legible(colourOf(m_playback.finished(), member)));
        paintName(member, toQString(document.nameOf(member)));
    }
}

QString PhaseTimeline::helpAt(QPointF position) const
{
    constexpr double markReach = 5;
    constexpr int mostLines = 8;
    QStringList lines;
    for (const Spell& spell : m_spells) {
        if (boxOf(spell).contains(position)) {
            lines << tr("%1, from %2 to %3")
                         .arg(labelOf(spell.phase), clockText(toSeconds(spell.firstTick)),
                              clockText(toSeconds(spell.endTick)));
        }
    }
    for (const Event& mark : m_marks) {
        if (position.y() >= laneRect(largestSquad).top() &&
            std::abs(xOf(toSeconds(mark.tick)) - position.x()) < markReach) {
            lines << tr("%1 %2: %3")
                         .arg(clockText(toSeconds(mark.tick)), toQString(m_playback.finished().nameOf(mark.actor)),
                              mark.type == EventType::Violation ? labelOf(mark.detailAs<Violation>())
                                                                : labelOf(mark.type));
        }
    }
    return lines.mid(0, mostLines).join('\n');
}

} // namespace playbench::cqb
