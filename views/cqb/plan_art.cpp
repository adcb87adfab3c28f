#include "views/cqb/plan_art.h"

#include "core/cqb/map_edits.h"
#include "core/cqb/space/field_of_view.h"
#include "views/common/theme.h"

namespace playbench::cqb {
namespace {

/// Tiles smaller than this on the screen get one flat colour each.
constexpr double leastDetailedTile = 7;

/// Of a room's floor and of a corridor's.
using GroundColours = std::array<QRgb, 2>;

struct PlanColours {
    QRgb wall;
    QRgb wallFace;
    QRgb furniture;
    QRgb door;
    GroundColours unseen;
    GroundColours seen;
    GroundColours cleared;
};

const PlanColours& planColours()
{
    static constexpr PlanColours dark{.wall = 0xff454f65,
                                      .wallFace = 0xff8d9ab5,
                                      .furniture = 0xff7d6549,
                                      .door = 0xffe0b060,
                                      .unseen = {0xff141926, 0xff14161c},
                                      .seen = {0xff242e44, 0xff282b33},
                                      .cleared = {0xff213a3d, 0xff25332f}};
    static constexpr PlanColours light{.wall = 0xff8a95ab,
                                       .wallFace = 0xff3d475c,
                                       .furniture = 0xffc4a985,
                                       .door = 0xff9a6412,
                                       .unseen = {0xffc9d0de, 0xffcbcdd2},
                                       .seen = {0xfff0f4fd, 0xffeeeeea},
                                       .cleared = {0xffd6f0e9, 0xffdeecdc}};
    return theme().isDark() ? dark : light;
}

bool isDetailed(const QPainter& painter)
{
    return painter.transform().m11() * tileSize >= leastDetailedTile;
}

/// Wall that borders on nothing is left out, so the building has an outline however large its map.
bool bordersOnSomething(const FloorPlan& plan, Int2 tile)
{
    for (int i = 0; i < 9; ++i) {
        if (plan.at(tile + Int2((i % 3) - 1, (i / 3) - 1)) != Tile::Wall) {
            return true;
        }
    }
    return false;
}

QRgb groundColour(const PlanColours& colours, const Simulation& moment, Int2 tile, bool showsSeen)
{
    const Team& team = moment.doctrine().team();
    const std::size_t kind = team.plan().at(tile) == Tile::Corridor ? 1 : 0;
    if (showsSeen && moment.tick() > 0 && !team.seen.has(team.plan(), tile)) {
        return colours.unseen[kind];
    }
    if (const int area = team.plan().areaAt(tile); showsSeen && area != FloorPlan::none && team.isCleared[area]) {
        return colours.cleared[kind];
    }
    return colours.seen[kind];
}

QRgb tileColour(const PlanColours& colours, const Simulation& moment, Int2 tile, bool showsSeen, bool hasDetail)
{
    const Terrain& terrain = moment.world().terrain();
    const Tile kind = terrain.plan().at(tile);
    if (kind == Tile::Wall) {
        return bordersOnSomething(terrain.plan(), tile) ? colours.wall : 0;
    }
    if (!hasDetail && !terrain.isWalkable(tile)) {
        return kind == Tile::Door ? colours.door : colours.furniture;
    }
    return groundColour(colours, moment, tile, showsSeen);
}

void addWallFaces(const FloorPlan& plan, Int2 tile, QList<QLineF>& faces)
{
    for (const Int2 side : tileSides) {
        if (plan.at(tile + side) == Tile::Wall) {
            const Vec2 half = Vec2(side) * (tileSize / 2);
            const Vec2 middle = centreOf(tile) + half;
            faces.append({toPoint(middle - perpendicular(half)), toPoint(middle + perpendicular(half))});
        }
    }
}

void paintFurniture(QPainter& painter, const FloorPlan& plan, Int2 tile)
{
    const auto inset = [&](Int2 side) { return plan.at(tile + side) == Tile::Furniture ? -0.3 : 2.5; };
    const QRectF piece = rectOf(tile, tile).adjusted(inset({-1, 0}), inset({0, -1}), -inset({1, 0}), -inset({0, 1}));
    painter.fillRect(piece, QColor(planColours().furniture));
}

/// Whether people pass through it going north or south.
bool liesInARow(const FloorPlan& plan, const Patch& door)
{
    const auto isOpenGround = [&](Int2 tile) { return plan.at(tile) != Tile::Wall ? 1 : 0; };
    const int inColumn = isOpenGround({door.low.x, door.low.y - 1}) + isOpenGround({door.low.x, door.high.y + 1});
    const int inRow = isOpenGround({door.low.x - 1, door.low.y}) + isOpenGround({door.high.x + 1, door.low.y});
    return inColumn == inRow ? door.high.x - door.low.x >= door.high.y - door.low.y : inColumn > inRow;
}

/// A leaf across the opening, or folded back to its hinge.
void paintDoor(QPainter& painter, const Simulation& moment, int index)
{
    const FloorPlan& plan = *moment.sharedPlan();
    const Patch& door = plan.doors()[index];
    const std::vector<DoorFitting>& fittings = moment.document().doors;
    const auto found = std::ranges::find(fittings, index, [&](const DoorFitting& f) { return plan.doorAt(f.at); });
    const DoorFitting fitting = found == fittings.end() ? DoorFitting() : *found;
    const auto signOf = [](Compass way) { return way == Compass::East || way == Compass::South ? 1.0 : -1.0; };
    const bool isInRow = liesInARow(plan, door);
    const QRectF frame = rectOf(door.low, door.high);
    const QPointF along = (isInRow ? QPointF(1, 0) : QPointF(0, 1)) * signOf(fitting.handle);
    const QPointF swing = (isInRow ? QPointF(0, 1) : QPointF(1, 0)) * signOf(fitting.swing);
    const double half = (isInRow ? frame.width() : frame.height()) / 2;
    const double halfDepth = (isInRow ? frame.height() : frame.width()) / 2;

    if (moment.world().terrain().isOpen(index)) {
        const QPointF hinge = frame.center() - (along * (half + 1.5));
        painter.setPen(QPen(QColor(planColours().door), 3, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(hinge - (swing * halfDepth), hinge + (swing * halfDepth));
        return;
    }
    painter.fillRect(frame, withAlpha(planColours().door, 0.16));
    painter.setPen(QPen(QColor(planColours().door), 8, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(frame.center() - (along * half), frame.center() + (along * half));
    if (found == fittings.end()) {
        return;
    }
    painter.setPen(QPen(theme().text, 2.5, Qt::SolidLine, Qt::RoundCap));
    const QPointF handle = frame.center() + (along * (half - 6));
    painter.drawLine(handle - (swing * 2), handle + (swing * 7));
}

void paintDetail(QPainter& painter, const Simulation& moment, Int2 low, Int2 high)
{
    const FloorPlan& plan = *moment.sharedPlan();
    QList<QLineF> faces;
    for (Int2 tile = low; tile.y <= high.y; ++tile.y) {
        for (tile.x = low.x; tile.x <= high.x; ++tile.x) {
            if (plan.at(tile) != Tile::Wall) {
                addWallFaces(plan, tile, faces);
            }
            if (plan.at(tile) == Tile::Furniture) {
                paintFurniture(painter, plan, tile);
            }
        }
    }
    painter.setPen(QPen(QColor(planColours().wallFace), 1.2, Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(faces);
    for (int index = 0; index < std::ssize(plan.doors()); ++index) {
        if (rectOf(low, high).intersects(rectOf(plan.doors()[index].low, plan.doors()[index].high))) {
            paintDoor(painter, moment, index);
        }
    }
}

} // namespace

QRectF rectOf(Int2 corner, Int2 opposite)
{
    return {toPoint(Vec2(glm::min(corner, opposite)) * tileSize),
            toPoint(Vec2(glm::max(corner, opposite) + 1) * tileSize)};
}

QRectF boundsOf(const FloorPlan& plan)
{
    constexpr Int2 blankPage(11, 8);
    return rectOf({0, 0}, plan.tileCount() > 0 ? plan.size() - 1 : blankPage);
}

void paintPlan(QPainter& painter, const Simulation& moment, const QRectF& visible, bool showsSeen)
{
    const FloorPlan& plan = *moment.sharedPlan();
    const Int2 low = glm::max(tileOf(toVec(visible.topLeft())), Int2(-1));
    const Int2 high = glm::min(tileOf(toVec(visible.bottomRight())), plan.size());
    if (low.x > high.x || low.y > high.y) {
        return;
    }
    const bool hasDetail = isDetailed(painter);
    const PlanColours& colours = planColours();
    QImage tiles(high.x - low.x + 1, high.y - low.y + 1, QImage::Format_ARGB32_Premultiplied);
    for (Int2 tile = low; tile.y <= high.y; ++tile.y) {
        auto* line = reinterpret_cast<QRgb*>(tiles.scanLine(tile.y - low.y));
        for (tile.x = low.x; tile.x <= high.x; ++tile.x) {
            line[tile.x - low.x] = tileColour(colours, moment, tile, showsSeen, hasDetail);
        }
    }
    painter.drawImage(rectOf(low, high), tiles);
    if (hasDetail) {
        paintDetail(painter, moment, low, high);
    }
}

void paintGrid(QPainter& painter, const QRectF& visible)
{
    if (!isDetailed(painter)) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(withAlpha(theme().text, 0.045), 0));
    for (int column = tileOf(visible.left()); column <= tileOf(visible.right()); ++column) {
        painter.drawLine(QLineF(column * tileSize, visible.top(), column * tileSize, visible.bottom()));
    }
    for (int row = tileOf(visible.top()); row <= tileOf(visible.bottom()); ++row) {
        painter.drawLine(QLineF(visible.left(), row * tileSize, visible.right(), row * tileSize));
    }
    painter.restore();
}

void paintMarquee(QPainter& painter, const QRectF& frame)
{
    QPen dashes(theme().accent, 1.5, Qt::DashLine);
    dashes.setCosmetic(true);
    painter.setPen(dashes);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame);
}

void paintClip(QPainter& painter, const Document& clip, Int2 corner)
{
    const std::map<Tile, QRgb> colours{{Tile::Wall, planColours().wall},
                                       {Tile::Floor, planColours().seen[0]},
                                       {Tile::Corridor, planColours().seen[1]},
                                       {Tile::Door, planColours().door},
                                       {Tile::Furniture, planColours().furniture}};
    const Int2 size = mapSize(clip);
    QImage tiles(size.x, size.y, QImage::Format_RGB32);
    forEachTile(Int2(0), size - 1, [&](Int2 tile) { tiles.setPixel(tile.x, tile.y, colours.at(tileIn(clip, tile))); });
    painter.setOpacity(0.85);
    painter.drawImage(rectOf(corner, corner + size - 1), tiles);
    painter.setPen(Qt::NoPen);
    for (int actor = 0; actor < clip.actorCount(); ++actor) {
        painter.setBrush(actor < clip.actorCount() - std::ssize(clip.civilians) ? theme().vermilion : theme().pink);
        painter.drawEllipse(toPoint(toPixels(clip.placeOf(actor) + Vec2(corner))), 8, 8);
    }
    painter.setOpacity(1);
    paintMarquee(painter, rectOf(corner, corner + size - 1));
}

void paintSightFrom(QPainter& painter, const Terrain& terrain, Int2 eye)
{
    std::vector<Int2> seen;
    findFieldOfView(terrain, eye, seen);
    if (seen.empty()) {
        return;
    }
    const Int2 size = terrain.plan().size();
    QImage tint(size.x, size.y, QImage::Format_ARGB32);
    tint.fill(Qt::transparent);
    const QRgb colour = withAlpha(theme().yellow, 0.18).rgba();
    for (const Int2 tile : seen) {
        tint.setPixel(tile.x, tile.y, colour);
    }
    painter.drawImage(rectOf({0, 0}, size - 1), tint);
}

} // namespace playbench::cqb
