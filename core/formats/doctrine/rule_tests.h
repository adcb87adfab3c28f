#pragma once

#include "core/base/value.h"
#include "core/cqb/parameters.h"
#include "core/cqb/proof/expectation.h"
#include "core/formats/doctrine/doctrine_book.h"

namespace playbench::cqb {

struct TestResult {
    std::string name;
    std::string title;
    std::string error; ///< Why the scenario could not be read, if it could not.
    std::vector<Measurement> measurements;
    std::vector<Measurement> withRuleOff;

    [[nodiscard]] bool passes() const;
    [[nodiscard]] bool passesWithRuleOff() const;
};

/// The scenario as a document, under a doctrine with these numbers.
[[nodiscard]] Result<Value> scenarioDocument(const Scenario& scenario, const DoctrineParameters& doctrine = {});

/// Runs each of the rule's scenarios twice: as it is, and with the rule switched off.
[[nodiscard]] std::vector<TestResult> runRuleTests(const RulePage& page, const DoctrineParameters& doctrine = {});

/// The rules that fail one of their tests under this doctrine.
[[nodiscard]] std::vector<Rule> rulesThatFail(const DoctrineParameters& doctrine);

/// What keeps a rule from being proven: missing text, code or test, a failed test, or tests that pass without it.
[[nodiscard]] std::vector<std::string> faultsOf(const RulePage& page, std::span<const TestResult> results);

} // namespace playbench::cqb
