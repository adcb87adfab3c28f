#include "core/splat/export.h"

#include "core/splat/display/unfolding.h"
#include "core/splat/landing.h"
#include "core/splat/splat_lab.h"

namespace playbench::splat {
namespace {

ExportedChart exportedChart(const Level& level, const Chart& chart, Int2 topLeft)
{
    const Vec3 right = chart.across * (chart.stretch * chart.texelScale.x);
    const Vec3 down = chart.up * -(chart.stretch * chart.texelScale.y);
    const Vec2 origin = Vec2(topLeft) + Vec2(chart.texelShift.x, chart.texels.y - chart.texelShift.y);
    return {level.scenery().pathOfObject(level.facets()[chart.facets.front()].object),
            chart.normal,
            chart.area,
            chart.isScored,
            topLeft,
            chart.texels,
            {right.x, right.y, right.z, origin.x - glm::dot(right, chart.origin)},
            {down.x, down.y, down.z, origin.y - glm::dot(down, chart.origin)}};
}

Stream<ExportedChart> chartsOf(const Level& level)
{
    return {[&level](const Stream<ExportedChart>::Put& put) {
        const Unfolding unfolding(level);
        for (int index = 0; index < std::ssize(level.charts()); ++index) {
            if (!put(exportedChart(level, level.charts()[index], unfolding.topLeftOf(index)))) {
                return;
            }
        }
    }};
}

} // namespace

Rows ExportedStamp::rows()
{
    using S = ExportedStamp;
    return {
        row<&S::part, S>("part", "Part", "The feature of the burst that it belongs to."),
        row<&S::angle, S>("angle", "Angle", "Its direction from the burst, counter-clockwise from the front.")
            .unit("°"),
        row<&S::distance, S>("distance", "Distance", "How far it travels from the burst.").unit("m"),
        row<&S::rotation, S>("rotation", "Rotation", "The direction of its length, measured like the angle.").unit("°"),
        row<&S::length, S>("length", "Length", "The ellipse's full long axis.").unit("m"),
        row<&S::width, S>("width", "Width", "The ellipse's full short axis.").unit("m"),
        row<&S::impactAngle, S>("impactAngle", "Impact angle", "How steeply a droplet lands.").unit("°"),
        row<&S::tail, S>("tail", "Tail", "How far a droplet's tail runs past its far end.").unit("m"),
        row<&S::position>("position", "Position", "Where it lands, or where it leaves the surface.").unit("m"),
        row<&S::landed>("landed", "Landed", "False if it runs off an open edge or flies off into the air."),
    };
}

Rows ExportedBomb::rows()
{
    using B = ExportedBomb;
    return {
        row<&B::id>("id", "Id", "The bomb's id."),
        row<&B::time>("time", "Time", "When it bursts.").unit("s"),
        row<&B::team>("team", "Team", "Whose ink it holds."),
        row<&B::radius>("radius", "Radius", "The size of the burst.").unit("m"),
        row<&B::seed>("seed", "Seed", "The seed of its stamps."),
        row<&B::hash>("hash", "Hash", "The hash of its stamps."),
        row<&B::at>("at", "Position", "The point of the surface where it bursts.").unit("m"),
        row<&B::normal>("normal", "Normal", "The way that the surface faces there."),
        row<&B::teamArea>("teamArea", "Team area", "Each team's area just after it.").unit("m²"),
        row<&B::stamps>("stamps", "Stamps", "Its stamps, in the order in which they are drawn."),
    };
}

Rows ExportedChart::rows()
{
    using C = ExportedChart;
    return {
        row<&C::object>("object", "Object", "The path of the object that it starts on, such as boxes.0."),
        row<&C::normal>("normal", "Normal", "The way that it faces."),
        row<&C::area>("area", "Area", "Its paintable area.").unit("m²"),
        row<&C::isScored>("isScored", "Scored", "Whether it counts for the score."),
        row<&C::topLeft>("topLeft", "Corner", "Of its rectangle in the PNG export.").unit("px"),
        row<&C::size>("size", "Size", "Of that rectangle.").unit("px"),
        row<&C::toX>("toX", "Column", "With [a, b, c, d], its point (x, y, z) is in column ax + by + cz + d."),
        row<&C::toY>("toY", "Row", "The same for the row, from the top."),
    };
}

Rows Export::rows()
{
    return exportRows<Export>({
        row<&Export::metrics>("metrics", "Metrics", "The score after the last bomb."),
        row<&Export::charts>("charts", "Charts", "The nearly flat pieces of the surface, each with one image of ink."),
        row<&Export::bombs>("bombs", "Bombs", "The bombs in the order in which they apply, without duplicates."),
    });
}

ExportedBomb exportedBomb(const SplatRun& run, std::size_t step)
{
    const Document& document = run.document();
    const Level& level = run.level();
    const std::size_t index = run.schedule().bursts[step];
    const Bomb& bomb = document.bombs[index];
    auto site = BurstSite::find(level, document, bomb);
    ExportedBomb exported{.id = document.idOfBomb(index),
                          .time = bomb.time,
                          .team = bomb.team,
                          .radius = bomb.radius,
                          .seed = document.seedOfBomb(index),
                          .hash = toHex(run.recordOfStep(step).hash),
                          .at = site ? site->point().position : bomb.at,
                          .normal = site ? level.facets()[site->point().facet].normal : Vec3(0)};
    for (int team = 0; team < teamCount; ++team) {
        exported.teamArea[team] = run.recordOfStep(step).shares[team] * level.scoredArea();
    }
    for (const Stamp& stamp : makeBurst(document, exported.seed, bomb.radius)) {
        if (const auto landing = site ? site->land(stamp) : std::nullopt) {
            exported.stamps.push_back({stamp, level.positionOf(landing->end.spot), landing->end.shortfall == 0});
        } else {
            exported.stamps.push_back({stamp, site ? site->aimOf(stamp) : bomb.at, false});
        }
    }
    return exported;
}

Export exportOf(const SplatRun& run)
{
    const auto produce = [&run](const Stream<ExportedBomb>::Put& put) {
        for (std::size_t step = 0; step < run.stepsTaken(); ++step) {
            if (!put(exportedBomb(run, step))) {
                return;
            }
        }
    };
    return {exportHead(lab(), run.document().seed, run), run.metrics().as<Metrics>(), chartsOf(run.level()), {produce}};
}

} // namespace playbench::splat
