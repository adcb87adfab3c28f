#pragma once

#include <QTreeWidget>

class QLineEdit;

namespace playbench {

/// Commands with their keys, narrowed by the words in a search field. The arrow keys move in it from that field.
class CommandList : public QTreeWidget {
    Q_OBJECT

public:
    explicit CommandList(QList<QAction*> commands);

    /// The caller puts it into a layout.
    [[nodiscard]] QLineEdit* searchField() const { return m_search; }
    /// Null when nothing matches.
    [[nodiscard]] QAction* chosen() const;
    void showKeys();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void narrow();

    QList<QAction*> m_commands;
    QLineEdit* m_search;
};

} // namespace playbench
