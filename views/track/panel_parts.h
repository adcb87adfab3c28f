#pragma once

#include "views/common/commands.h"
#include "views/common/number_field.h"

#include <QHBoxLayout>
#include <QScrollArea>
#include <QToolButton>

/// Small pieces that the track's panels are laid out with.
namespace playbench::track {

/// Side by side, in equal shares of the width.
[[nodiscard]] inline QWidget* sideBySide(const QList<QWidget*>& widgets)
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

/// A line of buttons for commands.
[[nodiscard]] inline QWidget* buttonsFor(const Commands& commands, const QStringList& ids, Qt::ToolButtonStyle style)
{
    QList<QWidget*> buttons;
    for (const QString& id : ids) {
        buttons.append(commandButton(commands.find(id), style));
        buttons.back()->setProperty("role", "choice");
    }
    return sideBySide(buttons);
}

/// A field that hands on a number within its range. What is no number is put back.
[[nodiscard]] inline NumberField* numberField(const QString& name, const NumberField::Settings& settings, double number,
                                              const std::function<void(double)>& take = {})
{
    auto* field = new NumberField(settings);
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

/// A side tab that scrolls when the window leaves it too little height.
class SideTab : public QScrollArea {
public:
    SideTab() : m_column(new QVBoxLayout)
    {
        setProperty("role", "panel");
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFocusPolicy(Qt::NoFocus);
        m_column->setContentsMargins(6, 6, 6, 4);
        m_column->setSpacing(4);
        auto* content = new QWidget;
        content->setLayout(m_column);
        setWidget(content);
    }

protected:
    [[nodiscard]] QVBoxLayout& column() const { return *m_column; }

private:
    QVBoxLayout* m_column;
};

} // namespace playbench::track
