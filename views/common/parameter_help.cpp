#include "views/common/parameter_help.h"

#include "core/base/json_writer.h"
#include "views/common/text.h"

#include <QCoreApplication>
#include <QLocale>

namespace playbench {
namespace {

QString readableNumber(double number)
{
    return QLocale().toString(number, 'f', QLocale::FloatingPointShortest);
}

QString withUnit(const QString& text, const Row& row)
{
    return (text + ' ' + coreText(row.unitName)).trimmed();
}

} // namespace

std::optional<Field> defaultAt(const Value& document, std::string_view path)
{
    Field field{&document.type(), nullptr, document.type().defaults};
    for (const QString& step : toQString(path).split('.')) {
        const Type& type = *field.type;
        if (type.shape == Shape::List) {
            field = {type.item, field.row, type.item->defaults};
        } else if (const Row* row = type.findRow(step.toStdString())) {
            field = field.member(*row);
        } else {
            return std::nullopt;
        }
    }
    return field.type->shape == Shape::Text ? std::nullopt : std::optional(field);
}

QString readableValue(const Field& field)
{
    const auto off = [] { return QCoreApplication::translate("ParameterHelp", "off"); };
    switch (field.type->shape) {
    case Shape::Flag:
        return field.number() != 0 ? QCoreApplication::translate("ParameterHelp", "on") : off();
    case Shape::Integer:
    case Shape::Real:
        return withUnit(readableNumber(field.number()), *field.row);
    case Shape::Choice:
        return coreText(field.type->choices[static_cast<std::size_t>(field.number())].label);
    case Shape::Optional:
        return field.size() == 0 ? off() : readableValue(field.item(0));
    default:
        return toQString(toJson(field)).simplified();
    }
}

QString parameterHelp(const Value& document, const std::string& path, const Row& row)
{
    QStringList lines{coreText(row.help)};
    if (row.lowest > Row().lowest && row.highest < Row().highest) {
        lines.append(QCoreApplication::translate("ParameterHelp", "Range: %1 to %2")
                         .arg(readableNumber(row.lowest), withUnit(readableNumber(row.highest), row)));
    }
    if (const auto usual = defaultAt(document, path)) {
        lines.append(QCoreApplication::translate("ParameterHelp", "Default: %1").arg(readableValue(*usual)));
    }
    lines.append(QCoreApplication::translate("ParameterHelp", "Key: %1").arg(toQString(path)));
    return lines.join('\n');
}

} // namespace playbench
