#pragma once

#include "core/base/document.h"
#include "core/base/vector.h"

namespace playbench::splat {

inline constexpr int teamCount = 4;
inline constexpr std::size_t mostBombs = 1'000'000;
inline constexpr std::size_t mostTriangles = 2'000'000;

struct Box {
    Vec3 min{1, 0, 1};
    Vec3 max{2, 1, 2};

    static Rows rows();
    [[nodiscard]] Status validate() const;
    bool operator==(const Box&) const = default;
};

struct Sphere {
    Vec3 at{6, 1, 6};
    double radius = 1;
    int detail = 4;

    static Rows rows();
    bool operator==(const Sphere&) const = default;
};

struct Mesh {
    std::string file;
    Vec3 at{0, 0, 0};
    double scale = 1;
    double turn = 0;
    std::optional<int> model;

    static Rows rows();
    bool operator==(const Mesh&) const = default;
};

/// Triangles that a document carries itself, so that it needs no model loader.
struct Model {
    std::string name;
    SharedList<Vec3> corners;
    SharedList<std::array<int, 3>> triangles;

    static Rows rows();
};

struct Bomb {
    double time = 0;
    Vec3 at{6, 0, 6};
    std::optional<Vec3> normal;
    int team = 0;
    double radius = 1;
    std::optional<std::uint32_t> seed;
    std::optional<std::uint32_t> id;

    static Rows rows();
    /// To thousandths, which keeps a saved document short.
    [[nodiscard]] Bomb rounded() const;
};

enum class Placement : std::uint8_t { Walk, Ray };
std::span<const Choice> choicesOf(Placement);

enum class Scoring : std::uint8_t { All, FacingUp };
std::span<const Choice> choicesOf(Scoring);

struct Features {
    bool lobes = true;
    bool fingers = true;
    bool droplets = true;
    bool ellipses = true;
    bool rim = true;

    static Rows rows();
};

/// Lengths are in bomb radii, so that one shape serves every size of bomb.
struct BurstShape {
    double coreRadius = 0.62;
    int lobeCount = 15;
    double lobeSize = 0.17;
    double fingerChance = 0.72;
    double fingerLength = 0.62;
    double fingerWidth = 0.075;
    double forkChance = 0.22;
    double mergeChance = 0.14;
    double breakChance = 0.35;
    int dropletCount = 36;
    double dropletReach = 2.1;
    double dropletSize = 0.085;
    double dropletScatter = 0.25;
    double nearImpactAngle = 80;
    double farImpactAngle = 25;
    double tailLength = 0.8;

    static Rows rows();
    bool operator==(const BurstShape&) const = default;
};

/// How triangles become charts.
struct Charting {
    double chartAngle = 10;
    double creaseAngle = 25;

    static Rows rows();
    bool operator==(const Charting&) const = default;
};

struct SpriteSheet {
    int columns = 4;
    int lines = 4;
    int cellSize = 256;

    static Rows rows();
};

struct Document : DocumentHead {
    static constexpr const char* kind = "splat";
    static constexpr int version = 1;

    std::optional<Vec3> room = Vec3(12, 3, 12);
    int texelsPerMetre = 64;
    SharedList<Box> boxes;
    SharedList<Sphere> spheres;
    SharedList<Mesh> meshes;
    bool randomness = true;
    Placement placement = Placement::Walk;
    double rayHeight = 0.25;
    Scoring scoring = Scoring::All;
    bool equalArea = false;
    std::optional<double> nextRadius;
    Features features;
    BurstShape burst;
    Charting charting;
    SpriteSheet sprites;
    SharedList<Bomb> bombs;
    SharedList<Model> models;

    static Rows rows();

    [[nodiscard]] std::uint32_t idOfBomb(std::size_t index) const;
    [[nodiscard]] std::uint32_t seedOfBomb(std::size_t index) const;
    /// An id for the next bomb; none if its index will do, as it does unless other bombs name their ids.
    [[nodiscard]] std::optional<std::uint32_t> freeId() const;
};

template <typename T> [[nodiscard]] T toThousandths(T value)
{
    return (glm::floor((value * 1000.0) + 0.5) / 1000.0) + 0.0;
}

/// The nearest radius that a bomb may have, to the millimetre.
[[nodiscard]] double bombRadiusNear(double radius);

} // namespace playbench::splat
