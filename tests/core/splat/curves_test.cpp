#include "core/splat/painter.h"
#include "tests/core/splat/arenas.h"
#include "tests/support/test.h"

#include <queue>

namespace playbench::splat::test {
namespace {

/// Distances along a surface by Dijkstra's method, over straight lines between points on the facets' edges.
class SurfaceGraph {
public:
    explicit SurfaceGraph(const Level& level)
    {
        constexpr int pointsOnEachEdge = 4;
        for (const Facet& facet : level.facets()) {
            m_pointsOfFacet.emplace_back();
            for (std::size_t edge = 0; edge < facet.corners.size(); ++edge) {
                for (int i = 0; i < pointsOnEachEdge; ++i) {
                    addPoint(edgeOf(facet.corners, edge).at(static_cast<double>(i) / pointsOnEachEdge));
                }
            }
            addPoint(middleOf(facet.corners));
        }
    }

    /// From the middle of one facet to the middle of each.
    [[nodiscard]] std::vector<double> distancesFrom(int facet) const
    {
        std::vector distances(m_points.size(), std::numeric_limits<double>::infinity());
        std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open;
        const int start = m_pointsOfFacet[facet].back();
        for (open.emplace(distances[start] = 0, start); !open.empty();) {
            const auto [distance, point] = open.top();
            open.pop();
            for (const int around : distance == distances[point] ? m_points[point].facets : std::vector<int>()) {
                for (const int next : m_pointsOfFacet[around]) {
                    const double further = distance + glm::distance(m_points[point].at, m_points[next].at);
                    if (further < distances[next]) {
                        open.emplace(distances[next] = further, next);
                    }
                }
            }
        }
        std::vector<double> toMiddles(m_pointsOfFacet.size());
        std::ranges::transform(m_pointsOfFacet, toMiddles.begin(),
                               [&](const auto& own) { return distances[own.back()]; });
        return toMiddles;
    }

private:
    struct Point {
        Vec3 at;
        std::vector<int> facets;
    };

    void addPoint(Vec3 at)
    {
        const Vec3 cell = glm::floor((at * 1e6) + 0.3);
        const auto [entry, isNew] = m_numbers.try_emplace({cell.x, cell.y, cell.z}, static_cast<int>(m_points.size()));
        if (isNew) {
            m_points.push_back({at});
        }
        m_points[entry->second].facets.push_back(static_cast<int>(m_pointsOfFacet.size()) - 1);
        m_pointsOfFacet.back().push_back(entry->second);
    }

    std::map<std::array<double, 3>, int> m_numbers;
    std::vector<Point> m_points;
    std::vector<std::vector<int>> m_pointsOfFacet;
};

/// A ball with knobs and hollows, whose bends are mostly gentle and here and there sharp.
TriangleMesh knobblyBall()
{
    Document ball;
    ball.room.reset();
    ball.spheres = {{.at = Vec3(0), .detail = 4}};
    const SplatRun run = finished(ball);
    TriangleMesh mesh;
    for (const Facet& facet : run.level().facets()) {
        const int first = static_cast<int>(mesh.corners.size());
        mesh.triangles.push_back({first, first + 1, first + 2});
        for (const Vec3& at : facet.corners) {
            const double knobs = std::sin(5 * at.x) * std::sin(4 * at.y + 1) * std::sin(5 * at.z + 2);
            mesh.corners.push_back(at * (0.6 + (0.25 * knobs)));
        }
    }
    return mesh;
}

} // namespace

class CurvesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCircleOnASculptureCoversWhatIsWithinItsRadius()
    {
        Document document;
        document.room.reset();
        Assets assets;
        addModel(document, assets, knobblyBall());
        const SplatRun run = finished(document, assets);
        const Level& level = run.level();
        const SurfaceGraph graph(level);
        Painter painter(level);
        Random random(3);
        double within = 0;
        double missed = 0;
        double overshot = 0;
        for (int trial = 0; trial < 12; ++trial) {
            const int centre = random.below(static_cast<int>(level.facets().size()));
            const double radius = random.between(0.4, 1.2);
            Ink ink(run.ink().sharedLevel());
            painter.coverCircle({middleOf(level.facets()[centre].corners), centre}, radius);
            painter.stencil().transferTo(ink, 0);
            const std::vector<double> distances = graph.distancesFrom(centre);
            for (int facet = 0; facet < std::ssize(distances); ++facet) {
                const Polygon& corners = level.facets()[facet].corners;
                const bool isInked = ink.teamAt(level.spotOf({middleOf(corners), facet})) == 0;
                within += distances[facet] < radius ? areaOf(corners) : 0;
                missed += !isInked && distances[facet] < 0.92 * radius ? areaOf(corners) : 0;
                overshot += isInked && distances[facet] > 1.08 * radius ? areaOf(corners) : 0;
            }
        }
        qInfo("missed %.2f%%, overshot %.2f%%", 100 * missed / within, 100 * overshot / within);
        QCOMPARE_LT(missed / within, 0.02);
        QCOMPARE_LT(overshot / within, 0.02);
    }
};

PLAYBENCH_TEST(CurvesTest)

} // namespace playbench::splat::test

#include "curves_test.moc"
