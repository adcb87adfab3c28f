#include "app/cli/verb.h"

#include "core/formats/run_summary.h"

namespace playbench::cli {
namespace {

Result<ExitCode> printSummary(const Arguments& arguments)
{
    return chosenRun(arguments).and_then([](const auto& run) { return print(summaryLine(*run)); });
}

} // namespace

Verb runVerb()
{
    return {"run",
            "Print a document's hash and metrics",
            "run example:track/first-orbit --set seed=7",
            {documentOption, setOption},
            printSummary};
}

} // namespace playbench::cli
