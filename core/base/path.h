#pragma once

#include "core/base/value.h"

/// Dotted paths such as `bombs.0.radius`: reading a part of a value, and making a changed copy.
namespace playbench {

[[nodiscard]] std::string joinPath(std::string_view parent, std::string_view child);
[[nodiscard]] std::string itemPath(std::string_view list, std::size_t index);
/// 3 for the list `bombs` and the path `bombs.3` or `bombs.3.radius`.
[[nodiscard]] std::optional<std::size_t> itemIndex(std::string_view list, std::string_view path);

[[nodiscard]] std::optional<Field> findField(const Value& value, std::string_view path);

struct Assignment {
    std::string path; ///< An index one past the end of a list appends.
    std::string json; ///< Text and choices may go without their quotes.
};

/// Rules that span members are checked once, after the last assignment.
[[nodiscard]] Result<Value> withAssignments(const Value& value, std::span<const Assignment> assignments);
[[nodiscard]] Result<Value> withoutItem(const Value& value, std::string_view list, std::size_t index);

} // namespace playbench
