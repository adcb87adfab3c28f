#pragma once

#include "core/base/type.h"
#include "core/cqb/rules/rule_list.h"

#include <array>

namespace playbench::cqb {

#define PLAYBENCH_RULE_NAME(name, id, label) name,
enum class Rule : std::uint8_t { PLAYBENCH_RULES(PLAYBENCH_RULE_NAME) };
#undef PLAYBENCH_RULE_NAME
/// A choice's key is the rule's id.
std::span<const Choice> choicesOf(Rule);

[[nodiscard]] inline std::uint64_t bitOf(Rule rule)
{
    return std::uint64_t{1} << static_cast<unsigned>(rule);
}

/// An input of a rule, and the threshold that the rule holds it against.
struct Reading {
    static constexpr double noThreshold = std::numeric_limits<double>::max();

    const char* name = nullptr;
    double value = 0;
    const char* unit = "";
    double threshold = noThreshold;
};

inline constexpr std::string_view yesOrNo = "yes or no";

[[nodiscard]] inline Reading whether(const char* name, bool isSo)
{
    return {name, isSo ? 1.0 : 0.0, yesOrNo.data()};
}

enum class Effect : std::uint8_t {
    Applies, ///< The rule decided something.
    Passes,  ///< Its conditions were not met.
    Off,     ///< It is switched off, and its naive behaviour stood in.
};

struct Verdict {
    Rule rule{};
    Effect effect = Effect::Passes;
    unsigned members = 0; ///< A bit for each member whom it concerns.
    std::array<Reading, 2> readings{};
};

[[nodiscard]] inline Verdict verdict(Rule rule, bool applies, const Reading& first = {}, const Reading& second = {})
{
    return {rule, applies ? Effect::Applies : Effect::Passes, 0, {first, second}};
}

[[nodiscard]] inline Verdict switchedOff(Rule rule)
{
    return {rule, Effect::Off};
}

} // namespace playbench::cqb
