#pragma once

#include <qcustomplot.h>

namespace playbench {

/// A plot in the theme's colours.
class Plot : public QCustomPlot {
    Q_OBJECT

public:
    Plot();

    QCPGraph* addSeries(const QString& name, const QColor& colour);
    /// Points of that many pixels, with no line between them.
    QCPGraph* addDots(const QColor& colour, double size);

protected:
    void paintEvent(QPaintEvent* event) override;
    /// `mousePress` comes only for the left button.
    void mousePressEvent(QMouseEvent* event) override;
};

} // namespace playbench
