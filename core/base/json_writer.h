#pragma once

#include "core/base/value.h"

namespace playbench {

/// Takes output piece by piece, and returns false to stop the writer.
using Sink = std::function<bool(std::string_view bytes)>;

enum class JsonStyle : std::uint8_t {
    Document, ///< A line for each top-level key and each item of a list, and a final line break. Diffs well.
    OneLine,
};

void writeJson(const Field& field, JsonStyle style, const Sink& sink);
[[nodiscard]] std::string toJson(const Field& field, JsonStyle style = JsonStyle::OneLine);
[[nodiscard]] std::string toJson(const Value& value, JsonStyle style = JsonStyle::Document);

[[nodiscard]] std::string toJsonString(std::string_view text);

} // namespace playbench
