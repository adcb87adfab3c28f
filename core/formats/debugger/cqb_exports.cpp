#include "core/cqb/simulation/simulation.h"
#include "core/cqb/trace_export.h"
#include "core/formats/csv.h"
#include "core/formats/doctrine/rule_tests.h"
#include "core/formats/exporter_list.h"

#include <fmt/format.h>

namespace playbench::cqb {
namespace {

const Simulation& simulationIn(const Run& run)
{
    return static_cast<const Simulation&>(run);
}

std::string ruleTableRow(const RulePage& page, const DoctrineParameters& doctrine)
{
    std::vector<std::string> code;
    code.reserve(page.code.size());
    for (const CodeExcerpt& excerpt : page.code) {
        code.push_back(fmt::format("`{}:{}`", excerpt.file, excerpt.line));
    }
    std::vector<std::string> tests;
    for (const TestResult& result : runRuleTests(page, doctrine)) {
        std::vector<std::string> figures;
        figures.reserve(result.measurements.size());
        for (const Measurement& found : result.measurements) {
            figures.push_back(fmt::format("{}: {}{}", choiceOf(found.expectation.measure).label, found.valueText(),
                                          found.isMet() ? "" : ", but needs " + found.expectation.limitsText()));
        }
        tests.push_back(fmt::format("`{}` {}, and {} with the rule off. {}.", result.name,
                                    result.passes() ? "passes" : "**fails**",
                                    result.passesWithRuleOff() ? "passes" : "fails", fmt::join(figures, "; ")));
    }
    return fmt::format("| `{}`{} | {} | {} | {} |\n", choiceOf(page.rule).key,
                       std::ranges::contains(doctrine.off, page.rule) ? " (off)" : "", page.text, fmt::join(code, ", "),
                       fmt::join(tests, "<br>"));
}

} // namespace

Status writeTicksCsv(const Run& finished, const Sink& sink)
{
    CsvWriter csv(sink);
    csv.row("time", "id", "x", "y", "facing", "phase");
    exportTrace(simulationIn(finished)).ticks.produce([&](const ExportedTick& tick) {
        return std::ranges::all_of(tick.units, [&](const ExportedUnit& unit) {
            return csv.row(tick.time, unit.id, unit.x, unit.y, unit.facing, unit.phase);
        });
    });
    return {};
}

Status writeEventsCsv(const Run& finished, const Sink& sink)
{
    CsvWriter csv(sink);
    csv.row("time", "unit", "rule", "type", "detail", "target", "x", "y");
    exportTrace(simulationIn(finished)).events.produce([&](const ExportedEvent& event) {
        return csv.row(event.time, event.unit, event.rule, event.type, event.detail.value_or(""),
                       event.target.value_or(""), event.x, event.y);
    });
    return {};
}

Status writeDoctrineParameters(const Run& finished, const Sink& sink)
{
    sink(toJson(Value::of(simulationIn(finished).document().doctrine)));
    return {};
}

Status writeRuleTable(const Run& finished, const Sink& sink)
{
    const DoctrineBook& book = doctrineBook();
    std::string text = "# Rule, code, test\n";
    for (const std::string& section : book.sections) {
        text += fmt::format("\n## {}\n\n| Rule | Text | Code | Tests |\n|---|---|---|---|\n", section);
        for (const RulePage& page : book.pages) {
            text += page.section == section ? ruleTableRow(page, simulationIn(finished).document().doctrine) : "";
        }
    }
    sink(text + fmt::format("\n## Not used\n\n- {}\n", fmt::join(book.notUsed, "\n- ")));
    return {};
}

} // namespace playbench::cqb
