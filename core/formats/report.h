#pragma once

#include "core/base/lab.h"

/// A report of one moment of a run, for whoever is to look into it. It holds the document, and so replays anywhere.
namespace playbench {

inline constexpr std::string_view reportSuffix = ".report.json";

struct MomentReport {
    Value document;
    int simulationVersion = 0;
    double time = 0;
    std::string hash; ///< Of the run at that time.
    std::string note;
};

[[nodiscard]] bool isReportPath(const std::string& path);

/// `moment` is the document's run after every step up to `time`. The picture, a PNG, goes beside the report.
[[nodiscard]] Status saveReport(const std::string& path, const Value& document, const Run& moment, double time,
                                const std::string& note, std::string_view picture);
[[nodiscard]] Result<MomentReport> loadReport(const std::string& path);

/// Why the replayed moment is not the one reported; empty if it is.
[[nodiscard]] std::string mismatchOf(const MomentReport& report, const Run& moment);

} // namespace playbench
