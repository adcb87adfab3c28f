#include "core/cqb/space/passing.h"

#include "core/cqb/space/route.h"

#include <map>
#include <set>

namespace playbench::cqb {
namespace {

constexpr int longestRetreat = 64;
constexpr std::size_t mostPassingStates = 40000;
/// Favours states near the goals: a short plan soon is worth more here than the shortest.
constexpr int goalWeight = 2;
/// What a step costs while the other body waits in a door.
constexpr int stepPastADoorway = 8;

/// The tile index of each body.
using Placing = std::array<int, 2>;

std::vector<Vec2> centresInReach(const Terrain& terrain, Vec2 position, double radius)
{
    std::vector<Vec2> centres;
    for (int i = 0; i < 9; ++i) {
        const Vec2 centre = centreOf(tileOf(position) + Int2((i % 3) - 1, (i / 3) - 1));
        if (i == 4 || terrain.canWalk(position, centre, radius)) {
            centres.push_back(centre);
        }
    }
    return centres;
}

/// The shortest two steps that put the bodies on the centres of different tiles.
std::vector<PassingStep> stepsOntoTiles(const Terrain& terrain, const std::array<Passer, 2>& passers, double radius)
{
    std::vector<PassingStep> best;
    double shortest = 1e300;
    for (const int first : {0, 1}) {
        const Vec2 a = passers[first].position;
        const Vec2 b = passers[1 - first].position;
        const std::vector<Vec2> centresOfB = centresInReach(terrain, b, radius);
        for (const Vec2 toA : centresInReach(terrain, a, radius)) {
            for (const Vec2 toB : centresOfB) {
                const double length = glm::distance(a, toA) + glm::distance(b, toB);
                if (length < shortest && toA != toB && !runsInto(a, toA, b, radius) && !runsInto(b, toB, toA, radius)) {
                    shortest = length;
                    best = {{first, toA}, {1 - first, toB}};
                }
            }
        }
    }
    return best;
}

/// Steps to the goal from each tile that is worth visiting; empty for a body with no goal.
std::map<int, int> stepsToGoal(const Terrain& terrain, TileSearch& search, const Passer& passer)
{
    std::map<int, int> steps;
    if (!passer.goal) {
        return steps;
    }
    std::optional<int> limit;
    const auto leadsTo = [&](Int2 tile, Int2 side) {
        return terrain.isWalkable(tile + side) ? std::optional(tile + side) : std::nullopt;
    };
    search.flood(terrain.plan(), tileOf(*passer.goal), leadsTo, [&](Int2 tile, int count) {
        steps.emplace(terrain.plan().indexOf(tile), count);
        limit = tile == tileOf(passer.position) ? count + longestRetreat : limit;
        return (limit && count > *limit) || steps.size() > mostPassingStates;
    });
    return steps;
}

class PassingSearch {
public:
    PassingSearch(const Terrain& terrain, TileSearch& search, const std::array<Passer, 2>& passers, double radius)
        : m_terrain(terrain),
          m_passers(passers),
          m_radius(radius),
          m_stepsLeft{stepsToGoal(terrain, search, passers[0]), stepsToGoal(terrain, search, passers[1])}
    {
    }

    std::optional<std::vector<PassingStep>> stepsFrom(const Placing& start)
    {
        reach(start, start, 0);
        while (!m_pending.empty() && m_visits.size() < mostPassingStates) {
            const Placing placing = m_pending.begin()->second;
            m_pending.erase(m_pending.begin());
            if (stepsLeft(placing) == 0) {
                return stepsTo(placing);
            }
            expand(placing);
        }
        return std::nullopt;
    }

private:
    struct Visit {
        Placing before;
        int steps;
    };

    [[nodiscard]] bool isInDoor(int index) const
    {
        return m_terrain.plan().at(m_terrain.plan().tileAt(index)) == Tile::Door;
    }

