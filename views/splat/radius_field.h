#pragma once

#include "views/common/field_editor.h"
#include "views/common/number_field.h"
#include "views/common/panel_parts.h"
#include "views/common/text.h"
#include "views/splat/thrower.h"

namespace playbench::splat {

[[nodiscard]] inline NumberField* nextRadiusField(const QString& name, Thrower& thrower, OpenDocument& document)
{
    const Row& row = *typeOf<Bomb>().findRow("radius");
    NumberField* field =
        numberField(name, coreText(row.label), {row.lowest, row.highest, row.stepSize, coreText(row.unitName)},
                    thrower.next().radius, [&thrower](double radius) { thrower.setRadius(radius); });
    field->setToolTip(plainToolTip(coreText(row.help)));
    undoDragsWhole(*field, document);
    QObject::connect(&thrower, &Thrower::changed, field,
                     [&thrower, field] { field->showNumber(thrower.next().radius); });
    return field;
}

} // namespace playbench::splat
