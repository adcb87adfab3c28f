#include "views/common/panel_parts.h"

#include "views/common/icons.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>
#include <QToolButton>

namespace playbench {

QWidget* inEqualShares(const QList<QWidget*>& widgets)
{
    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* widget : widgets) {
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(widget, 1);
    }
    return line;
}

QWidget* buttonsFor(const QList<QAction*>& actions, Qt::ToolButtonStyle style)
{
    QList<QWidget*> buttons;
    for (QAction* action : actions) {
        buttons.append(commandButton(action, style));
        buttons.back()->setProperty("role", "choice");
    }
    return inEqualShares(buttons);
}

QWidget* buttonsFor(const Commands& commands, const QStringList& ids, Qt::ToolButtonStyle style)
{
    QList<QAction*> actions;
    for (const QString& id : ids) {
        actions.append(commands.find(id));
    }
    return buttonsFor(actions, style);
}

QToolButton* iconButton(const QString& name, const QString& icon, const QString& purpose)
{
    auto* button = named(new QToolButton, purpose);
    button->setObjectName(name);
    button->setIcon(themedIcon(icon));
    button->setToolTip(purpose);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

NumberField* numberField(const QString& name, const QString& label, const NumberField::Settings& settings,
                         double number, const std::function<void(double)>& take)
{
    auto* field = named(new NumberField(settings), label);
    field->setObjectName(name);
    field->showNumber(number);
    QObject::connect(field, &NumberField::notANumber, field, [field] { field->showNumber(field->number()); });
    QObject::connect(field, &NumberField::numberChosen, field, [field, settings, take](double chosen) {
        field->showNumber(std::clamp(chosen, settings.lowest, settings.highest));
        if (take) {
            take(field->number());
        }
    });
    return field;
}

QLabel* tinted(QLabel* label, const QColor& colour)
{
    label->setStyleSheet(QStringLiteral("QLabel { color: %1 }").arg(legible(colour).name()));
    return label;
}

void showAsRows(QTableView& table, int rowPadding)
{
    table.setProperty("role", "panel");
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setSelectionBehavior(QTableView::SelectRows);
    table.setSelectionMode(QTableView::SingleSelection);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(0);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + rowPadding);
}

void raiseTab(QWidget& page)
{
    if (auto* tabs = qobject_cast<QTabWidget*>(page.parentWidget()->parentWidget())) {
        tabs->setCurrentWidget(&page);
    }
}

ScrollingColumn::ScrollingColumn(const QString& name)
{
    setProperty("role", "panel");
    setAccessibleName(name);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int least, int most) { setFocusPolicy(most > least ? Qt::TabFocus : Qt::NoFocus); });
    clear();
}

QVBoxLayout& ScrollingColumn::column() const
{
    return *static_cast<QVBoxLayout*>(widget()->layout());
}

void ScrollingColumn::clear()
{
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(6, 6, 6, 4);
    layout->setSpacing(4);
    setWidget(content);
}

} // namespace playbench
