#pragma once

#include "core/splat/display/shading.h"

namespace playbench::splat {

/// Where a level's ink goes on the GPU. Charts are cut into patches of a few pages, and patches are packed onto
/// square plates, each a texture, so that a burst sends only the few plates that it touched.
class Atlas {
public:
    struct Patch {
        int chart = 0;
        TexelRect texels;
        int plate = 0;
        Int2 shift{0}; ///< From a texel of the chart to its pixel on the plate.
    };

    /// A part of a patch or its apron that needs shading again.
    struct Change {
        int patch = 0;
        TexelRect texels;
    };

    /// Each patch has this many texels of its surroundings on every side, for filtering and for slopes.
    static constexpr int apron = 3;

    explicit Atlas(std::shared_ptr<const Level> level);

    [[nodiscard]] const Level& level() const { return *m_level; }
    [[nodiscard]] int plateCount() const { return m_plateCount; }
    [[nodiscard]] int plateSize() const { return m_patchSize + (2 * apron); }
    [[nodiscard]] std::size_t plateBytes() const { return rowBytes() * plateSize(); }
    [[nodiscard]] const std::vector<Patch>& patches() const { return m_patches; }
    /// The indices of the patches that hold some of those texels of a chart.
    [[nodiscard]] std::vector<int> patchesOver(int chart, const TexelRect& texels) const;

    /// At most one for each patch.
    [[nodiscard]] std::vector<Change> changesFor(std::span<const int> pages) const;
    /// `platePixels` is the whole of the patch's plate.
    void shade(const Change& change, const Ink& ink, std::uint8_t* platePixels) const;

private:
    [[nodiscard]] std::size_t rowBytes() const { return static_cast<std::size_t>(plateSize()) * teamCount; }
    [[nodiscard]] Int2 patchCounts(const Chart& chart) const
    {
        return (chart.texels + (m_patchSize - 1)) / m_patchSize;
    }
    void pack();

    std::shared_ptr<const Level> m_level;
    int m_patchSize;
    int m_plateCount = 0;
    std::vector<Patch> m_patches;
    std::vector<int> m_firstPatchOfChart;
};

} // namespace playbench::splat
