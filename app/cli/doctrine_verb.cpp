#include "app/cli/cqb_settings.h"
#include "core/formats/doctrine/rule_tests.h"

#include <fmt/core.h>

namespace playbench::cli {
namespace {

using namespace cqb;

struct MeasureReport {
    Measure name{};
    std::optional<double> value;
    std::string unit;
    std::optional<double> atLeast;
    std::optional<double> atMost;
    bool passed = false;
    std::optional<double> valueWithRuleOff;

    static Rows rows()
    {
        using M = MeasureReport;
        return {row<&M::name>("name", "Name", "The measure."),
                row<&M::value>("value", "Value", "The figure; missing if what it measures never happened."),
                row<&M::unit>("unit", "Unit", "The figure's unit."),
                row<&M::atLeast>("atLeast", "At least", "The least that it may be."),
                row<&M::atMost>("atMost", "At most", "The most that it may be."),
                row<&M::passed>("passed", "Passed", "Whether it is within its limits."),
                row<&M::valueWithRuleOff>("valueWithRuleOff", "With the rule off", "The figure without the rule.")};
    }
};

struct TestReport {
    std::string name;
    bool passed = false;
    bool passedWithRuleOff = false;
    std::vector<MeasureReport> measures;

    static Rows rows()
    {
        using T = TestReport;
        return {
            row<&T::name>("name", "Name", "The scenario's folder and name."),
            row<&T::passed>("passed", "Passed", "Whether every expectation is met."),
            row<&T::passedWithRuleOff>("passedWithRuleOff", "Passed with the rule off", "The same without the rule."),
            row<&T::measures>("measures", "Measures", "The figures of the run.")};
    }
};

struct RuleReport {
    Rule id{};
    std::string section;
    std::string text;
    std::string whenOff;
    std::vector<CodeExcerpt> code;
    std::vector<TestReport> tests;

    static Rows rows()
    {
        using R = RuleReport;
        return {row<&R::id>("id", "Id", "The rule."),
                row<&R::section>("section", "Section", "Its section of the doctrine."),
                row<&R::text>("text", "Text", "What it says."),
                row<&R::whenOff>("whenOff", "When off", "The naive behaviour that stands in for it."),
                row<&R::code>("code", "Code", "Where it is carried out."),
                row<&R::tests>("tests", "Tests", "The scenarios that prove it.")};
    }
};

struct DoctrineReport {
    std::vector<RuleReport> rules;
    std::vector<std::string> notUsed;
    std::vector<std::string> faults;

    static Rows rows()
    {
        return {row<&DoctrineReport::rules>("rules", "Rules", "Each rule with its code and tests."),
                row<&DoctrineReport::notUsed>("notUsed", "Not used", "Tactics that are left out, with the reasons."),
                row<&DoctrineReport::faults>("faults", "Faults", "What makes --check fail.")};
    }
};

TestReport reportOnTest(const TestResult& result)
{
    TestReport report{result.name, result.passes(), result.passesWithRuleOff()};
    for (std::size_t i = 0; i < result.measurements.size(); ++i) {
        const auto& [expected, value] = result.measurements[i];
        report.measures.push_back({expected.measure, value, unitOf(expected.measure), expected.atLeast, expected.atMost,
                                   result.measurements[i].isMet(), result.withRuleOff[i].value});
    }
    return report;
}

std::string describeRule(const RulePage& page, std::span<const TestResult> results)
{
    std::string text = fmt::format("{}\n  {}\n  Off: {}\n", choiceOf(page.rule).key, page.text, page.whenOff);
    for (const CodeExcerpt& code : page.code) {
        text += fmt::format("  Code: {}:{}\n", code.file, code.line);
    }
    for (const TestResult& result : results) {
        text += fmt::format("  Test: {} {}, and {} with the rule off\n", result.name,
                            result.passes() ? "passes" : "FAILS", result.passesWithRuleOff() ? "passes" : "fails");
        for (std::size_t i = 0; i < result.measurements.size(); ++i) {
            const Measurement& found = result.measurements[i];
            text += fmt::format("    {:<36}{:<12} {} {:<22} off: {}\n", choiceOf(found.expectation.measure).label,
                                found.valueText(), found.isMet() ? "wants" : "NEEDS", found.expectation.limitsText(),
                                result.withRuleOff[i].valueText());
        }
    }
    return text + "\n";
}

Result<ExitCode> printDoctrine(const Arguments& arguments)
{
    const auto settings = chosenSettings(arguments);
    if (!settings) {
        return fail(settings.error());
    }
    DoctrineReport report{.notUsed = doctrineBook().notUsed, .faults = doctrineBook().strays};
    std::string text;
    for (const RulePage& page : doctrineBook().pages) {
        const std::vector<TestResult> results = runRuleTests(page, settings->doctrine);
        text += describeRule(page, results);
        report.rules.push_back({page.rule, page.section, page.text, page.whenOff, page.code});
        for (const TestResult& result : results) {
            report.rules.back().tests.push_back(reportOnTest(result));
        }
        for (const std::string& fault : faultsOf(page, results)) {
            report.faults.push_back(fmt::format("{}: {}", choiceOf(page.rule).key, fault));
        }
    }
    for (const std::string& tactic : report.notUsed) {
        text += "Not used. " + tactic + "\n";
    }
    text += "\n";
    for (const std::string& fault : report.faults) {
        text += fault + "\n";
    }
    text += fmt::format("{} rules, {} faults\n", report.rules.size(), report.faults.size());
    const bool hasFailed = arguments.check && !report.faults.empty();
    return print(arguments.json ? toJson(Value::of(report)) : text, hasFailed ? ExitCode::CheckFailed : ExitCode::Fine);
}

} // namespace

Verb doctrineVerb()
{
    return {"doctrine",
            "Run the CQB rules' tests, and print each rule with its code and its test",
            {{"Fail a build when a rule fails its test", "doctrine --check"},
             {"See which tests notice a quicker pace", "doctrine --set doctrine.speed=140"},
             {"Keep the figures of every test", "doctrine --json > doctrine.json"}},
            {settingsOption,
             {"--check", "Exit with 1 if a rule lacks text, code or a test, fails one, or passes them all when off",
              &Arguments::check},
             {"--json", "Print JSON", &Arguments::json},
             setOption},
            printDoctrine};
}

} // namespace playbench::cli
