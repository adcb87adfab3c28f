#include "app/cli/verb.h"

#include "core/catalog/labs.h"
#include "core/formats/report.h"
#include "core/formats/run_summary.h"

#include <iostream>

namespace playbench::cli {
namespace {

Result<ExitCode> printReplay(const Arguments& arguments)
{
    return loadReport(arguments.document).and_then([&](const MomentReport& report) {
        return inFile(arguments.document, labOf(report.document).start(report.document, {}, nullptr))
            .and_then([&](const std::unique_ptr<Run>& run) {
                while (run->nextStepTime() && *run->nextStepTime() <= report.time) {
                    run->advance();
                }
                const std::string mismatch = mismatchOf(report, *run);
                if (!mismatch.empty()) {
                    std::cerr << arguments.document << ": " << mismatch << '\n';
                }
                return print(summaryLine(*run), mismatch.empty() ? ExitCode::Fine : ExitCode::CheckFailed);
            });
    });
}

} // namespace

Verb replayVerb()
{
    return {"replay",
            "Run a report's document to its moment, and check that the hash is the same",
            "replay stuck.report.json",
            {{"REPORT", "A report that F8 saved", &Arguments::document, true}},
            printReplay};
}

} // namespace playbench::cli
