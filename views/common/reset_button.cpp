#include "views/common/reset_button.h"

#include "core/base/json_writer.h"
#include "views/common/icons.h"
#include "views/common/parameter_help.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QToolButton>

namespace playbench {

QWidget* createResetButton(OpenDocument& document, const std::string& path, const Row& row)
{
    const auto usual = defaultAt(document.value(), path);
    if (!usual) {
        return nullptr;
    }
    auto* button = new QToolButton;
    button->setObjectName(toQString(path) + ":reset");
    button->setIcon(themedIcon("arrow-counterclockwise", theme().accent));
    button->setIconSize({11, 11});
    button->setFixedSize(19, 19);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(OpenDocument::tr("Reset %1 to %2").arg(coreText(row.label), readableValue(*usual)));
    button->setToolTip(plainToolTip(button->accessibleName()));
    const auto isDefault = [&document, path, usual] {
        return findField(document.value(), path).value_or(*usual) == *usual;
    };
    // Showing it now, without a parent, would make it a window.
    if (isDefault()) {
        button->hide();
    }
    QObject::connect(&document, &OpenDocument::valueChanged, button,
                     [button, isDefault] { button->setHidden(isDefault()); });
    QObject::connect(button, &QToolButton::clicked, button,
                     [&document, path, usual] { document.set(path, toJson(*usual)); });
    return button;
}

} // namespace playbench
