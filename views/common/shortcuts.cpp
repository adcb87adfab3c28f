#include "views/common/shortcuts.h"

#include <QRegularExpression>
#include <QSettings>

namespace playbench {
namespace {

constexpr const char* shortcutsGroup = "shortcuts";
constexpr const char* usualKeysProperty = "usualKeys";

QString settingOf(const QAction& command)
{
    return shortcutsGroup + ('/' + command.objectName());
}

/// A Korean keyboard layout reports a letter key as the jamo that is printed on it.
QList<QKeySequence> withKoreanTwins(QList<QKeySequence> keys)
{
    static constexpr std::u16string_view plain = u"ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";
    static constexpr std::u16string_view shifted = u"ㅁㅠㅊㅇㄸㄹㅎㅗㅑㅓㅏㅣㅡㅜㅒㅖㅃㄲㄴㅆㅕㅍㅉㅌㅛㅋ";
    for (const QKeySequence& key : QList(keys)) {
        if (key.count() == 1 && key[0].key() >= Qt::Key_A && key[0].key() <= Qt::Key_Z) {
            const Qt::KeyboardModifiers modifiers = key[0].keyboardModifiers();
            const std::u16string_view jamo = modifiers.testFlag(Qt::ShiftModifier) ? shifted : plain;
            keys.append(QKeyCombination(modifiers, static_cast<Qt::Key>(jamo[key[0].key() - Qt::Key_A])));
        }
    }
    return keys;
}

QString toolTipEnding(const QKeySequence& key)
{
    return key.isEmpty() ? QString() : QStringLiteral(" (%1)").arg(key.toString(QKeySequence::NativeText));
}

void setKeys(QAction& command, const QList<QKeySequence>& keys)
{
    if (keys.value(0) != command.shortcut()) {
        const QString tip = command.toolTip();
        const QString old = toolTipEnding(command.shortcut());
        if (tip.endsWith(old)) {
            command.setToolTip(tip.chopped(old.size()) + toolTipEnding(keys.value(0)));
        }
    }
    command.setShortcuts(withKoreanTwins(keys));
}

} // namespace

void setUsualShortcuts(QAction& command, const QList<QKeySequence>& keys)
{
    command.setProperty(usualKeysProperty, QKeySequence::listToString(keys));
    setKeys(command, keys);
}

void bindShortcuts(const QList<QAction*>& commands)
{
    const QSettings settings;
    QList<QAction*> chosenFirst = commands;
    std::ranges::stable_partition(chosenFirst,
                                  [&](const QAction* command) { return settings.contains(settingOf(*command)); });
    QList<QKeySequence> taken{QKeySequence()};
    for (QAction* command : std::as_const(chosenFirst)) {
        QList<QKeySequence> keys = QKeySequence::listFromString(
            settings.value(settingOf(*command), command->property(usualKeysProperty)).toString());
        keys.removeIf([&](const QKeySequence& key) { return taken.contains(key); });
        taken += keys;
        setKeys(*command, keys);
    }
}

void chooseShortcut(const QAction& command, const QKeySequence& key, const QList<QAction*>& commands)
{
    QSettings settings;
    for (const QAction* other : commands) {
        if (!key.isEmpty() && settings.value(settingOf(*other)) == key.toString()) {
            settings.remove(settingOf(*other));
        }
    }
    settings.setValue(settingOf(command), key.toString());
    bindShortcuts(commands);
}

bool hasChosenShortcut(const QAction& command)
{
    return QSettings().contains(settingOf(command));
}

void resetShortcut(const QAction& command, const QList<QAction*>& commands)
{
    QSettings().remove(settingOf(command));
    bindShortcuts(commands);
}

void resetAllShortcuts(const QList<QAction*>& commands)
{
    QSettings().remove(shortcutsGroup);
    bindShortcuts(commands);
}

QString commandName(const QAction& command)
{
    // Korean menus put their access key in brackets after the name.
    static const QRegularExpression marks(R"(\(&\w\)|&(?=[^&])|…)");
    return command.text().remove(marks);
}

} // namespace playbench
