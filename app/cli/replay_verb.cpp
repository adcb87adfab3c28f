#include "app/cli/verb.h"
#include "core/formats/assets_of.h"
#include "core/formats/report.h"
#include "core/formats/run_summary.h"

#include <iostream>

namespace playbench::cli {
namespace {

Result<ExitCode> printReplay(const Arguments& arguments)
{
    return loadReport(arguments.document).and_then([&](const MomentReport& report) {
        return inFile(arguments.document, startRunWithFiles(report.document))
            .and_then([&](const std::unique_ptr<Run>& run) {
                run->advanceTo(report.time);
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
            {{"Check that a tester's report happens here too", "replay stuck.report.json"}},
            {{"REPORT", "A report that F8 saved", &Arguments::document, true}},
            printReplay};
}

} // namespace playbench::cli
