#pragma once

#include "core/base/value.h"

#include <QString>

namespace playbench {

/// What the place would hold if the file left its key out. None for text, which has no default worth going back to.
[[nodiscard]] std::optional<Field> defaultAt(const Value& document, std::string_view path);

/// A value as people read it, such as `120 BPM` or `On`.
[[nodiscard]] QString readableValue(const Field& field);

/// The row's help, with its range, its default and its key for `--set`.
[[nodiscard]] QString parameterHelp(const Value& document, const std::string& path, const Row& row);

} // namespace playbench
