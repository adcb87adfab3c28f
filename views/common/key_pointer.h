#pragma once

#include <QKeyEvent>
#include <QWidget>

#include <functional>

namespace playbench {

/// A pointer that the keys move over a stage. It sends the stage mouse events, so all that the mouse does there can
/// be done without one. The stage owns it, and becomes a Tab stop.
class KeyPointer : public QWidget {
    Q_OBJECT

public:
    /// Where an arrow key leads, for a stage that is made of cells. No direction gives the middle of the cell.
    using Step = std::function<QPointF(QPointF from, QPoint direction)>;

    explicit KeyPointer(QWidget* stage, Step step = {});

    /// On the stage.
    [[nodiscard]] QPointF position() const { return m_position; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    void takeArrow(const QKeyEvent& key, QPoint direction);
    void appear();
    void disappear();
    void moveTo(QPointF position);
    void click(Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void letGo();
    void pan(QPoint direction);
    void zoom(int notches);
    void send(QEvent::Type type, Qt::MouseButton button, Qt::MouseButtons held, QPointF position,
              Qt::KeyboardModifiers modifiers = {});
    void showHelp(bool isShown);

    Step m_step;
    QPointF m_position{-1, -1};
    bool m_isDragging = false;
    bool m_showsHelp = false;
};

} // namespace playbench
