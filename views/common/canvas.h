#pragma once

#include <QWidget>

namespace playbench {

/// A flat world under a camera. The wheel zooms at the pointer; dragging with the middle or right button pans.
class Canvas : public QWidget {
    Q_OBJECT

public:
    struct Settings {
        bool isYUp = false;
        double leastScale = 0.01; ///< Pixels to a world unit.
        double mostScale = 100;
        double cellSize = 0; ///< What an arrow key moves the pointer by, in a world of cells.
    };

    explicit Canvas(Settings settings);

    [[nodiscard]] QPointF toScreen(QPointF world) const { return transform().map(world); }
    [[nodiscard]] QPointF toWorld(QPointF screen) const { return transform().inverted().map(screen); }
    [[nodiscard]] QRectF visibleWorld() const { return transform().inverted().mapRect(QRectF(rect())); }
    [[nodiscard]] QPointF centre() const { return m_centre; }
    [[nodiscard]] double scale() const { return m_scale; }

    void lookAt(QPointF world);
    void setScale(double scale);
    /// Keeps the area in view through resizes, until the camera is moved.
    void fit(QRectF world);

Q_SIGNALS:
    void pannedByUser();

protected:
    /// In screen coordinates, under the world.
    virtual void paintBackground(QPainter& painter);
    virtual void paintWorld(QPainter& painter) = 0;
    /// In screen coordinates, over the world.
    virtual void paintOverlay(QPainter& /*painter*/) {}

    /// A line of help at the foot of the stage, for `paintOverlay`.
    void paintHint(QPainter& painter, const QString& text) const;

    /// The left button went down. Return true to get `dragged` and `released`; false lets a drag pan, and a press
    /// without a drag end in `clicked`.
    virtual bool pressed(QPointF /*world*/, Qt::KeyboardModifiers /*modifiers*/) { return false; }
    virtual void dragged(QPointF /*world*/) {}
    virtual void released(QPointF /*world*/) {}
    virtual void clicked(QPointF /*world*/) {}
    virtual void hovered(QPointF /*world*/) {}
    /// A right click without a drag.
    virtual void menuRequested(QPointF /*world*/, QPoint /*global*/) {}

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Undecided, Pan, ToolAtRest, Tool };

    [[nodiscard]] QTransform transform() const;
    [[nodiscard]] QPointF nextCell(QPointF screen, QPoint direction) const;

    Settings m_settings;
    QPointF m_centre;
    double m_scale = 1;
    std::optional<QRectF> m_fitted;
    Drag m_drag = Drag::None;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    QPointF m_lastPointer;
};

} // namespace playbench
