#pragma once

#include "views/common/playhead.h"

#include <QWidget>

namespace playbench {

/// A time axis with the playhead on it; a lab paints its lanes. The left button scrubs, the wheel zooms, and the
/// other buttons pan.
class Timeline : public QWidget {
    Q_OBJECT

public:
    static constexpr int rulerHeight = 20;

    /// The gutter is kept free at the left for the lanes' names.
    Timeline(Playhead& playhead, int gutterWidth);

    [[nodiscard]] double xOf(double time) const;
    [[nodiscard]] double timeAt(double x) const;
    [[nodiscard]] double firstVisibleTime() const { return timeAt(m_gutterWidth); }
    [[nodiscard]] double lastVisibleTime() const { return timeAt(width()); }
    /// Under the ruler and right of the gutter.
    [[nodiscard]] QRectF lanesArea() const;

    /// How many seconds show at most. At first the whole range does.
    void setSpan(double seconds);

protected:
    virtual void paintLanes(QPainter& painter, const QRectF& area) = 0;
    virtual void paintGutter(QPainter& /*painter*/, const QRectF& /*area*/) {}
    /// In seconds, unless a lab has a better unit.
    virtual void paintRuler(QPainter& painter, const QRectF& area);

    /// The tool tip for a point; empty for none.
    [[nodiscard]] virtual QString helpAt(QPointF /*position*/) const { return {}; }

    void paintRulerMark(QPainter& painter, double time, const QString& label) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double span() const;
    [[nodiscard]] double pixelsPerSecond() const;
    void scrollTo(double firstTime);
    void followPlayhead(double time);
    void paintPlayhead(QPainter& painter) const;

    Playhead& m_playhead;
    int m_gutterWidth;
    double m_firstTime = 0;
    double m_span = std::numeric_limits<double>::infinity();
    double m_lastPointerX = 0;
};

} // namespace playbench
