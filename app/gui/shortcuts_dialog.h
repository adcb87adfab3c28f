#pragma once

#include <QDialog>

class QKeySequenceEdit;
class QLabel;

namespace playbench {

class CommandList;

/// Gives commands other keys. Each change takes effect, and is kept, at once.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(QList<QAction*> commands, QWidget& window);

private:
    QLayout* createKeyRow();
    void choose(const QKeySequence& key);
    void showChosen();

    QList<QAction*> m_commands;
    CommandList* m_list;
    QKeySequenceEdit* m_key;
    QLabel* m_notice;
};

} // namespace playbench
