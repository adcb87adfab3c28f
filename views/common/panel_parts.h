#pragma once

#include "views/common/commands.h"
#include "views/common/number_field.h"

#include <QScrollArea>

class QLabel;
class QTableView;
class QVBoxLayout;

/// Small pieces that the labs' panels are laid out with.
namespace playbench {

/// In equal shares of the width.
[[nodiscard]] QWidget* inEqualShares(const QList<QWidget*>& widgets);
/// A line of buttons for commands.
[[nodiscard]] QWidget* buttonsFor(const QList<QAction*>& actions, Qt::ToolButtonStyle style);
[[nodiscard]] QWidget* buttonsFor(const Commands& commands, const QStringList& ids, Qt::ToolButtonStyle style);
/// For what is no command. `purpose` is its tool tip and its accessible name.
[[nodiscard]] QToolButton* iconButton(const QString& name, const QString& icon, const QString& purpose);

/// A field that hands on a number within its range. What is no number is put back.
[[nodiscard]] NumberField* numberField(const QString& name, const QString& label, const NumberField::Settings& settings,
                                       double number, const std::function<void(double)>& take = {});

QLabel* tinted(QLabel* label, const QColor& colour);

/// Makes a table look and act like a list: whole rows of one line, and Tab leaves it.
void showAsRows(QTableView& table, int rowPadding);

/// Brings a widget's tab to the front.
void raiseTab(QWidget& page);

/// A column that scrolls when the window leaves it too little height. Tab stops on it only then.
class ScrollingColumn : public QScrollArea {
public:
    explicit ScrollingColumn(const QString& name);

    [[nodiscard]] QVBoxLayout& column() const;
    /// Deletes what the column holds.
    void clear();
};

} // namespace playbench
