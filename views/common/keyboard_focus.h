#pragma once

#include <QPointer>
#include <QWidget>

namespace playbench {

/// For a window's `focusNextPrevChild`: follows the layouts, whenever their widgets were made.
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
