#pragma once

#include "core/splat/paint/ink.h"

namespace playbench::splat {

/// The images of all charts side by side in one picture, each seen from its front. A pixel is a texel.
class Unfolding {
public:
    /// What a pixel holds. Team n is `FirstTeam + n`.
    enum Index : std::uint8_t { NoSurface, Bare, FirstTeam };

    explicit Unfolding(const Level& level);

    [[nodiscard]] Int2 size() const { return m_size; }
    /// Of the chart's rectangle. y runs down.
    [[nodiscard]] Int2 topLeftOf(int chart) const { return m_corners[chart]; }
    [[nodiscard]] Int2 sizeAt(int stride) const { return (m_size + (stride - 1)) / stride; }

    /// An `Index` for every `stride`th pixel of every `stride`th row.
    [[nodiscard]] std::vector<std::uint8_t> picture(const Ink& ink, int stride = 1) const;

private:
    std::vector<Int2> m_corners;
    Int2 m_size{1};
};

} // namespace playbench::splat
