#pragma once

#include "views/common/open_document.h"

class QWidget;

namespace playbench {

/// Shows while the value at the path is not its default, and puts the default back. Null where there is none.
[[nodiscard]] QWidget* createResetButton(OpenDocument& document, const std::string& path, const Row& row);

} // namespace playbench
