#include "app/gui/shortcuts_dialog.h"

#include "app/gui/command_list.h"
#include "views/common/shortcuts.h"
#include "views/common/text.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace playbench {
namespace {

/// Qt's own waits a second for more keys, and keeps Escape from closing the dialog.
class OneKeyEdit : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Escape) {
            event->ignore();
            return;
        }
        clear();
        QKeySequenceEdit::keyPressEvent(event);
        Q_EMIT keySequenceChanged(keySequence());
    }
};

} // namespace

ShortcutsDialog::ShortcutsDialog(QList<QAction*> commands, QWidget& window)
    : QDialog(&window),
      m_commands(std::move(commands)),
      m_list(new CommandList(m_commands)),
      m_key(new OneKeyEdit),
      m_notice(mutedLabel(tr("A lab's own commands are listed while one of its documents shows.")))
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    m_notice->setObjectName("notice");
    m_notice->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->addButton(tr("Reset &All"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this, [this] {
        resetAllShortcuts(m_commands);
        showChosen();
    });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list->searchField());
    layout->addWidget(m_list, 1);
    layout->addLayout(createKeyRow());
    layout->addWidget(m_notice);
    layout->addWidget(buttons);
    resize(560, 520);
    // Enter goes on to the key, and presses no button.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    connect(m_list->searchField(), &QLineEdit::returnPressed, m_key, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QTreeWidget::itemActivated, m_key, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ShortcutsDialog::showChosen, Qt::QueuedConnection);
    showChosen();
}

QLayout* ShortcutsDialog::createKeyRow()
{
    auto* label = new QLabel(tr("&Key:"));
    label->setBuddy(m_key);
    m_key->setAccessibleName(tr("Key"));
    connect(m_key, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& keys) {
        if (!keys.isEmpty() && m_list->chosen() != nullptr && m_list->chosen()->shortcut() != keys) {
            choose(keys[0]);
            m_list->setFocus();
        }
    });
    auto* remove = new QPushButton(tr("&No Key"));
    connect(remove, &QPushButton::clicked, this, [this] { choose({}); });
    auto* reset = new QPushButton(tr("&Reset"));
    connect(reset, &QPushButton::clicked, this, [this] {
        if (const QAction* command = m_list->chosen()) {
            resetShortcut(*command, m_commands);
            showChosen();
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_key, 1);
    row->addWidget(remove);
    row->addWidget(reset);
    return row;
}

void ShortcutsDialog::choose(const QKeySequence& key)
{
    const QAction* command = m_list->chosen();
    if (command == nullptr) {
        return;
    }
    m_notice->clear();
    for (const QAction* other : std::as_const(m_commands)) {
        if (other != command && other->shortcuts().contains(key)) {
            m_notice->setText(
                tr("%1 no longer runs “%2”.").arg(key.toString(QKeySequence::NativeText), commandName(*other)));
        }
    }
    chooseShortcut(*command, key, m_commands);
    showChosen();
}

void ShortcutsDialog::showChosen()
{
    const QAction* command = m_list->chosen();
    const QSignalBlocker notAChoice(m_key);
    m_key->setEnabled(command != nullptr);
    m_key->setKeySequence(command != nullptr ? command->shortcut() : QKeySequence());
    m_list->showKeys();
}

} // namespace playbench
