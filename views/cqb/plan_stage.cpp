#include "views/cqb/plan_stage.h"

#include "views/common/theme.h"
#include "views/cqb/action_art.h"
#include "views/cqb/captions.h"
#include "views/cqb/order_menu.h"
#include "views/cqb/plan_art.h"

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

PlanStage::PlanStage(Playback& playback, const ToolBox& tools, Layers layers)
    : Canvas({.leastScale = 0.01, .mostScale = 8}), m_playback(playback), m_tools(tools), m_layers(layers)
{
    setAccessibleName(tr("Floor plan"));
    const auto repaint = [this] { update(); };
    connect(&playback, &Playback::changed, this, repaint);
    connect(&tools, &ToolBox::toolChosen, this, &PlanStage::takeUpTool);
    for (QAction* layer : {layers.cones, layers.seen, layers.ways}) {
        connect(layer, &QAction::toggled, this, repaint);
    }
    showWholePlan();
}

void PlanStage::showWholePlan()
{
    const double margin = work<RoomTool>() ? marginForNewRooms : 0;
    const QRectF plan = boundsOf(*m_playback.moment().sharedPlan());
    fit(plan.adjusted(-margin, -margin, margin, margin + (plan.height() * shareForTheHint)));
}

void PlanStage::takeUpTool()
{
    m_anchor.reset();
    m_carried.reset();
    setCursor(work<SelectTool>() ? Qt::ArrowCursor : Qt::CrossCursor);
    if (!work<SelectTool>()) {
        m_playback.goToTick(0);
    }
    if (work<RoomTool>() && visibleWorld().contains(boundsOf(*m_playback.moment().sharedPlan()))) {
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
    paintActors(painter, moment);
    if (const auto actor = m_playback.selectedActor()) {
        const double radius = moment.world().bodyRadius() + 4;
        painter.setPen(QPen(theme().text, 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(toPoint(moment.world().actors()[*actor].position), radius, radius);
    }
    paintPointer(painter);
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
    if (work<RoomTool>()) {
        const QRectF floor = rectOf(m_anchor.value_or(*m_pointer), *m_pointer);
        painter.drawRect(floor);
        outline.setStyle(Qt::DashLine);
        painter.setPen(outline);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(floor.adjusted(-tileSize, -tileSize, tileSize, tileSize));
    } else if (!work<SelectTool>()) {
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
    if (m_pointer) {
        const Int2 size = glm::abs(m_anchor.value_or(*m_pointer) - *m_pointer) + 1;
        painter.setPen(theme().mutedText);
        painter.drawText(rect().adjusted(0, 6, -10, 0), Qt::AlignRight,
                         work<RoomTool>() && m_anchor ? tr("%1 × %2 tiles").arg(size.x).arg(size.y)
                                                      : tr("[%1, %2]").arg(m_pointer->x).arg(m_pointer->y));
    }
    if (m_playback.moment().tick() == 0) {
        paintHint(painter, m_tools.tool().hint);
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
    OpenDocument& document = m_playback.document();
    m_carried = work<SelectTool>() ? actorUnder(world) : std::nullopt;
    if (work<SelectTool>() && !m_carried) {
        return false;
    }
    m_pointer = m_anchor = tileUnder(world);
    document.beginGesture();
    if (m_carried) {
        document.select(m_playback.moment().pathOf(*m_carried));
        return true;
    }
    m_playback.goToTick(0);
    if (const Tile* kind = work<Tile>()) {
        brushTo(*m_anchor, *kind);
    } else if (const Role* role = work<Role>()) {
        place(*role, *m_anchor);
    }
    return true;
}

void PlanStage::dragged(QPointF world)
{
    const Int2 tile = tileUnder(world);
    m_pointer = tile;
    update();
    if (!m_anchor || tile == m_anchor) {
        return;
    }
    if (const Tile* kind = work<Tile>()) {
        brushTo(tile, *kind);
    } else if (m_carried && *m_carried < m_playback.source().actorCount() && !m_playback.source().recording) {
        m_anchor = tile;
        m_playback.goToTick(0);
        m_playback.document().change<Document>(m_tools.tool().undoLabel,
                                               [&](Document& next) { moveActor(next, *m_carried, tile); });
    }
}

void PlanStage::released(QPointF world)
{
    if (work<RoomTool>() && m_anchor) {
        editMap([&](Document& next) { return drawRoom(next, *m_anchor, tileUnder(world), Tile::Floor); });
    }
    m_anchor.reset();
    m_carried.reset();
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
    if (work<SelectTool>()) {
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

void PlanStage::brushTo(Int2 tile, Tile kind)
{
    const Int2 from = *std::exchange(m_anchor, tile);
    editMap([&](Document& next) { return paintStroke(next, from, tile, kind); });
}

void PlanStage::place(Role role, Int2 tile)
{
    OpenDocument& document = m_playback.document();
    m_carried = actorAt(m_playback.source(), tile);
    if (!m_carried) {
        document.change<Document>(m_tools.tool().undoLabel,
                                  [&](Document& next) { m_carried = placeActor(next, role, tile); });
    }
    if (m_carried) {
        document.select(m_playback.source().pathOf(*m_carried));
    }
}

void PlanStage::editMap(const std::function<Int2(Document&)>& change)
{
    Int2 shift(0);
    m_playback.document().change<Document>(m_tools.tool().undoLabel, [&](Document& next) { shift = change(next); });
    lookAt(centre() + toPoint(Vec2(shift) * tileSize));
    m_anchor = *m_anchor + shift;
    m_pointer = m_pointer.value_or(Int2()) + shift;
}

} // namespace playbench::cqb
