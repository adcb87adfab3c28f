#pragma once

#include "core/splat/paint/sheet.h"
#include "core/splat/paint/stencil.h"

#include <map>

namespace playbench::splat {

/// Lays stamps on the surface. Ink runs from a stamp's middle in straight lines, goes on across each crease that it
/// meets, and fans out from each corner into the wedge that no straight line reaches. A circle so covers exactly
/// what is within its radius along the surface, and nothing behind a wall.
class Folder {
public:
    Folder(const Level& level, Stencil& stencil);

    /// `shape` is in the plane of the source's chart. Stops where it has got to if the budget runs out.
    void fold(const Spot& source, const Ellipse& shape, Budget& budget);
    /// Stays on the source's own face, and inside `limit` if there is one.
    void press(const Spot& source, const Ellipse& shape, const std::optional<HalfPlane>& limit, Budget& budget);

private:
    /// A way by which ink came to a part of a seam, in the plane of the seam's chart.
    struct Arrival {
        Vec2 source{0};
        double travelled = 0;
        Segment2 window;

        [[nodiscard]] double distanceTo(Vec2 point) const;
    };

    /// The end of a barrier, as a beam sees it.
    struct Corner {
        int laidChart = 0;
        double distance = 0;
        double shadowAngle = 0;
    };

    struct SeamHistory {
        std::vector<Arrival> arrivals;
        std::array<std::optional<double>, 2> distanceToEnd;
    };

    /// Returns false if the beam met no barrier, so that nothing follows from it.
    bool shine(const Beam& beam, const std::optional<HalfPlane>& limit, Budget& budget);
    void openSight(const Beam& beam);
    void cover(const Beam& beam, std::span<const HalfPlane> sides, Budget& budget);
    void queueWhatFollows(const Beam& beam, Budget& budget);
    void queueWindow(const Beam& beam, const Sector& sector, Budget& budget);
    void queueCorner(const Beam& beam, const Sector& before, const Sector& after);
    bool queueFan(const Beam& beam, const Sector& lit, bool isDarkOnLeft, const Corner& corner);
    SeamHistory& historyOf(const Barrier& barrier);

    const Level& m_level;
    Stencil& m_stencil;
    Sheet m_sheet;
    Sight m_sight;
    std::optional<HalfPlane> m_entry;
    std::multimap<double, Beam> m_queue; ///< By distance; equal ones keep the order in which they came.
    std::map<std::pair<int, int>, SeamHistory> m_histories;
};

} // namespace playbench::splat
