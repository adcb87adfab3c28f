#pragma once

#include "core/base/describe.h"

namespace playbench {

enum class Severity : std::uint8_t { Info, Warning, Error };
std::span<const Choice> choicesOf(Severity);

/// Something about a valid document that its author should know.
struct Finding {
    Severity severity = Severity::Warning;
    std::string code;
    std::string path;
    std::string message;
    std::optional<double> time;

    static Rows rows();
};

} // namespace playbench
