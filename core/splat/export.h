#pragma once

#include "core/splat/splat_run.h"

namespace playbench::splat {

struct ExportedStamp : Stamp {
    Vec3 position{0};
    bool landed = false;

    static Rows rows();
};

struct ExportedBomb {
    std::uint32_t id = 0;
    double time = 0;
    int team = 0;
    double radius = 0;
    std::uint32_t seed = 0;
    std::string hash;
    Vec3 at{0};
    Vec3 normal{0};
    ByTeam<double> teamArea{};
    std::vector<ExportedStamp> stamps;

    static Rows rows();
};

/// Where a chart lies in the PNG export.
struct ExportedChart {
    std::string object;
    Vec3 normal{0};
    double area = 0;
    bool isScored = true;
    Int2 topLeft{0};
    Int2 size{0};
    std::array<double, 4> toX{};
    std::array<double, 4> toY{};

    static Rows rows();
};

struct Export : ExportHead {
    Metrics metrics;
    Stream<ExportedChart> charts;
    Stream<ExportedBomb> bombs;

    static Rows rows();
};

[[nodiscard]] ExportedBomb exportedBomb(const SplatRun& run, std::size_t step);
/// Points into the run.
[[nodiscard]] Export exportOf(const SplatRun& run);

} // namespace playbench::splat
