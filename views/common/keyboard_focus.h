#pragma once

#include <QPointer>
#include <QWidget>

namespace playbench {

/// The widgets that Tab stops on, in the order of the layouts, whenever they were made.
[[nodiscard]] QList<QWidget*> tabStops(const QWidget& window);
/// For a window's `focusNextPrevChild`.
bool focusNextTabStop(const QWidget& window, bool isForward);

/// From a press of Tab until the next click, rings the focused widget and lets it have the keys that move within it.
/// The application has one.
class KeyboardFocus : public QObject {
public:
    explicit KeyboardFocus(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void moveRing();

    bool m_isInUse = false;
    QPointer<QWidget> m_ring;
};

} // namespace playbench
