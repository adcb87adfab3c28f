#include "core/splat/level/shells.h"

#include <tuple>

namespace playbench::splat {
namespace {

/// Numbers the corners, three a triangle, so that those of one object in one place get the same number.
std::vector<int> weldCorners(const std::vector<Triangle>& triangles)
{
    const auto key = [&](int corner) {
        const Triangle& triangle = triangles[corner / 3];
        const Vec3& at = triangle.corners[corner % 3];
        return std::tie(triangle.object, at.x, at.y, at.z);
    };
    std::vector<int> order(triangles.size() * 3);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, key);
    std::vector<int> vertexOf(order.size());
    for (std::size_t i = 1; i < order.size(); ++i) {
        vertexOf[order[i]] = vertexOf[order[i - 1]] + (key(order[i]) == key(order[i - 1]) ? 0 : 1);
    }
    return vertexOf;
}

std::vector<std::array<int, 3>> findNeighbours(const std::vector<Triangle>& triangles)
{
    struct SharedEdge {
        std::pair<int, int> vertices;
        int corner = 0;
    };
    const std::vector<int> vertexOf = weldCorners(triangles);
    std::vector<SharedEdge> edges;
    edges.reserve(vertexOf.size());
    for (int corner = 0; corner < static_cast<int>(vertexOf.size()); ++corner) {
        const int next = corner % 3 == 2 ? corner - 2 : corner + 1;
        edges.push_back({std::minmax(vertexOf[corner], vertexOf[next]), corner});
    }
    std::ranges::stable_sort(edges, {}, &SharedEdge::vertices);

    std::vector<std::array<int, 3>> neighbours(triangles.size(), {-1, -1, -1});
    for (std::size_t first = 0, end = 0; first < edges.size(); first = end) {
        while (end < edges.size() && edges[end].vertices == edges[first].vertices) {
            ++end;
        }
        const int a = edges[first].corner;
        const int b = edges[end - 1].corner;
        if (end - first == 2 && vertexOf[a] != vertexOf[b]) {
            neighbours[a / 3][a % 3] = b / 3;
            neighbours[b / 3][b % 3] = a / 3;
        }
    }
    return neighbours;
}

Shell growShell(const std::vector<Triangle>& triangles, int first, Shells& shells)
{
    const int index = static_cast<int>(shells.all.size());
    const Vec3 origin = triangles[first].corners[0];
    Shell shell;
    bool isClosed = true;
    double volume = 0;
    shells.shellOf[first] = index;
    for (std::vector<int> open{first}; !open.empty();) {
        const int triangle = open.back();
        open.pop_back();
        const auto& [a, b, c] = triangles[triangle].corners;
        shell.bounds.add(Bounds3::of(triangles[triangle].corners));
        volume += glm::dot(a - origin, glm::cross(b - origin, c - origin)) / 6;
        for (const int neighbour : shells.neighbours[triangle]) {
            isClosed = isClosed && neighbour >= 0;
            if (neighbour >= 0 && shells.shellOf[neighbour] < 0) {
                shells.shellOf[neighbour] = index;
                open.push_back(neighbour);
            }
        }
    }
    shell.isSolid = isClosed && volume > 0;
    return shell;
}

} // namespace

Shells findShells(const std::vector<Triangle>& triangles)
{
    Shells shells{.shellOf = std::vector<int>(triangles.size(), -1), .neighbours = findNeighbours(triangles)};
    for (int triangle = 0; triangle < static_cast<int>(triangles.size()); ++triangle) {
        if (shells.shellOf[triangle] < 0) {
            shells.all.push_back(growShell(triangles, triangle, shells));
        }
    }
    return shells;
}

} // namespace playbench::splat
