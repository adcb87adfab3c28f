#pragma once

#include "core/splat/splat_run.h"
#include "core/splat/underfoot.h"

namespace playbench::splat {

/// Ink for a game, which learns of bombs as it goes and in any order. At every moment it holds the ink and the hash
/// that a run of its `document()` has at its time. Copies are cheap.
class Match {
public:
    struct Throw {
        std::uint32_t id = 0;
        std::uint32_t seed = 0;
        std::optional<Burst> burst; ///< None for a duplicate.
    };

    /// Takes the document and the level of a run that has not yet stepped.
    explicit Match(const SplatRun& start);

    /// Bursts the document's own bombs up to that time.
    void advanceTo(double time);
    /// Advances to the bomb's time and bursts it, under any later ink. Without an id it takes the lowest free one.
    [[nodiscard]] Result<Throw> add(Bomb bomb);

    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] const Ink& ink() const { return m_ink; }
    /// The time of the document's next bomb.
    [[nodiscard]] std::optional<double> nextTime() const;
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] Metrics metrics() const { return Metrics::of(m_ink, m_applied.size()); }
    [[nodiscard]] Underfoot underfoot(const SurfacePoint& point, double radius);

private:
    struct Applied {
        std::size_t bomb = 0;
        Burst burst;
    };

    [[nodiscard]] bool isTaken(std::uint32_t id) const { return std::ranges::binary_search(m_takenIds, id); }
    Burst apply(std::size_t bomb);
    Burst cover(std::size_t bomb);
    void paintBeneath(const Applied& late, std::span<const Applied> later);

    Document m_document;
    Ink m_ink;
    SharedList<std::size_t> m_scheduled;
    std::size_t m_nextScheduled = 0;
    SharedList<Applied> m_applied; ///< By time, then id.
    SharedList<std::uint32_t> m_takenIds;
    std::uint32_t m_lowestFreeId = 0;
    OwnPainter m_painter;
};

} // namespace playbench::splat
