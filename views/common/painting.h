#pragma once

#include "core/base/vector.h"
#include "views/common/theme.h"

#include <QPointF>

namespace playbench {

[[nodiscard]] inline QPointF toPoint(Vec2 position)
{
    return {position.x, position.y};
}

[[nodiscard]] inline Vec2 toVec(QPointF point)
{
    return {point.x(), point.y()};
}

/// For text on a coloured shape.
[[nodiscard]] inline QColor inkOn(const QColor& paper)
{
    const bool prefersText = contrastRatio(theme().text, paper) > contrastRatio(theme().stage, paper);
    return legible(prefersText ? theme().text : theme().stage, paper);
}

} // namespace playbench