    [[nodiscard]] std::optional<int> stepsLeft(const Placing& placing) const
    {
        int sum = 0;
        for (const int who : {0, 1}) {
            if (const auto found = m_stepsLeft[who].find(placing[who]); found != m_stepsLeft[who].end()) {
                sum += found->second;
            } else if (!m_stepsLeft[who].empty()) {
                return std::nullopt;
            } else if (const Vec2 centre = centreOf(m_terrain.plan().tileAt(placing[who]));
                       isInDoor(placing[who]) || isWithin(centre, *m_passers[1 - who].goal, (2 * m_radius) + 1)) {
                ++sum; // A goal between tile centres can be covered from the next tile.
            }
        }
        return sum;
    }

    void reach(const Placing& placing, const Placing& before, int steps)
    {
        const auto left = stepsLeft(placing);
        if (!left || placing[0] == placing[1]) {
            return;
        }
        if (const auto [visit, isNew] = m_visits.emplace(placing, Visit{before, steps});
            isNew || steps < visit->second.steps) {
            visit->second = {before, steps};
            m_pending.emplace(steps + (goalWeight * *left), placing);
        }
    }

    void expand(const Placing& placing)
    {
        const FloorPlan& plan = m_terrain.plan();
        const int steps = m_visits[placing].steps;
        for (const int who : {0, 1}) {
            for (const Int2 side : tileSides) {
                if (const Int2 tile = plan.tileAt(placing[who]) + side; m_terrain.isWalkable(tile)) {
                    Placing next = placing;
                    next[who] = plan.indexOf(tile);
                    reach(next, placing, steps + (isInDoor(placing[1 - who]) ? stepPastADoorway : 1));
                }
            }
        }
    }

    std::vector<PassingStep> stepsTo(Placing placing)
    {
        std::vector<PassingStep> steps;
        for (Visit visit = m_visits[placing]; visit.steps > 0; visit = m_visits[placing]) {
            const int who = visit.before[0] == placing[0] ? 1 : 0;
            steps.push_back({who, centreOf(m_terrain.plan().tileAt(placing[who]))});
            placing = visit.before;
        }
        std::ranges::reverse(steps);
        return steps;
    }

    const Terrain& m_terrain;
    std::array<Passer, 2> m_passers;
    double m_radius;
    std::array<std::map<int, int>, 2> m_stepsLeft;
    std::map<Placing, Visit> m_visits;
    std::set<std::pair<int, Placing>> m_pending;
};

} // namespace

std::optional<std::vector<PassingStep>> planPassing(const Terrain& terrain, TileSearch& search,
                                                    std::array<Passer, 2> passers, int first, double radius)
{
    const auto& [a, b] = passers;
    const bool isOnePlace =
        a.goal && b.goal && (tileOf(*a.goal) == tileOf(*b.goal) || isWithin(*a.goal, *b.goal, 2 * radius));
    if (isOnePlace) {
        passers[1 - first].goal.reset();
    }
    std::vector<PassingStep> steps = stepsOntoTiles(terrain, passers, radius);
    if (steps.empty()) {
        return std::nullopt;
    }
    Placing start{};
    for (const PassingStep& step : steps) {
        start[step.who] = terrain.plan().indexOf(tileOf(step.to));
    }
    auto rest = PassingSearch(terrain, search, passers, radius).stepsFrom(start);
    if (!rest) {
        return std::nullopt;
    }
    if (isOnePlace) {
        rest->push_back({first, *passers[first].goal});
    }
    if (isOnePlace || (!rest->empty() && !passers[rest->back().who].goal)) {
        steps.insert(steps.end(), rest->begin(), rest->end());
        return steps;
    }
    // The last mover has the way to itself, and walks it better by an ordinary route.
    const auto otherMover = std::find_if(rest->rbegin(), rest->rend(),
                                         [&](const PassingStep& step) { return step.who != rest->back().who; });
    steps.insert(steps.end(), rest->begin(), otherMover.base());
    return steps;
}

} // namespace playbench::cqb
