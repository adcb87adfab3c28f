#include "core/splat/level/facets.h"

namespace playbench::splat {
namespace {

using Cuts = std::vector<Segment3>;

/// A piece costs memory in every later stage, so it counts for more than a test does.
constexpr std::size_t stepsPerPiece = 60;
/// Granted as the work goes on, so that a large level has enough and a hopeless one is refused early.
constexpr std::size_t stepsPerTriangle = 600;

bool liesIn(const HalfSpace& plane, const Triangle& triangle)
{
    return std::ranges::all_of(triangle.corners,
                               [&](Vec3 corner) { return std::abs(plane.depthOf(corner)) <= touchingDistance; });
}

/// The line along which a triangle rises out of a plane.
std::optional<Segment3> footOf(const Triangle& triangle, const HalfSpace& plane)
{
    std::array<Vec3, 3> points{};
    std::size_t count = 0;
    bool rises = false;
    for (std::size_t i = 0; i < 3; ++i) {
        const Segment3 edge = edgeOf(triangle.corners, i);
        const double a = plane.depthOf(edge.from);
        const double b = plane.depthOf(edge.to);
        rises = rises || a > touchingDistance;
        if (std::abs(a) <= touchingDistance) {
            points[count++] = edge.from;
        } else if (std::abs(b) > touchingDistance && (a < 0) != (b < 0)) {
            points[count++] = edge.at(a / (a - b));
        }
    }
    return rises && count == 2 ? std::optional(Segment3{points[0], points[1]}) : std::nullopt;
}

/// Keeps the parts of the cuts that reach at least `depth` into `side`.
Cuts cutsInside(const Cuts& cuts, const HalfSpace& side, double depth)
{
    Cuts inside;
    for (const Segment3& cut : cuts) {
        if (std::max(side.depthOf(cut.from), side.depthOf(cut.to)) < depth) {
            continue;
        }
        const auto part = side.widened(touchingDistance).clip(cut);
        if (part && part->length() > touchingDistance) {
            inside.push_back(*part);
        }
    }
    return inside;
}

class Exposer {
public:
    Exposer(const std::vector<Triangle>& triangles, const Shells& shells, Budget& budget)
        : m_triangles(triangles), m_shells(shells), m_budget(budget)
    {
        if (shells.all.size() < 2) {
            return;
        }
        std::vector<Bounds3> bounds;
        bounds.reserve(triangles.size());
        for (const Triangle& triangle : triangles) {
            bounds.push_back(Bounds3::of(triangle.corners).grown(touchingDistance));
        }
        m_triangleTree = BoxTree<Vec3>(bounds);
        m_shellsOfNodes = m_triangleTree.groupsOfNodes(shells.shellOf);
        bounds.clear();
        for (const Shell& shell : shells.all) {
            bounds.push_back(shell.bounds);
        }
        m_shellTree = BoxTree<Vec3>(bounds);
    }

    void addFacets(int index, Polygon polygon, std::vector<Facet>& facets)
    {
        const Triangle& triangle = m_triangles[index];
        Cuts cuts = cutsAcross(index, polygon);
        const bool isUntouched = cuts.empty() && std::ranges::equal(polygon, triangle.corners);
        const auto addIfExposed = [&](Polygon& piece) {
            const Vec3 middle = middleOf(piece);
            if (!isCovered(index, middle) && !isBuried(index, middle + (triangle.normal * (2 * touchingDistance)))) {
                facets.push_back({.corners = std::move(piece),
                                  .normal = triangle.normal,
                                  .object = triangle.object,
                                  .shell = m_shells.shellOf[index],
                                  .triangle = index,
                                  .source = triangle.source,
                                  .isUntouched = isUntouched});
            }
        };
        if (cuts.empty()) {
            addIfExposed(polygon);
        } else {
            std::vector<Polygon> pieces = split(std::move(polygon), std::move(cuts), triangle.normal);
            std::ranges::for_each(pieces, addIfExposed);
        }
    }

private:
    [[nodiscard]] HalfSpace planeOf(int index) const
    {
        return HalfSpace::through(m_triangles[index].corners[0], m_triangles[index].normal);
    }

    template <typename Visit> void forOtherShellsNear(int index, const Bounds3& area, const Visit& visit)
    {
        forOtherShells(index, [&](const Bounds3& bounds) { return bounds.overlaps(area); }, visit);
    }

    template <typename IsWanted, typename Visit>
    void forOtherShells(int index, const IsWanted& isWanted, const Visit& visit)
    {
        m_triangleTree.searchOutside(m_shells.shellOf[index], m_shellsOfNodes, isWanted, [&](int other) {
            if (m_shells.shellOf[other] != m_shells.shellOf[index]) {
                m_budget.spend(1);
                visit(other);
            }
        });
    }

    Cuts cutsAcross(int index, const Polygon& polygon)
    {
        const HalfSpace plane = planeOf(index);
        Cuts cuts;
        forOtherShellsNear(index, Bounds3::of(polygon), [&](int other) {
            if (liesIn(plane, m_triangles[other])) {
                addOutline(other, plane, cuts);
            } else if (const auto foot = footOf(m_triangles[other], plane)) {
                cuts.push_back(*foot);
            }
        });
        for (std::size_t i = 0; i < polygon.size() && !cuts.empty(); ++i) {
            cuts = cutsInside(cuts, insideOf(edgeOf(polygon, i), plane.normal), -touchingDistance);
        }
        return cuts;
    }

