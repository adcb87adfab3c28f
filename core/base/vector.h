#pragma once

#include <glm/common.hpp>
#include <glm/ext/vector_double2.hpp>
#include <glm/ext/vector_double3.hpp>
#include <glm/ext/vector_int2.hpp>
#include <glm/geometric.hpp>

namespace playbench {

// GLM's geometric functions use only + - * / and sqrt, which agree everywhere. Its trigonometry does not.
using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Int2 = glm::ivec2;

[[nodiscard]] inline double cross(Vec2 a, Vec2 b)
{
    return (a.x * b.y) - (a.y * b.x);
}

/// A quarter turn from +x towards +y.
[[nodiscard]] inline Vec2 perpendicular(Vec2 v)
{
    return {-v.y, v.x};
}

} // namespace playbench
