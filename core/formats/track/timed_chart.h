#pragma once

#include "core/formats/importers.h"
#include "core/track/editing/notes.h"

namespace playbench::track {

/// Another program's chart, in seconds.
struct TimedChart {
    struct Tempo {
        double time = 0;
        double bpm = 0;
    };
    struct TimedNote {
        double time = 0;
        double end = 0; ///< After `time` for a hold.
        Kind kind = Kind::Normal;
    };

    /// In time order, and not empty. The first is at beat 0.
    std::vector<Tempo> tempos;
    std::vector<TimedNote> notes;
    /// How far the format's rounding may have moved a time.
    double precision = 0;
};

/// For a reader to stop at, before it has spent the time and the memory.
[[nodiscard]] Status checkChartSize(std::size_t notes, std::size_t tempos);

/// Gives `document` the chart's tempo map and its notes as locked stars.
[[nodiscard]] Result<Imported> importChart(const TimedChart& chart, Document document);

/// A sentence for each kind of loss.
[[nodiscard]] std::vector<std::string> describeLosses(const Losses& losses);

/// "1 note", "2 notes".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

} // namespace playbench::track
