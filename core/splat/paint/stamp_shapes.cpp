#include "core/splat/paint/stamp_shapes.h"

#include "core/base/exact_math.h"
#include "core/splat/paint/stencil.h"

namespace playbench::splat {

Ellipse bodyOf(const Stamp& stamp, const WalkEnd& end)
{
    const double slant = stamp.rotation - stamp.angle;
    return {end.spot.at + (end.heading * end.shortfall),
            slant == 0 ? end.heading : turned(end.heading, exact::directionDegrees(slant)), stamp.length / 2,
            stamp.width / 2};
}

Ellipse tailOf(const Stamp& stamp, const Ellipse& body)
{
    constexpr double slimness = 0.5;
    const double halfLength = (body.halfLength + stamp.tail) / 2;
    return {body.centre + (body.axis * halfLength), body.axis, halfLength, body.halfWidth * slimness};
}

std::vector<Ellipse> flatShapesOf(std::span<const Stamp> stamps)
{
    std::vector<Ellipse> shapes;
    for (const Stamp& stamp : stamps) {
        const Vec2 heading = exact::directionDegrees(stamp.angle);
        shapes.push_back(bodyOf(stamp, {{.at = heading * stamp.distance}, heading}));
        if (stamp.tail > 0) {
            shapes.push_back(tailOf(stamp, shapes.back()));
        }
    }
    return shapes;
}

double flatReachOf(std::span<const Stamp> stamps)
{
    double reach = 0;
    for (const Stamp& stamp : stamps) {
        reach = std::max(reach, stamp.distance + (stamp.length / 2) + stamp.tail);
    }
    return reach;
}

double flatAreaOf(std::span<const Stamp> stamps)
{
    constexpr int pagesAcross = 8;
    constexpr int side = pagesAcross * pageSize;
    const double scale = side / (2 * flatReachOf(stamps));
    const Chart floor{
        .texels = Int2(side), .texelScale = Vec2(scale), .texelShift = Vec2(side / 2.0), .pages = Int2(pagesAcross)};
    Stencil stencil(pagesAcross * pagesAcross);
    for (const Ellipse& shape : flatShapesOf(stamps)) {
        stencil.add(floor, shape);
    }
    int texels = 0;
    for (const Cutout& cutout : stencil.take()) {
        texels += countTexels(cutout.bits);
    }
    return texels / (scale * scale);
}

} // namespace playbench::splat
