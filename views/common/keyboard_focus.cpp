#include "views/common/keyboard_focus.h"

#include "views/common/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLayout>
#include <QLineEdit>
#include <QPainter>
#include <QRadioButton>
#include <QScrollArea>
#include <QTabBar>

namespace playbench {
namespace {

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* target) : QWidget(target)
    {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        target->installEventFilter(this);
        fit();
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize) {
            fit();
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().accent, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 3, 3);
    }

private:
    void fit()
    {
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - rect().adjusted(4, 4, -4, -4));
    }
};

void addLaidOut(const QLayout& layout, QList<QWidget*>& widgets)
{
    for (int index = 0; index < layout.count(); ++index) {
        if (QLayoutItem* item = layout.itemAt(index); item->layout() != nullptr) {
            addLaidOut(*item->layout(), widgets);
        } else if (item->widget() != nullptr) {
            widgets.append(item->widget());
        }
    }
}

/// Those in its layout, then the others from the top left.
QList<QWidget*> childrenInOrder(const QWidget& parent)
{
    QList<QWidget*> ordered;
    if (parent.layout() != nullptr) {
        addLaidOut(*parent.layout(), ordered);
    }
    QList<QWidget*> others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* child) { return ordered.contains(child); });
    std::ranges::stable_sort(others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return ordered + others;
}

void addUsable(const QWidget& parent, QList<QWidget*>& widgets)
{
    for (QWidget* child : childrenInOrder(parent)) {
        if (child->isVisible() && child->isEnabled() && !child->isWindow()) {
            widgets.append(child);
            addUsable(*child, widgets);
        }
    }
}

bool isTabStop(const QWidget* widget)
{
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr && !widget->size().isEmpty();
}

/// The labs have shortcuts on some of these keys.
bool movesWithin(const QObject& widget, int key)
{
    const bool isSideways = key == Qt::Key_Left || key == Qt::Key_Right;
    const bool isToAnEnd = key == Qt::Key_Home || key == Qt::Key_End;
    return (isSideways && (qobject_cast<const QTabBar*>(&widget) || qobject_cast<const QRadioButton*>(&widget))) ||
           (isToAnEnd && qobject_cast<const QAbstractItemView*>(&widget));
}

} // namespace

bool focusNextTabStop(const QWidget& window, bool isForward)
{
    QList<QWidget*> widgets;
    addUsable(window, widgets);
    if (!isForward) {
        std::ranges::reverse(widgets);
    }
    std::ranges::rotate(widgets, widgets.begin() + widgets.indexOf(window.focusWidget()) + 1);
    const auto next = std::ranges::find_if(widgets, isTabStop);
    if (next == widgets.end()) {
        return false;
    }
    (*next)->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget* parent = (*next)->parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent)) {
            area->ensureWidgetVisible(*next, 0, 20);
        }
    }
    return true;
}

KeyboardFocus::KeyboardFocus(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
    // Queued, as the focus also moves while its widget is being deleted.
    connect(qApp, &QApplication::focusChanged, this, &KeyboardFocus::moveRing, Qt::QueuedConnection);
}

bool KeyboardFocus::eventFilter(QObject* watched, QEvent* event)
{
    const auto key = [event] { return static_cast<QKeyEvent*>(event)->key(); };
    if (event->type() == QEvent::KeyPress && (key() == Qt::Key_Tab || key() == Qt::Key_Backtab)) {
        m_isInUse = m_isInUse || !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier);
    } else if (event->type() == QEvent::MouseButtonPress && event->spontaneous() && std::exchange(m_isInUse, false)) {
        moveRing();
    } else if (event->type() == QEvent::ShortcutOverride && m_isInUse && movesWithin(*watched, key())) {
        event->accept();
        return true;
    }
    return false;
}

void KeyboardFocus::moveRing()
{
    delete m_ring;
    QWidget* focused = QApplication::focusWidget();
    // These show the focus by themselves, and have no room for a ring.
    const bool showsIt =
        qobject_cast<QLineEdit*>(focused) || qobject_cast<QCheckBox*>(focused) || qobject_cast<QRadioButton*>(focused);
    if (m_isInUse && focused != nullptr && !focused->isWindow() && !showsIt) {
        m_ring = new FocusRing(focused);
    }
}

} // namespace playbench
