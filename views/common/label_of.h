#pragma once

#include "core/base/describe.h"
#include "views/common/text.h"

namespace playbench {

/// A value of one of the core's enums, in the user's language.
template <typename Enum> [[nodiscard]] QString labelOf(Enum value)
{
    return coreText(choiceOf(value).label);
}

} // namespace playbench
