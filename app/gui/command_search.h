#pragma once

#include <QDialog>

namespace playbench {

class CommandList;

/// Finds any command that can run now by a few letters of its name.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    CommandSearch(QList<QAction*> commands, QWidget& window);

    /// Null when the user chose none.
    [[nodiscard]] QAction* ask();

private:
    CommandList* m_list = nullptr;
};

} // namespace playbench
