#pragma once

#include "core/splat/level/level.h"
#include "core/splat/paint/beam.h"
#include "core/splat/paint/funnel.h"
#include "core/splat/paint/sight.h"

namespace playbench::splat {

/// The smooth surface that a beam runs over, laid flat with the beam's source at the origin. Each chart is laid
/// once, so the cost follows the number of charts in reach and not the number of triangles.
class Sheet {
public:
    struct LaidChart {
        int chart = 0;
        Motion toSheet;
        Funnel way; ///< Through the borders by which it was reached.
    };

    explicit Sheet(const Level& level);

    /// Returns how many seams it looked at.
    std::size_t layOut(const Beam& beam);

    /// The first is the beam's own chart.
    [[nodiscard]] const std::vector<LaidChart>& laidCharts() const { return m_laidCharts; }
    /// Nearest first.
    [[nodiscard]] const std::vector<Barrier>& barriers() const { return m_barriers; }

private:
    /// A way to lay the chart beyond a border of a laid one.
    struct Offer {
        const Border* border = nullptr;
        int laidChart = 0;
        double distance = 0; ///< Along the surface, to the middle of the chart beyond.
    };

    [[nodiscard]] LaidChart laidBy(const Offer& offer) const;
    std::size_t lookAround(int laidIndex, const Beam& beam);
    void offer(const Border& border, int laidIndex);

    static constexpr int unseen = -1;
    static constexpr int laid = -2;

    const Level& m_level;
    std::vector<int> m_offerOfChart; ///< An index into `m_offers`, `unseen` or `laid`.
    std::vector<Offer> m_offers;
    std::vector<LaidChart> m_laidCharts;
    std::vector<Barrier> m_barriers;
};

} // namespace playbench::splat
