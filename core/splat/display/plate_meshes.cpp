#include "core/splat/display/plate_meshes.h"

#include "core/base/exact_math.h"

#include <tuple>

namespace playbench::splat {
namespace {

struct ShadedCorner {
    Vec3 position;
    Vec3 normal;
    Vec2 texel;
};

using ShadedOutline = std::vector<ShadedCorner>;

/// Averages the normals of the facets that meet at a corner of a curved chart without a crease between them.
class SmoothNormals {
public:
    explicit SmoothNormals(const Level& level)
        : m_leastAlignment(exact::directionDegrees(level.scenery().charting.creaseAngle).x)
    {
        for (const Facet& facet : level.facets()) {
            for (const Vec3& corner : facet.corners) {
                m_corners.push_back({&corner, &facet});
            }
        }
        std::ranges::stable_sort(m_corners, {}, placeOf);
    }

    [[nodiscard]] Vec3 at(const Vec3& corner, const Facet& facet) const
    {
        constexpr std::ptrdiff_t mostFacets = 32;
        const auto meeting = std::ranges::equal_range(m_corners, placeOf({&corner, &facet}), {}, placeOf);
        if (std::ssize(meeting) > mostFacets) {
            return facet.normal;
        }
        Vec3 sum(0);
        for (const Use& use : meeting) {
            sum += glm::dot(use.facet->normal, facet.normal) >= m_leastAlignment ? use.facet->normal : Vec3(0);
        }
        return glm::normalize(sum);
    }

private:
    struct Use {
        const Vec3* corner;
        const Facet* facet;
    };

    static std::tuple<int, double, double, double> placeOf(const Use& use)
    {
        return {use.facet->shell, use.corner->x, use.corner->y, use.corner->z};
    }

    double m_leastAlignment;
    std::vector<Use> m_corners;
};

ShadedOutline partInside(const ShadedOutline& outline, const HalfPlane& side)
{
    ShadedOutline inside;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const ShadedCorner& from = outline[i];
        const ShadedCorner& to = outline[(i + 1) % outline.size()];
        const double a = side.depthOf(from.texel);
        const double b = side.depthOf(to.texel);
        if (a >= 0) {
            inside.push_back(from);
        }
        if (a * b < 0) {
            const double share = a / (a - b);
            inside.push_back({glm::mix(from.position, to.position, share), glm::mix(from.normal, to.normal, share),
                              glm::mix(from.texel, to.texel, share)});
        }
    }
    return inside;
}

ShadedOutline partInside(ShadedOutline outline, const TexelRect& rect)
{
    for (const Vec2 axis : {Vec2(1, 0), Vec2(0, 1)}) {
        outline = partInside(outline, HalfPlane::through(rect.low, axis));
        outline = partInside(outline, HalfPlane::through(rect.high, -axis));
    }
    return outline;
}

std::array<float, 3> toFloats(Vec3 v)
{
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

PlateVertex vertexOf(const ShadedCorner& corner, const Facet& facet, const Atlas& atlas, const Atlas::Patch& patch)
{
    const Vec2 uv = (corner.texel + Vec2(patch.shift)) / static_cast<double>(atlas.plateSize());
    return {toFloats(corner.position),
            toFloats(glm::normalize(corner.normal)),
            toFloats(atlas.level().charts()[patch.chart].across),
            {static_cast<float>(uv.x), static_cast<float>(uv.y)},
            {static_cast<float>(facet.object), static_cast<float>(patch.chart)}};
}

} // namespace

void forEachPlateTriangle(const Atlas& atlas,
                          const std::function<void(const Facet&, int plate, const PlateTriangle&)>& visit)
{
    const SmoothNormals normals(atlas.level());
    for (const Facet& facet : atlas.level().facets()) {
        const Chart& chart = atlas.level().charts()[facet.chart];
        ShadedOutline outline;
        Bounds2 bounds;
        for (const Vec3& corner : facet.corners) {
            outline.push_back({corner, chart.isCurved ? normals.at(corner, facet) : facet.normal,
                               chart.toTexels(chart.flatten(corner))});
            bounds.add(outline.back().texel);
        }
        const auto patches = atlas.patchesOver(facet.chart, {Int2(bounds.low), Int2(bounds.high) + 1});
        for (const int index : patches) {
            const Atlas::Patch& patch = atlas.patches()[index];
            const ShadedOutline part = patches.size() == 1 ? outline : partInside(outline, patch.texels);
            const auto vertex = [&](std::size_t corner) { return vertexOf(part[corner], facet, atlas, patch); };
            for (std::size_t i = 2; i < part.size(); ++i) {
                visit(facet, patch.plate, {vertex(0), vertex(i - 1), vertex(i)});
            }
        }
    }
}

std::vector<std::vector<PlateVertex>> makePlateMeshes(const Atlas& atlas)
{
    std::vector<std::vector<PlateVertex>> meshes(atlas.plateCount());
    forEachPlateTriangle(atlas, [&](const Facet& /*facet*/, int plate, const PlateTriangle& triangle) {
        meshes[plate].insert(meshes[plate].end(), triangle.begin(), triangle.end());
    });
    return meshes;
}

} // namespace playbench::splat
