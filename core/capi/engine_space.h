#pragma once

#include "core/base/vector.h"
#include "core/capi/playbench.h"

namespace playbench::capi {

/// Carries points between a level and an engine.
class EngineSpace {
public:
    explicit EngineSpace(pb_space space) : m_space(space) {}

    /// Each space's turn is its own inverse, so this serves both ways.
    [[nodiscard]] Vec3 turned(Vec3 v) const
    {
        if (m_space == PB_SPACE_UNREAL) {
            return {v.x, v.z, v.y};
        }
        return m_space == PB_SPACE_UNITY ? Vec3(0 - v.x, v.y, v.z) : v;
    }

    [[nodiscard]] double unitsPerMetre() const { return m_space == PB_SPACE_UNREAL ? 100 : 1; }
    [[nodiscard]] bool isLeftHanded() const { return m_space == PB_SPACE_UNITY || m_space == PB_SPACE_UNREAL; }
    [[nodiscard]] bool isClockwise() const { return m_space == PB_SPACE_UNITY || m_space == PB_SPACE_GODOT; }

    [[nodiscard]] Vec3 toEngine(Vec3 point) const { return turned(point) * unitsPerMetre(); }
    [[nodiscard]] Vec3 toLevel(const pb_vec3& point) const
    {
        return turned({point.x, point.y, point.z}) / unitsPerMetre();
    }

private:
    pb_space m_space;
};

} // namespace playbench::capi
