#pragma once

#include "core/splat/document.h"
#include "views/common/number_field.h"
#include "views/common/panel_parts.h"
#include "views/common/text.h"

namespace playbench::splat {

/// For the radius of a bomb that has not been thrown.
[[nodiscard]] inline NumberField* radiusField(const QString& name, const std::function<void(double)>& take)
{
    const Row& row = *typeOf<Bomb>().findRow("radius");
    NumberField* field =
        numberField(name, coreText(row.label), {row.lowest, row.highest, row.stepSize, coreText(row.unitName)},
                    Bomb().radius, take);
    field->setToolTip(plainToolTip(coreText(row.help)));
    return field;
}

} // namespace playbench::splat
