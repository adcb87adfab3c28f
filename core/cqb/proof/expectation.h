#pragma once

#include "core/base/type.h"

#include <optional>

namespace playbench::cqb {

/// An index into the table in measures.cpp, which gives each measure its key, label, unit and code.
enum class Measure : std::uint8_t {};
std::span<const Choice> choicesOf(Measure);
[[nodiscard]] const char* unitOf(Measure measure);

inline constexpr double largestLimit = 1e6;

/// Limits on one figure of a run's behaviour.
struct Expectation {
    Measure measure{};
    std::optional<double> atLeast;
    std::optional<double> atMost;

    static Rows rows();
    /// "at least 18 px", "1.62 to 1.98 s", "0".
    [[nodiscard]] std::string limitsText() const;
};

struct Measurement {
    Expectation expectation;
    std::optional<double> value; ///< None if what it measures never happened, which meets no expectation.

    [[nodiscard]] bool isMet() const;
    [[nodiscard]] std::string valueText() const;
};

} // namespace playbench::cqb
