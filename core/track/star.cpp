#include "core/track/star.h"

#include "core/base/exact_math.h"

namespace playbench::track {

std::span<const Choice> choicesOf(Ring /*unused*/)
{
    static constexpr std::array choices{Choice{"small", "Small"}, Choice{"medium", "Medium"}, Choice{"large", "Large"}};
    return choices;
}

std::span<const Choice> choicesOf(Kind /*unused*/)
{
    static constexpr std::array choices{Choice{"normal", "Normal"}, Choice{"gravity", "Gravity"},
                                        Choice{"split", "Split"}, Choice{"blackHole", "Black hole"}};
    return choices;
}

std::span<const Choice> choicesOf(HitType /*unused*/)
{
    static constexpr std::array choices{Choice{"tap", "Tap"}, Choice{"press", "Press"}, Choice{"release", "Release"}};
    return choices;
}

Vec2 Star::pointAt(double progress) const
{
    return centre + (radius() * exact::directionDegrees(entryAngle + (sweep * progress)));
}

} // namespace playbench::track
