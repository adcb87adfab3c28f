#include "core/splat/level/shells.h"

#include "core/base/hash.h"

#include <tuple>

namespace playbench::splat {
namespace {

/// For each index below `count`, the first that has the same key, which is a tuple of numbers.
template <typename KeyOf> std::vector<int> firstAlike(std::size_t count, const KeyOf& keyOf)
{
    std::vector<int> table(std::bit_ceil(count + (count / 2) + 1), -1);
    std::vector<int> first(count);
    for (int index = 0; index < std::ssize(first); ++index) {
        const auto key = keyOf(index);
        const std::uint64_t hash = std::apply([](auto... parts) { return Hasher().add(parts...).value(); }, key);
        auto slot = static_cast<std::size_t>(hash & (table.size() - 1));
        while (table[slot] >= 0 && keyOf(table[slot]) != key) {
            slot = (slot + 1) & (table.size() - 1);
        }
        first[index] = table[slot] = table[slot] < 0 ? index : table[slot];
    }
    return first;
}

/// Two triangles of one object are neighbours if they alone share an edge, and run along it in opposite ways.
std::vector<std::array<int, 3>> findNeighbours(const std::vector<Triangle>& triangles)
{
    const std::vector<int> vertexOf = firstAlike(3 * triangles.size(), [&](int corner) {
        const Triangle& triangle = triangles[corner / 3];
        const Vec3& at = triangle.corners[corner % 3];
        return std::tuple(triangle.object, at.x, at.y, at.z);
    });
    const std::vector<int> edgeOf = firstAlike(vertexOf.size(), [&](int corner) {
        return std::pair<int, int>(std::minmax(vertexOf[corner], vertexOf[corner % 3 == 2 ? corner - 2 : corner + 1]));
    });
    std::vector<int> uses(edgeOf.size());
    for (const int edge : edgeOf) {
        ++uses[edge];
    }
    std::vector<std::array<int, 3>> neighbours(triangles.size(), {-1, -1, -1});
    for (int b = 0; b < std::ssize(edgeOf); ++b) {
        if (const int a = edgeOf[b]; uses[a] == 2 && vertexOf[a] != vertexOf[b]) {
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
