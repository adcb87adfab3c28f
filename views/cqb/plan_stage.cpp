#include "views/cqb/plan_stage.h"

#include "core/cqb/findings.h"
#include "views/common/theme.h"
#include "views/cqb/action_art.h"
#include "views/cqb/captions.h"
#include "views/cqb/order_menu.h"
#include "views/cqb/plan_art.h"
#include "views/cqb/wording.h"

namespace playbench::cqb {
namespace {

/// Free tiles round the plan while the room tool is in hand.
constexpr double marginForNewRooms = 3 * tileSize;
constexpr double shareForTheHint = 0.06;

Int2 tileUnder(QPointF world)
{
    return tileOf(glm::clamp(toVec(world), -largestMapSide * tileSize, 2 * largestMapSide * tileSize));
}

} // namespace

PlanStage::PlanStage(Debugger& debugger, AreaSelection& area, const ToolBox& tools, Layers layers)
    : Canvas({.leastScale = 0.01, .mostScale = 8, .cellSize = tileSize}),
      m_debugger(debugger),
      m_playback(debugger.playback()),
      m_area(area),
      m_tools(tools),
      m_layers(layers)
{
    setAccessibleName(tr("Floor plan"));
    const auto repaint = [this] { update(); };
    connect(&m_playback, &Playback::changed, this, repaint);
    connect(&debugger, &Debugger::historyChanged, this, repaint);
    connect(&area, &AreaSelection::changed, this, repaint);
    connect(&m_playback.document(), &OpenDocument::selectionChanged, this, &PlanStage::showSelectedTile);
    connect(&tools, &ToolBox::toolChosen, this, &PlanStage::takeUpTool);
    for (QAction* layer : {layers.cones, layers.seen, layers.ways, layers.sight}) {
        connect(layer, &QAction::toggled, this, repaint);
    }
    showWholePlan();
}

void PlanStage::showWholePlan()
{
    const double margin = m_tools.work<RoomTool>() ? marginForNewRooms : 0;
    const QRectF plan = boundsOf(*m_playback.moment().sharedPlan());
    fit(plan.adjusted(-margin, -margin, margin, margin + (plan.height() * shareForTheHint)));
}

void PlanStage::takeUpTool()
{
    m_drag.reset();
    if (!m_tools.work<AreaTool>() && (m_area.region() || m_area.floating())) {
        m_playback.document().select({});
    }
    setCursor(m_tools.work<SelectTool>() ? Qt::ArrowCursor : Qt::CrossCursor);
    if (!m_tools.work<SelectTool>() && !m_tools.work<PathTool>()) {
        m_playback.goToTick(0);
    }
    if (m_tools.work<RoomTool>() && visibleWorld().contains(boundsOf(*m_playback.moment().sharedPlan()))) {
        showWholePlan();
    }
    update();
}

void PlanStage::paintWorld(QPainter& painter)
{
    const Simulation& moment = m_playback.moment();
    paintPlan(painter, moment, visibleWorld(), m_layers.seen->isChecked());
    paintGrid(painter, visibleWorld());
    if (m_layers.cones->isChecked()) {
        paintCones(painter, moment);
    }
    if (m_layers.ways->isChecked() && moment.tick() > 0) {
        paintWays(painter, moment);
    } else if (m_layers.ways->isChecked() && m_playback.document().isOutcomeCurrent()) {
        paintForecast(painter, m_playback.finished());
    }
    if (m_layers.sight->isChecked() && m_pointer) {
        paintSightFrom(painter, moment.world().terrain(), *m_pointer);
    }
    if (const History* ghost = m_debugger.ghost()) {
        paintGhost(painter, *ghost, moment.tick(), moment.world().bodyRadius());
    }
    paintActors(painter, moment);
    paintSelection(painter);
    paintPointer(painter);
}

void PlanStage::showSelectedTile()
{
    const auto tile = tileInPath(m_playback.document().selection());
    const auto actor = m_playback.selectedActor();
    if (tile || actor) {
        const QPointF place = toPoint(tile ? centreOf(*tile) : m_playback.moment().world().actors()[*actor].position);
        if (!visibleWorld().contains(place)) {
            lookAt(place);
        }
    }
}

void PlanStage::paintSelection(QPainter& painter) const
{
    const Simulation& moment = m_playback.moment();
    const std::string& selection = m_playback.document().selection();
    const Document& shown = moment.document();
    painter.setPen(QPen(theme().text, 1.2));
    painter.setBrush(Qt::NoBrush);
    if (const auto actor = m_playback.selectedActor()) {
        const double radius = moment.world().bodyRadius() + 4;
        painter.drawEllipse(toPoint(moment.world().actors()[*actor].position), radius, radius);
    } else if (const auto& region = m_area.region()) {
        painter.fillRect(rectOf(region->low, region->high), withAlpha(theme().accent, 0.15));
        paintMarquee(painter, rectOf(region->low, region->high));
    } else if (const auto tile = tileInPath(selection)) {
        painter.fillRect(rectOf(*tile, *tile), withAlpha(theme().warning, 0.6));
    } else if (const auto door = itemIndex("doors", selection); door && *door < shown.doors.size()) {
        paintMarquee(painter, rectOf(shown.doors[*door].at, shown.doors[*door].at));
    } else if (const auto index = itemIndex("orders", selection); index && *index < shown.orders.size()) {
        if (const Order& order = shown.orders[*index]; order.task == Task::Move && order.to) {
            std::vector<Vec2> places = order.via;
            places.push_back(*order.to);
            paintDrawnPath(painter, toPixels(places.front()), places, memberColour(shown.memberFor(order).value_or(0)));
        }
    }
}

void PlanStage::paintPointer(QPainter& painter) const
{
    if (!m_pointer) {
        return;
    }
    const FloorPlan& plan = *m_playback.moment().sharedPlan();
    QPen outline(theme().accent, 1.5);
    outline.setCosmetic(true);
    painter.setPen(outline);
    painter.setBrush(withAlpha(theme().accent, 0.2));
    if (m_drag) {
        m_drag->paint(painter);
    } else if (const auto& clip = m_area.floating()) {
        paintClip(painter, *clip, regionUnder(*clip, *m_pointer).low);
    } else if (!m_tools.work<SelectTool>()) {
        painter.drawRect(rectOf(*m_pointer, *m_pointer));
    } else if (const int door = plan.doorAt(*m_pointer); door != FloorPlan::none) {
        painter.drawRect(rectOf(plan.doors()[door].low, plan.doors()[door].high));
    }
}

void PlanStage::paintOverlay(QPainter& painter)
{
    painter.save();
    paintCaptions(painter, *this, m_playback.moment(), m_playback.document().selection());
    painter.restore();
    painter.setPen(theme().mutedText);
    const QRect head = rect().adjusted(10, 6, -10, 0);
    if (m_pointer) {
        const auto size = m_drag ? m_drag->size() : std::nullopt;
        painter.drawText(head, Qt::AlignRight,
                         size ? tr("%1 × %2 tiles").arg(size->x).arg(size->y) : Wording::place(Vec2(*m_pointer)));
    }
    if (m_debugger.hasGhost()) {
        painter.drawText(head, Qt::AlignLeft, tr("Ghost: %1").arg(Wording::outcome(m_debugger.ghostMetrics())));
    }
    if (m_playback.moment().tick() == 0 || m_tools.work<PathTool>()) {
        paintHint(painter, m_tools.hint());
    }
}

std::optional<int> PlanStage::actorUnder(QPointF world) const
{
    const World& bodies = m_playback.moment().world();
    for (int actor = 0; actor < std::ssize(bodies.actors()); ++actor) {
        if (isWithin(toVec(world), bodies.actors()[actor].position, bodies.bodyRadius() + 4)) {
            return actor;
        }
    }
    return std::nullopt;
}

bool PlanStage::pressed(QPointF world, Qt::KeyboardModifiers /*modifiers*/)
{
    m_pointer = tileUnder(world);
    m_playback.document().beginGesture();
    const PlanDrag::Bench bench{m_playback, m_area, [this](const auto& change) { return editMap(change); }};
    m_drag = beginDrag(bench, m_tools, *m_pointer, actorUnder(world));
    if (!m_drag) {
        m_playback.document().endGesture();
    } else if (m_tools.work<SelectTool>() && m_playback.moment().tick() > 0 &&
               actorUnder(world) < m_playback.moment().world().squadSize()) {
        Q_EMIT m_debugger.explanationWanted();
    }
    update();
    return m_drag != nullptr;
}

void PlanStage::dragged(QPointF world)
{
    m_pointer = tileUnder(world);
    if (m_drag) {
        m_drag->dragTo(*m_pointer);
    }
    update();
}

void PlanStage::released(QPointF world)
{
    if (const std::unique_ptr<PlanDrag> drag = std::move(m_drag)) {
        drag->dragTo(tileUnder(world));
        drag->finish();
    }
    m_playback.document().endGesture();
    update();
}

void PlanStage::clicked(QPointF world)
{
    if (m_playback.moment().sharedPlan()->at(tileUnder(world)) == Tile::Door) {
        menuRequested(world, mapToGlobal(toScreen(world).toPoint()));
    } else {
        m_playback.document().select({});
    }
}

void PlanStage::hovered(QPointF world)
{
    if (m_tools.work<SelectTool>()) {
        const bool isOnDoor = m_playback.moment().sharedPlan()->at(tileUnder(world)) == Tile::Door;
        setCursor(actorUnder(world) || isOnDoor ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
    if (std::exchange(m_pointer, tileUnder(world)) != tileUnder(world)) {
        update();
    }
}

void PlanStage::menuRequested(QPointF world, QPoint global)
{
    (new OrderMenu(m_playback, tileUnder(world), this))->popup(global);
}

void PlanStage::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
}

Int2 PlanStage::editMap(const std::function<Int2(Document&)>& change)
{
    Int2 shift(0);
    m_playback.document().change<Document>(m_tools.tool().undoLabel, [&](Document& next) { shift = change(next); });
    lookAt(centre() + toPoint(Vec2(shift) * tileSize));
    m_pointer = m_pointer.value_or(Int2()) + shift;
    return shift;
}

} // namespace playbench::cqb
