#pragma once

#include <QString>

#include <optional>

namespace playbench {

/// `120`, `120 * 1.5` or `sqrt(2) / 2`. None unless the text gives one finite number.
[[nodiscard]] std::optional<double> evaluateArithmetic(const QString& text);

} // namespace playbench
