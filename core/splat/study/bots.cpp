#include "core/splat/study/bots.h"

#include "core/base/random.h"
#include "core/splat/painter.h"
#include "core/splat/underfoot.h"

#include <numeric>

namespace playbench::splat {
namespace {

/// Picks points evenly over the surface that scores.
class SurfaceSampler {
public:
    explicit SurfaceSampler(const Level& level) : m_level(level)
    {
        double area = 0;
        for (const Facet& facet : level.facets()) {
            m_areaSoFar.push_back(area += level.charts()[facet.chart].isScored ? areaOf(facet.corners) : 0);
        }
    }

    [[nodiscard]] SurfacePoint pick(Random& random) const
    {
        const auto facet =
            std::ranges::upper_bound(m_areaSoFar, random.unit() * m_areaSoFar.back()) - m_areaSoFar.begin();
        const Polygon& corners = m_level.facets()[facet].corners;
        const Segment3 edge = edgeOf(corners, random.below(static_cast<int>(corners.size())));
        const Vec3 onEdge = edge.at(random.unit());
        return {glm::mix(middleOf(corners), onEdge, std::sqrt(random.unit())), static_cast<int>(facet)};
    }

private:
    const Level& m_level;
    std::vector<double> m_areaSoFar;
};

/// Bare surface gains its area, and a rival's ink twice that.
double gainOf(const Underfoot& ink, int team)
{
    return std::accumulate(ink.shares.begin(), ink.shares.end(), 0.0) - (2 * ink.shares[team]);
}

} // namespace

BotMatch BotMatch::over(const Level& level, std::vector<int> teams, double radius, double firstTime)
{
    const auto bombs = static_cast<int>(std::clamp(level.scoredArea() / (radius * radius), 20.0, 2000.0));
    return {std::move(teams), bombs, radius, firstTime, std::clamp(30.0 / bombs, 0.02, 0.25)};
}

std::vector<Bomb> botBombs(const SplatRun& run, const BotMatch& match, const std::function<bool(int bombs)>& goesOn)
{
    constexpr int placesSeen = 8;
    // A wider look at a curved level costs as much as a burst, and tells little more.
    const double lookRadius = std::min(match.radius, 2.5);
    const Level& level = run.level();
    std::vector<Bomb> bombs;
    if (level.scoredArea() == 0) {
        return bombs;
    }
    const SurfaceSampler sampler(level);
    Random random(run.document().seed, static_cast<std::uint32_t>(run.stepsTaken()));
    Painter painter(level);
    Ink ink = run.ink();
    for (int turn = 0; turn < match.bombs && goesOn(turn); ++turn) {
        const int team = match.teams[turn % match.teams.size()];
        std::optional<std::pair<double, SurfacePoint>> best;
        for (int place = 0; place < placesSeen; ++place) {
            const SurfacePoint point = sampler.pick(random);
            // They would rather paint the floor than a wall.
            const double gain =
                gainOf(underfoot(ink, painter, point, lookRadius), team) + level.facets()[point.facet].normal.y;
            best = !best || gain > best->first ? std::pair(gain, point) : best;
        }
        bombs.push_back(Bomb{.time = match.firstTime + (turn * match.interval),
                             .at = best->second.position,
                             .normal = level.facets()[best->second.facet].normal,
                             .team = team,
                             .radius = match.radius,
                             .seed = random.next()}
                            .rounded());
        painter.cover(run.document(), bombs.back(), *bombs.back().seed);
        painter.stencil().transferTo(ink, team);
    }
    return bombs;
}

void appendBombs(Document& document, std::span<const Bomb> bombs)
{
    std::optional<std::uint32_t> id = document.freeId();
    for (Bomb bomb : bombs) {
        bomb.id = id ? std::optional((*id)++) : std::nullopt;
        document.bombs.edit().push_back(bomb);
    }
}

} // namespace playbench::splat
