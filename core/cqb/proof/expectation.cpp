#include "core/cqb/proof/expectation.h"

#include "core/base/describe.h"

#include <fmt/core.h>

namespace playbench::cqb {
namespace {

constexpr int allDigits = 6;

std::string figureText(double value, Measure measure, int digits)
{
    const std::string_view unit = unitOf(measure);
    return fmt::format("{:.{}g}{}{}", std::abs(value) < 1e-9 ? 0 : value, digits, unit.empty() ? "" : " ", unit);
}

} // namespace

Rows Expectation::rows()
{
    return {
        row<&Expectation::measure>("measure", "Measure", "The figure to take from the run."),
        row<&Expectation::atLeast>("atLeast", "At least", "The least that it may be.")
            .range(-largestLimit, largestLimit),
        row<&Expectation::atMost>("atMost", "At most", "The most that it may be.").range(-largestLimit, largestLimit),
    };
}

std::string Expectation::limitsText() const
{
    if (atLeast && atMost) {
        return (atLeast == atMost ? "" : fmt::format("{:g} to ", *atLeast)) + figureText(*atMost, measure, allDigits);
    }
    if (atLeast || atMost) {
        return (atLeast ? "at least " : "at most ") + figureText(atLeast ? *atLeast : *atMost, measure, allDigits);
    }
    return "anything";
}

bool Measurement::isMet() const
{
    return value && *value >= expectation.atLeast.value_or(*value) && *value <= expectation.atMost.value_or(*value);
}

std::string Measurement::valueText() const
{
    if (!value) {
        return "missing";
    }
    const auto isNear = [this](std::optional<double> limit) {
        return limit && std::abs(*value - *limit) < std::abs(*value) / 100;
    };
    // A near miss would round to a figure within the limits.
    const bool isNearMiss = !isMet() && (isNear(expectation.atLeast) || isNear(expectation.atMost));
    return figureText(*value, expectation.measure, isNearMiss || std::abs(*value) >= 999 ? allDigits : 3);
}

} // namespace playbench::cqb
