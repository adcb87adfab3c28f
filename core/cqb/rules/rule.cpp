#include "core/cqb/rules/rule.h"

namespace playbench::cqb {

std::span<const Choice> choicesOf(Rule /*unused*/)
{
#define PLAYBENCH_RULE_CHOICE(name, id, label) Choice{id, label},
    static constexpr std::array choices{PLAYBENCH_RULES(PLAYBENCH_RULE_CHOICE)};
    static_assert(choices.size() <= 64, "bitOf has 64 bits");
    return choices;
}

} // namespace playbench::cqb
