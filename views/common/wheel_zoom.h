#pragma once

#include <QWheelEvent>

#include <cmath>

namespace playbench {

/// Above 1 when the wheel rolls away from the user.
[[nodiscard]] inline double zoomFactor(const QWheelEvent& event)
{
    constexpr double perNotch = 1.2;
    return std::pow(perNotch, event.angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep));
}

} // namespace playbench
