#include "app/cli/verb.h"
#include "core/catalog/labs.h"
#include "core/formats/assets_of.h"
#include "core/formats/linked_files.h"

#include <algorithm>

namespace playbench::cli {
namespace {

struct CheckReport {
    std::vector<Finding> findings;

    static Rows rows() { return {row<&CheckReport::findings>("findings", "Findings", "What the author should know.")}; }
};

Result<ExitCode> printFindings(const Arguments& arguments)
{
    const auto document = chosenDocument(arguments);
    if (!document) {
        return fail(document.error());
    }
    return inFile(arguments.document, finishedRunWithFiles(*document)).and_then([&](const auto& run) {
        const CheckReport report{withMissingFiles(*document, run->findings())};
        const bool hasError = std::ranges::contains(report.findings, Severity::Error, &Finding::severity);
        return print(toJson(Value::of(report)), hasError ? ExitCode::CheckFailed : ExitCode::Fine);
    });
}

} // namespace

Verb checkVerb()
{
    return {"check",
            "Print a document's findings; exit with 1 if one is an error",
            {{"Look for faults in a document", "check song.track.json"},
             {"See what another layout would bring", "check example:track/first-orbit --set layout=classic"}},
            {documentOption, setOption},
            printFindings};
}

} // namespace playbench::cli
