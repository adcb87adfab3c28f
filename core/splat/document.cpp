#include "core/splat/document.h"

#include "core/base/random.h"

#include <algorithm>

namespace playbench::splat {
namespace {

constexpr double smallestBomb = 0.01;
constexpr double largestBomb = 1000;

constexpr double farthestCoordinate = 10'000;
constexpr double thinnestBox = 0.001;
constexpr double latestBomb = 3600;

Row asPosition(Row row)
{
    return std::move(row).range(-farthestCoordinate, farthestCoordinate).step(0.1).unit("m").parts({"x", "y", "z"});
}

Row asChance(Row row)
{
    return std::move(row).range(0, 1).step(0.05);
}

Row inRadii(Row row, double lowest, double highest)
{
    return std::move(row).range(lowest, highest).step(0.01).unit("radii");
}

Row inDegrees(Row row, double lowest, double highest)
{
    return std::move(row).range(lowest, highest).step(1).unit("°");
}

} // namespace

double bombRadiusNear(double radius)
{
    return std::clamp(toThousandths(radius), smallestBomb, largestBomb);
}

Rows Box::rows()
{
    return {asPosition(row<&Box::min>("min", "From", "The corner with the lowest x, y and z.")),
            asPosition(row<&Box::max>("max", "To", "The corner with the highest x, y and z."))};
}

Status Box::validate() const
{
    const Vec3 size = max - min;
    if (std::min({size.x, size.y, size.z}) < thinnestBox * 0.999) {
        return failAt("max", "must be at least 0.001 m above min in x, y and z");
    }
    return {};
}

Rows Sphere::rows()
{
    return {asPosition(row<&Sphere::at>("at", "Centre", "The sphere's centre. Sink it into the floor for a dome.")),
            row<&Sphere::radius>("radius", "Radius", "The sphere's radius.").range(0.05, 1000).step(0.1).unit("m"),
            row<&Sphere::detail>("detail", "Detail", "Level 0 has 20 triangles, and each level four times as many.")
                .range(0, 8)};
}

Rows Mesh::rows()
{
    return {
        row<&Mesh::file>("file", "File", "The model's file, relative to the document."),
        asPosition(row<&Mesh::at>("at", "Position", "Where the model's origin goes.")),
        row<&Mesh::scale>("scale", "Scale", "Metres for each unit of the model.").range(1e-6, 1e6).step(0.1),
        inDegrees(row<&Mesh::turn>("turn", "Turn", "About the upright axis, counter-clockwise from above."), -360, 360)
            .step(15),
        row<&Mesh::model>("model", "Model", "An index into the document's own models, in place of a file.")
            .range(0, mostTriangles)
            .hidden()};
}

Rows Model::rows()
{
    constexpr double farthestUnscaled = 1e12;
    return {row<&Model::name>("name", "Name", "Names its node in a GLB export."),
            row<&Model::corners>("corners", "Corners", "Points, in the model's own units.")
                .range(-farthestUnscaled, farthestUnscaled)
                .items("Corner", 3 * mostTriangles),
            row<&Model::triangles>("triangles", "Triangles", "Three corners each, counter-clockwise from the front.")
                .range(0, (3 * mostTriangles) - 1)
                .items("Triangle", mostTriangles)};
}

Rows Bomb::rows()
{
    return {
        row<&Bomb::time>("time", "Time", "When it bursts. Bombs apply in order of time, then of id.")
            .range(0, latestBomb)
            .step(0.1)
            .unit("s"),
        asPosition(row<&Bomb::at>("at", "Position", "It bursts at the nearest point of a surface.")),
        row<&Bomb::normal>("normal", "Face normal", "If set, only faces that look this way can take the burst.")
            .range(-farthestCoordinate, farthestCoordinate)
            .step(0.1)
            .parts({"x", "y", "z"}),
        row<&Bomb::team>("team", "Team", "Whose ink it holds, from 0 to 3.").range(0, teamCount - 1),
        row<&Bomb::radius>("radius", "Radius", "The size of the burst; with randomness off, the circle's radius.")
            .range(smallestBomb, largestBomb)
            .step(0.1)
            .unit("m"),
        row<&Bomb::seed>("seed", "Seed", "Decides the stain. If unset, it comes from the document's seed and the id."),
        row<&Bomb::id>("id", "Id", "Names the event; a second bomb with the same id is ignored. If unset, its index."),
    };
}

Bomb Bomb::rounded() const
{
    Bomb bomb = *this;
    bomb.time = std::min(toThousandths(time), latestBomb);
    bomb.at = toThousandths(at);
    bomb.normal = normal ? std::optional(toThousandths(*normal)) : std::nullopt;
    return bomb;
}

std::span<const Choice> choicesOf(Placement /*unused*/)
{
    static constexpr std::array choices{Choice{"walk", "Surface walk"}, Choice{"ray", "Straight ray"}};
    return choices;
}

std::span<const Choice> choicesOf(Scoring /*unused*/)
{
    static constexpr std::array choices{Choice{"all", "All surfaces"}, Choice{"facingUp", "Facing up"}};
    return choices;
}

Rows Features::rows()
{
    return {
        row<&Features::lobes>("lobes", "Lobes", "Overlapping stamps break the core's outline into lobes."),
        row<&Features::fingers>("fingers", "Fingers", "Streaks run out from the lobes, and fork, merge or break."),
        row<&Features::droplets>("droplets", "Droplets", "Drops land around the stain, smaller the farther they fly."),
        row<&Features::ellipses>("ellipses", "Ellipses", "Droplets land at a slant: long, with a tail pointing away."),
        row<&Features::rim>("rim", "Dried rim", "Ink is drawn darker at its edge. It changes no score."),
    };
}

Rows BurstShape::rows()
{
    using S = BurstShape;
    return {
        inRadii(row<&S::coreRadius>("coreRadius", "Core radius", "The size of the pool in the middle."), 0.1, 1),
        row<&S::lobeCount>("lobeCount", "Lobes", "How many lobes a burst has, give or take a fifth.").range(3, 48),
        inRadii(row<&S::lobeSize>("lobeSize", "Lobe size", "Half the width of an average lobe."), 0.02, 0.5),
        asChance(row<&S::fingerChance>("fingerChance", "Finger chance", "The chance that a lobe grows a finger.")),
        inRadii(row<&S::fingerLength>("fingerLength", "Finger length", "How far a long finger runs past its lobe."),
                0.1, 2),
        inRadii(row<&S::fingerWidth>("fingerWidth", "Finger width", "The width of a finger at its neck."), 0.02, 0.3),
        asChance(row<&S::forkChance>("forkChance", "Fork chance", "The chance that a finger forks at its tip.")),
        asChance(row<&S::mergeChance>("mergeChance", "Merge chance", "The chance that a finger joins its neighbour.")),
        asChance(row<&S::breakChance>("breakChance", "Break chance", "The chance that a tip breaks off as a droplet.")),
        row<&S::dropletCount>("dropletCount", "Droplets", "How many droplets fly, besides broken tips.").range(0, 500),
        inRadii(row<&S::dropletReach>("dropletReach", "Droplet reach", "The farthest that a droplet flies."), 1.1, 5),
        inRadii(row<&S::dropletSize>("dropletSize", "Droplet size",
                                     "A droplet's width one radius away. It falls as 1 / sqrt(distance)."),
                0.01, 0.5),
        row<&S::dropletScatter>("dropletScatter", "Size scatter", "The largest share by which a width leaves that law.")
            .range(0, 0.9)
            .step(0.05),
        inDegrees(row<&S::nearImpactAngle>("nearImpactAngle", "Near impact", "How steeply the nearest droplets land."),
                  10, 90),
        inDegrees(row<&S::farImpactAngle>("farImpactAngle", "Far impact", "How steeply the farthest droplets land."),
                  10, 90),
        row<&S::tailLength>("tailLength", "Tail length", "A tail's length, as a share of length minus width.")
            .range(0, 3)
            .step(0.1),
    };
}

Rows Charting::rows()
{
    return {inDegrees(row<&Charting::chartAngle>("chartAngle", "Chart angle",
                                                 "How far a triangle may tilt from the plane of its chart."),
                      1, 30),
            inDegrees(row<&Charting::creaseAngle>("creaseAngle", "Crease angle",
                                                  "A sharper bend is an edge; a gentler one is part of a curve."),
                      1, 60)};
}

Rows SpriteSheet::rows()
{
    return {
        row<&SpriteSheet::columns>("columns", "Columns", "Sprites across. Their seeds count up from the document's.")
            .range(1, 16),
        row<&SpriteSheet::lines>("rows", "Rows", "Sprites down.").range(1, 16),
        row<&SpriteSheet::cellSize>("cellSize", "Sprite size", "The side of one sprite.")
            .range(32, 1024)
            .step(32)
            .unit("px")};
}

Rows Document::rows()
{
    using D = Document;
    return documentRows<D>({
        row<&D::room>("room", "Room", "The floor's width, the walls' height and the floor's depth; null for no room.")
            .range(0, farthestCoordinate)
            .step(0.5)
            .unit("m")
            .parts({"width", "height", "depth"})
            .group("Arena"),
        row<&D::texelsPerMetre>("texelsPerMetre", "Ink density", "How many texels of ink span one metre.")
            .range(1, 4096)
            .step(16)
            .unit("texels/m")
            .group("Arena"),
        row<&D::boxes>("boxes", "Boxes", "Boxes take ink on their top and four sides.")
            .items("Box", mostTriangles / 12),
        row<&D::spheres>("spheres", "Spheres", "Spheres made of triangles.").items("Sphere", mostTriangles / 20),
        row<&D::meshes>("meshes", "Meshes", "Models from files.").items("Mesh", mostTriangles),
        row<&D::randomness>("randomness", "Randomness", "When off, every bomb paints one perfect circle.").hidden(),
        row<&D::placement>("placement", "Placement",
                           "Stamps walk along the surface, or fly on a straight ray for comparison.")
            .hidden(),
        inRadii(row<&D::rayHeight>("rayHeight", "Ray height", "How far above the surface straight rays start."), 0.01,
                2)
            .group("Arena"),
        row<&D::scoring>("scoring", "Scoring", "Which surfaces count. Those facing up are within 45° of level.")
            .group("Score"),
        row<&D::equalArea>(
            "equalArea", "Equal area",
            "Scales each burst to cover the area of its radius's circle on open floor, whatever its seed.")
            .group("Score"),
        row<&D::nextRadius>(
            "nextRadius", "Radius",
            "The radius of the bomb that the workbench throws next. If unset, one that suits the level. The level "
            "export keeps it for the game.")
            .range(smallestBomb, largestBomb)
            .unit("m")
            .hidden(),
        row<&D::features>("features", "Features", "The parts of a burst, each of which can be turned off.").hidden(),
        row<&D::burst>("burst", "Burst shape", "The proportions of a burst."),
        row<&D::charting>("charting", "Charting", "How curved surfaces are divided into flat charts.").folded(),
        row<&D::sprites>("sprites", "Sprite sheet", "The layout of the sprite and normal map exports.").folded(),
        row<&D::bombs>("bombs", "Bombs", "The ink bombs, in any order.").items("Bomb", mostBombs),
        row<&D::models>("models", "Models", "Triangles for meshes that have no file.")
            .items("Model", mostTriangles)
            .hidden(),
    });
}

std::uint32_t Document::idOfBomb(std::size_t index) const
{
    return bombs[index].id.value_or(static_cast<std::uint32_t>(index));
}

std::optional<std::uint32_t> Document::freeId() const
{
    std::uint32_t highest = 0;
    for (std::size_t i = 0; i < bombs.size(); ++i) {
        highest = std::max(highest, idOfBomb(i));
    }
    return bombs.empty() || highest < bombs.size() ? std::nullopt : std::optional(highest + 1);
}

std::uint32_t Document::seedOfBomb(std::size_t index) const
{
    return bombs[index].seed.value_or(deriveSeed(seed, idOfBomb(index)));
}

} // namespace playbench::splat
