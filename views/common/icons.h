#pragma once

#include <QIcon>

namespace playbench {

/// `resources/icons/NAME.svg`, in the text colour unless another is given.
[[nodiscard]] QIcon themedIcon(const QString& name, QColor colour = {});

} // namespace playbench
