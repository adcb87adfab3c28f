#pragma once

#include "core/splat/painter.h"

#include <numbers>

namespace playbench::splat {

/// A square of bare floor, on which to burst one bomb at a time in the middle.
class OpenFloor {
public:
    /// Takes the shape of bursts from the document. The floor is `pixels` texels across.
    OpenFloor(const Document& document, int pixels);

    [[nodiscard]] const Chart& chart() const { return m_level->charts().front(); }
    /// The burst reaches the edge of the floor if its `flatReachOf` is `reach` radii.
    [[nodiscard]] Ink inkOf(std::uint32_t seed, double reach);

private:
    Document m_document;
    std::shared_ptr<const Level> m_level;
    Painter m_painter;
};

/// The farthest, in radii, that any of those seeds throws ink.
[[nodiscard]] double widestReach(const Document& document, std::uint32_t firstSeed, int count);

/// How the area that a bomb paints on open floor depends on its seed.
struct Fairness {
    struct Throw {
        double area = 0;
        std::uint32_t seed = 0;
    };

    std::vector<Throw> throws; ///< The smallest first.
    double mean = 0;
    double deviation = 0;

    /// Of the circle that has the mean area, to the millimetre.
    [[nodiscard]] double equalRadius() const { return toThousandths(std::sqrt(mean / std::numbers::pi)); }
};

/// The texels a metre from which equal area holds within 1% at a radius.
[[nodiscard]] int densityForEqualArea(double radius);

/// Turns equal area on. Every radius changes as `radius` does to `equalRadius`, so each bomb keeps its average.
void makeFair(Document& document, double radius, double equalRadius);

/// Paints the seeds from 0 at about the document's density. None if `isWanted` says no on the way.
[[nodiscard]] std::optional<Fairness> measureFairness(const Document& document, double radius, int count,
                                                      const std::function<bool()>& isWanted);

} // namespace playbench::splat
