#include "core/formats/doctrine/rule_tests.h"

#include "core/catalog/read_document.h"
#include "core/cqb/map_edits.h"
#include "core/cqb/proof/measures.h"
#include "core/cqb/simulation/simulation.h"

#include <fmt/core.h>

namespace playbench::cqb {
namespace {

bool areAllMet(const std::vector<Measurement>& measurements)
{
    return !measurements.empty() && std::ranges::all_of(measurements, &Measurement::isMet);
}

std::vector<Measurement> runAndMeasure(const Document& document)
{
    Simulation simulation(Value::of(document));
    simulation.finish();
    return measureExpectations(simulation);
}

} // namespace

bool TestResult::passes() const
{
    return areAllMet(measurements);
}

bool TestResult::passesWithRuleOff() const
{
    return areAllMet(withRuleOff);
}

Result<Value> scenarioDocument(const Scenario& scenario, const DoctrineParameters& doctrine)
{
    const Result<Value> read = readDocument(scenario.json);
    if (!read || &read->type() != &typeOf<Document>()) {
        return inFile(std::string(scenario.file), read ? Result<Value>(fail("not a CQB document")) : read);
    }
    Document document = read->as<Document>();
    document.doctrine = doctrine;
    return Value::of(std::move(document));
}

std::vector<TestResult> runRuleTests(const RulePage& page, const DoctrineParameters& doctrine)
{
    std::vector<TestResult> results;
    for (const Scenario& scenario : page.scenarios) {
        TestResult& result = results.emplace_back(TestResult{.name = scenario.name});
        const Result<Value> read = scenarioDocument(scenario, doctrine);
        if (!read) {
            result.error = read.error().message();
            continue;
        }
        Document document = read->as<Document>();
        result.title = document.title;
        result.measurements = runAndMeasure(document);
        switchRule(document, page.rule, false);
        result.withRuleOff = runAndMeasure(document);
    }
    return results;
}

std::vector<Rule> rulesThatFail(const DoctrineParameters& doctrine)
{
    const auto passes = [&](const Scenario& scenario) {
        const Result<Value> read = scenarioDocument(scenario, doctrine);
        return read && areAllMet(runAndMeasure(read->as<Document>()));
    };
    std::vector<Rule> rules;
    for (const RulePage& page : doctrineBook().pages) {
        if (!std::ranges::all_of(page.scenarios, passes)) {
            rules.push_back(page.rule);
        }
    }
    return rules;
}

std::vector<std::string> faultsOf(const RulePage& page, std::span<const TestResult> results)
{
    std::vector<std::string> faults;
    const auto require = [&](bool isSo, std::string fault) {
        if (!isSo) {
            faults.push_back(std::move(fault));
        }
    };
    require(!page.text.empty(), "it has no text");
    require(!page.whenOff.empty(), "its text does not say what happens with it off");
    require(!page.code.empty(), "it has no code");
    require(!results.empty(), "it has no test");
    for (const TestResult& result : results) {
        require(result.passes(), result.error.empty() ? fmt::format("its test {} fails", result.name) : result.error);
    }
    require(results.empty() || !std::ranges::all_of(results, &TestResult::passesWithRuleOff),
            "its tests pass even without it, so with these numbers they do not prove it");
    return faults;
}

} // namespace playbench::cqb
