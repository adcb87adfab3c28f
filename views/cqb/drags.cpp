#include "views/cqb/drags.h"

#include "views/cqb/action_art.h"
#include "views/cqb/plan_art.h"

namespace playbench::cqb {
namespace {

class BrushDrag final : public PlanDrag {
public:
    BrushDrag(const Bench& bench, Int2 tile, Tile kind) : PlanDrag(bench, tile), m_kind(kind) { moved(); }

private:
    void moved() override
    {
        restartAt(end() +
                  bench().editMap([this](Document& next) { return paintStroke(next, start(), end(), m_kind); }));
    }

    Tile m_kind;
};

class LineDrag final : public PlanDrag {
public:
    LineDrag(const Bench& bench, Int2 tile, Tile kind) : PlanDrag(bench, tile), m_kind(kind) {}

    void finish() override
    {
        bench().editMap([this](Document& next) { return paintStroke(next, start(), end(), m_kind); });
    }

    void paint(QPainter& painter) const override
    {
        for (const Int2 tile : tilesOnLine(start(), end())) {
            painter.drawRect(rectOf(tile, tile));
        }
    }

    [[nodiscard]] std::optional<Int2> size() const override { return glm::abs(end() - start()) + 1; }

private:
    Tile m_kind;
};

/// A filled rectangle, a room or a selection.
class RectangleDrag final : public PlanDrag {
public:
    using Finish = std::function<void(const Region&)>;

    RectangleDrag(const Bench& bench, Int2 tile, bool showsWalls, Finish done)
        : PlanDrag(bench, tile), m_showsWalls(showsWalls), m_done(std::move(done))
    {
    }

    void finish() override { m_done(Region::between(start(), end())); }

    void paint(QPainter& painter) const override
    {
        painter.drawRect(rectOf(start(), end()));
        if (m_showsWalls) {
            paintMarquee(painter, rectOf(start(), end()).adjusted(-tileSize, -tileSize, tileSize, tileSize));
        }
    }

    [[nodiscard]] std::optional<Int2> size() const override { return glm::abs(end() - start()) + 1; }

private:
    bool m_showsWalls;
    Finish m_done;
};

class AreaMove final : public PlanDrag {
public:
    AreaMove(const Bench& bench, Int2 tile)
        : PlanDrag(bench, tile), m_region(*bench.area.region()), m_clip(copyRegion(bench.playback.source(), m_region))
    {
    }

    void finish() override
    {
        if (const Int2 offset = end() - start(); offset != Int2(0)) {
            const Int2 shift = bench().editMap([&](Document& next) { return moveRegion(next, m_region, offset); });
            bench().area.select(m_region.shifted(offset + shift));
        }
    }

    void paint(QPainter& painter) const override { paintClip(painter, m_clip, m_region.low + end() - start()); }

private:
    Region m_region;
    Document m_clip;
};

class CarryDrag final : public PlanDrag {
public:
    CarryDrag(const Bench& bench, Int2 tile, int actor) : PlanDrag(bench, tile), m_actor(actor) {}

private:
    void moved() override
    {
        if (m_actor < bench().playback.source().actorCount() && !bench().playback.source().recording) {
            bench().playback.goToTick(0);
            bench().editMap([this](Document& next) {
                moveActor(next, m_actor, end());
                return Int2(0);
            });
        }
    }

    int m_actor;
};

/// A member's way, drawn by hand. Only ground counts, and the doctrine finds the way between the points.
class PathDrag final : public PlanDrag {
public:
    PathDrag(const Bench& bench, Int2 tile, int member) : PlanDrag(bench, tile), m_member(member)
    {
        if (tile != tileOf(origin())) {
            moved();
        }
    }

    void finish() override
    {
        if (!m_points.empty()) {
            Playback& playback = bench().playback;
            playback.takeOver({.unit = playback.source().nameOf(m_member),
                               .task = Task::Move,
                               .to = m_points.back(),
                               .via = {m_points.begin(), m_points.end() - 1}});
        }
    }

    void paint(QPainter& painter) const override
    {
        paintDrawnPath(painter, origin(), m_points, memberColour(m_member));
    }

private:
    [[nodiscard]] Vec2 origin() const { return bench().playback.moment().world().actors()[m_member].position; }

    void moved() override
    {
        constexpr double tilesBetweenPoints = 2;
        if (!isGround(tileIn(bench().playback.source(), end()))) {
            return;
        }
        const Vec2 before = m_points.size() > 1 ? m_points[m_points.size() - 2] : toPlace(origin());
        if (!m_points.empty() &&
            (isWithin(m_points.back(), before, tilesBetweenPoints) || m_points.size() > mostWaypoints)) {
            m_points.pop_back();
        }
        m_points.emplace_back(end());
    }

