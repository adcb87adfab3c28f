#include "app/gui/application.h"

#include "app/gui/appearance.h"
#include "views/common/icons.h"
#include "views/common/keyboard_focus.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QKeyEvent>

namespace playbench {

Application::Application(int& argc, char** argv) : QApplication(argc, argv)
{
    applyAppearance(storedAppearance());
    new KeyboardFocus(this);
    setWindowIcon(themedIcon("playbench"));
}

bool Application::notify(QObject* receiver, QEvent* event)
{
    // Space plays, except on a control that the user has tabbed to in order to press it.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        (qobject_cast<QAbstractButton*>(receiver) != nullptr || qobject_cast<QComboBox*>(receiver) != nullptr)) {
        event->accept();
        return true;
    }
    return QApplication::notify(receiver, event);
}

} // namespace playbench
