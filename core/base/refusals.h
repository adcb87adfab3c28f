#pragma once

#include "core/base/type.h"

/// The checks on single values and their wording, shared by files, `--set` and edits.
namespace playbench {

[[nodiscard]] Status checkNumber(const Type& type, const Row& row, double number);
[[nodiscard]] Status checkItemCount(const Row& row, std::size_t count);

/// "a number", "a list of 3 numbers", "one of clean, classic".
[[nodiscard]] std::string expectation(const Type& type);
[[nodiscard]] std::string unknownKey(const Type& record, std::string_view key);

/// The candidate with the fewest edits to `word`, whatever the letter case.
[[nodiscard]] std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates);

} // namespace playbench
