#pragma once

#include "core/base/path.h"

#include <QJsonObject>

namespace playbench::test {

/// A built-in example such as `track/first-orbit`, with changes.
[[nodiscard]] Value example(std::string_view name, const std::vector<Assignment>& changes = {});

/// The value's JSON as Qt's parser reads it.
[[nodiscard]] QJsonObject parsed(const Value& value);

} // namespace playbench::test
