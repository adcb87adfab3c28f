#include "app/gui/command_list.h"

#include "views/common/shortcuts.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace playbench {
namespace {

enum CommandColumn : std::uint8_t { NameColumn, KeyColumn };

/// Lower is better, and none is no match. The id lets English words find a command in any language.
std::optional<int> matchOf(const QAction& command, const QString& query)
{
    const QString name = commandName(command);
    const auto hasEveryWord = [&](const QString& text) {
        return std::ranges::all_of(query.split(' '),
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (name.startsWith(query, Qt::CaseInsensitive)) {
        return name.size() == query.size() ? 0 : 1;
    }
    if (hasEveryWord(name)) {
        return 2;
    }
    return hasEveryWord(name + ' ' + command.objectName() + ' ' + command.shortcut().toString()) ? std::optional(3)
                                                                                                 : std::nullopt;
}

} // namespace

CommandList::CommandList(QList<QAction*> commands) : m_commands(std::move(commands)), m_search(new QLineEdit)
{
    setAccessibleName(tr("Commands"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setIconSize({13, 13});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(KeyColumn, QHeaderView::ResizeToContents);
    m_search->setPlaceholderText(tr("Type a few letters of a command"));
    m_search->setAccessibleName(tr("Search"));
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, &CommandList::narrow);
    narrow();
}

QAction* CommandList::chosen() const
{
    return currentItem() != nullptr ? currentItem()->data(NameColumn, Qt::UserRole).value<QAction*>() : nullptr;
}

void CommandList::narrow()
{
    std::multimap<int, QAction*> matches;
    for (QAction* command : std::as_const(m_commands)) {
        if (const auto match = matchOf(*command, m_search->text().simplified())) {
            matches.emplace(*match, command);
        }
    }
    clear();
    QPixmap blank(iconSize());
    blank.fill(Qt::transparent);
    for (const auto& [match, command] : matches) {
        auto* item = new QTreeWidgetItem(this, {commandName(*command)});
        item->setData(NameColumn, Qt::UserRole, QVariant::fromValue(command));
        item->setIcon(NameColumn, command->icon().isNull() ? QIcon(blank) : command->icon());
        item->setSizeHint(NameColumn, {0, fontMetrics().height() + 8});
        item->setTextAlignment(KeyColumn, Qt::AlignRight | Qt::AlignVCenter);
    }
    showKeys();
    setCurrentItem(topLevelItem(0));
}

void CommandList::showKeys()
{
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem& item = *topLevelItem(row);
        const auto* command = item.data(NameColumn, Qt::UserRole).value<QAction*>();
        const bool isChosen = hasChosenShortcut(*command);
        item.setText(KeyColumn, command->shortcut().toString(QKeySequence::NativeText) + ' ');
        item.setFont(KeyColumn, scaledFont(1, isChosen ? QFont::Bold : QFont::Normal));
        item.setForeground(KeyColumn, isChosen ? theme().text : theme().mutedText);
    }
}

bool CommandList::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_search && event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            return QApplication::sendEvent(this, event);
        }
    }
    return QTreeWidget::eventFilter(watched, event);
}

} // namespace playbench