    /// The edges of a triangle in the plane, except those across which its face simply goes on.
    void addOutline(int index, const HalfSpace& plane, Cuts& cuts) const
    {
        for (std::size_t i = 0; i < 3; ++i) {
            const int neighbour = m_shells.neighbours[index][i];
            if (neighbour < 0 || !liesIn(plane, m_triangles[neighbour]) ||
                glm::dot(m_triangles[neighbour].normal, m_triangles[index].normal) < 0) {
                cuts.push_back(edgeOf(m_triangles[index].corners, i));
            }
        }
    }

    /// A binary space partition: each cut divides only the pieces that it runs through.
    std::vector<Polygon> split(Polygon whole, Cuts allCuts, Vec3 normal)
    {
        std::vector<Polygon> pieces;
        std::vector<std::pair<Polygon, Cuts>> open;
        open.emplace_back(std::move(whole), std::move(allCuts));
        while (!open.empty() && !m_budget.isSpent()) {
            auto [polygon, cuts] = std::move(open.back());
            open.pop_back();
            if (cuts.empty()) {
                pieces.push_back(std::move(polygon));
                continue;
            }
            m_budget.spend(cuts.size() + stepsPerPiece);
            const HalfSpace left = insideOf(cuts[cuts.size() / 2], normal);
            for (const HalfSpace& side : {left, left.opposite()}) {
                if (std::ranges::any_of(polygon, [&](Vec3 at) { return side.depthOf(at) > touchingDistance; })) {
                    open.emplace_back(clipped(polygon, side, touchingDistance),
                                      cutsInside(cuts, side, touchingDistance));
                }
            }
        }
        std::erase_if(pieces, [](const Polygon& piece) { return piece.empty(); });
        return pieces;
    }

    /// Of two faces in one place that look the same way, the earlier one stays.
    bool isCovered(int index, Vec3 point)
    {
        const HalfSpace plane = planeOf(index);
        bool covered = false;
        forOtherShellsNear(index, Bounds3{point, point}, [&](int other) {
            const Triangle& cover = m_triangles[other];
            const bool wins = glm::dot(cover.normal, plane.normal) < 0 || (other < index && cover.takesInk);
            covered = covered || (wins && liesIn(plane, cover) && liesOver(cover.corners, cover.normal, point, 1e-9));
        });
        return covered;
    }

    /// A ray from inside a solid leaves it once more than it enters.
    bool isBuried(int index, Vec3 point)
    {
        const Bounds3 place{point, point};
        const auto mayHold = [&](int shell) {
            return shell != m_shells.shellOf[index] && m_shells.all[shell].isSolid &&
                   m_shells.all[shell].bounds.overlaps(place);
        };
        Bounds3 holders;
        m_shellTree.near(place, [&](int shell) {
            if (mayHold(shell)) {
                holders.add(m_shells.all[shell].bounds);
            }
        });
        if (holders.isEmpty()) {
            return false;
        }
        // No level has an edge that lines up with this direction.
        const Vec3 ray = glm::normalize(Vec3(0.2718281828, 0.9141592653, 0.3183098861));
        const double reach = glm::length(holders.size());
        int exits = 0;
        forOtherShells(
            index, [&](const Bounds3& bounds) { return bounds.meetsRay(point, ray, reach); },
            [&](int other) {
                const Triangle& face = m_triangles[other];
                if (mayHold(m_shells.shellOf[other]) && rayDistance(face.corners, face.normal, point, ray, 0)) {
                    exits += glm::dot(face.normal, ray) > 0 ? 1 : -1;
                }
            });
        return exits > 0;
    }

    const std::vector<Triangle>& m_triangles;
    const Shells& m_shells;
    Budget& m_budget;
    BoxTree<Vec3> m_triangleTree;
    std::vector<int> m_shellsOfNodes;
    BoxTree<Vec3> m_shellTree;
};

} // namespace

Polygon insideRoom(Polygon polygon, Vec3 room)
{
    const std::array sides{HalfSpace{{0, 1, 0}, 0}, HalfSpace{{1, 0, 0}, 0}, HalfSpace{{0, 0, 1}, 0},
                           HalfSpace{{-1, 0, 0}, -room.x}, HalfSpace{{0, 0, -1}, -room.z}};
    for (const HalfSpace& side : sides) {
        if (std::ranges::any_of(polygon, [&](Vec3 corner) { return side.depthOf(corner) < -touchingDistance; })) {
            polygon = clipped(polygon, side, touchingDistance);
        }
    }
    return polygon;
}

std::vector<Facet> exposedFacets(const std::vector<Triangle>& triangles, const Shells& shells,
                                 const std::optional<Vec3>& room, Budget& budget)
{
    Exposer exposer(triangles, shells, budget);
    std::vector<Facet> facets;
    facets.reserve(triangles.size());
    for (int index = 0; index < static_cast<int>(triangles.size()) && !budget.isSpent(); ++index) {
        Polygon polygon(triangles[index].corners.begin(), triangles[index].corners.end());
        budget.grant(stepsPerTriangle);
        if (room) {
            polygon = insideRoom(std::move(polygon), *room);
        }
        if (triangles[index].takesInk && !polygon.empty()) {
            exposer.addFacets(index, std::move(polygon), facets);
        }
    }
    return facets;
}

} // namespace playbench::splat
