#pragma once

#include <QWidget>

namespace playbench::test {

/// A run of letters in one font and colour.
struct PaintedText {
    QString text;
    QRectF box; ///< In the widget.
    QColor colour;
};

/// What the widget itself draws, without its children, whether or not that lands inside it.
[[nodiscard]] QList<PaintedText> textPaintedBy(QWidget& widget);

} // namespace playbench::test