    int m_member;
    std::vector<Vec2> m_points;
};

std::unique_ptr<PlanDrag> beginPainting(const PlanDrag::Bench& bench, Stroke stroke, Int2 tile, Tile kind)
{
    switch (stroke) {
    case Stroke::Line:
        return std::make_unique<LineDrag>(bench, tile, kind);
    case Stroke::Rectangle:
        return std::make_unique<RectangleDrag>(bench, tile, false, [bench, kind](const Region& region) {
            bench.editMap([&](Document& next) { return paintRectangle(next, region.low, region.high, kind); });
        });
    case Stroke::Fill:
        bench.editMap([&](Document& next) {
            fillRegion(next, tile, kind);
            return Int2(0);
        });
        return std::make_unique<PlanDrag>(bench, tile);
    default:
        return std::make_unique<BrushDrag>(bench, tile, kind);
    }
}

std::unique_ptr<PlanDrag> beginOnArea(const PlanDrag::Bench& bench, Int2 tile)
{
    if (const std::optional<Document> clip = bench.area.floating()) {
        const Region region = regionUnder(*clip, tile);
        bench.area.select(
            region.shifted(bench.editMap([&](Document& next) { return pasteRegion(next, *clip, region.low); })));
        return std::make_unique<PlanDrag>(bench, tile);
    }
    if (bench.area.region() && bench.area.region()->holds(tile)) {
        return std::make_unique<AreaMove>(bench, tile);
    }
    bench.playback.document().select({});
    return std::make_unique<RectangleDrag>(bench, tile, false,
                                           [&area = bench.area](const Region& region) { area.select(region); });
}

std::unique_ptr<PlanDrag> beginPlacing(const PlanDrag::Bench& bench, Int2 tile, Role role)
{
    std::optional<int> actor = actorAt(bench.playback.source(), tile);
    if (!actor) {
        // The member who was placed last is selected, so two clicks place both.
        const int selected = bench.playback.selectedActor().value_or(largestSquad);
        bench.editMap([&](Document& next) {
            if (role == Role::Member && std::ssize(next.squad) == largestSquad && selected < largestSquad) {
                moveActor(next, 1 - selected, tile);
                actor = actorAt(next, tile);
            } else {
                actor = placeActor(next, role, tile);
            }
            return Int2(0);
        });
    }
    if (!actor) {
        return std::make_unique<PlanDrag>(bench, tile);
    }
    bench.playback.document().select(bench.playback.source().pathOf(*actor));
    return std::make_unique<CarryDrag>(bench, tile, *actor);
}

std::unique_ptr<PlanDrag> beginPath(const PlanDrag::Bench& bench, Int2 tile)
{
    const World& world = bench.playback.moment().world();
    if (world.squadSize() == 0 || world.squadSize() != std::ssize(bench.playback.source().squad)) {
        return nullptr;
    }
    bench.playback.document().playhead().pause();
    const World& paused = bench.playback.moment().world();
    const auto away = [&](int member) {
        return std::pair(paused.actors()[member].isDown(),
                         distanceSquared(paused.actors()[member].position, centreOf(tile)));
    };
    return std::make_unique<PathDrag>(bench, tile, paused.squadSize() > 1 && away(1) < away(0) ? 1 : 0);
}

} // namespace

Region regionUnder(const Document& clip, Int2 pointer)
{
    return Region{Int2(0), mapSize(clip) - 1}.shifted(pointer - (mapSize(clip) / 2));
}

std::unique_ptr<PlanDrag> beginDrag(const PlanDrag::Bench& bench, const ToolBox& tools, Int2 tile,
                                    std::optional<int> actor)
{
    if (tools.work<SelectTool>()) {
        if (!actor) {
            return nullptr;
        }
        bench.playback.document().select(bench.playback.moment().pathOf(*actor));
        return std::make_unique<CarryDrag>(bench, tile, *actor);
    }
    if (tools.work<PathTool>()) {
        return beginPath(bench, tile);
    }
    bench.playback.goToTick(0);
    if (const Tile* kind = tools.work<Tile>()) {
        return beginPainting(bench, tools.stroke(), tile, *kind);
    }
    if (const Role* role = tools.work<Role>()) {
        return beginPlacing(bench, tile, *role);
    }
    if (tools.work<AreaTool>()) {
        return beginOnArea(bench, tile);
    }
    return std::make_unique<RectangleDrag>(bench, tile, true, [bench](const Region& region) {
        bench.editMap([&](Document& next) { return drawRoom(next, region.low, region.high, Tile::Floor); });
    });
}

} // namespace playbench::cqb
