#pragma once

#include <memory>

namespace playbench::splat {

class Level;
class Painter;

/// A painter that is made when first needed and is left behind by a copy, which keeps copies of a run cheap.
class OwnPainter {
public:
    OwnPainter() = default;
    OwnPainter(const OwnPainter& /*other*/) {}
    OwnPainter& operator=(const OwnPainter&) = delete;
    ~OwnPainter() = default;

    /// Always with the same level.
    [[nodiscard]] Painter& on(const Level& level);

private:
    std::shared_ptr<Painter> m_painter;
};

} // namespace playbench::splat
