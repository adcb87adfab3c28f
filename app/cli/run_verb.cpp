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
            {{"Run a document", "run song.track.json"},
             {"Try an example with another seed and a larger first bomb",
              "run example:splat/over-the-edge --set seed=7 --set bombs.0.radius=2"}},
            {documentOption, setOption},
            printSummary};
}

} // namespace playbench::cli
