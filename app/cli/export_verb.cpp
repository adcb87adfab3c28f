#include "app/cli/verb.h"

#include "core/catalog/labs.h"
#include "core/formats/exporters.h"

namespace playbench::cli {
namespace {

Result<ExitCode> writeExport(const Arguments& arguments)
{
    const auto document =
        checkExportPath(arguments.output, arguments.document).and_then([&] { return chosenDocument(arguments); });
    if (!document) {
        return fail(document.error());
    }
    const auto exporter = inFile(arguments.document, findExporter(labOf(*document), arguments.format));
    if (!exporter) {
        return fail(exporter.error());
    }
    return inFile(arguments.document, finishedRun(*document)).and_then([&](const auto& run) {
        return writeOutput(arguments.output, [&](const Sink& sink) { return exporter->write(*run, sink); });
    });
}

} // namespace

Verb exportVerb()
{
    return {
        "export",
        "Write a document's result for a game",
        "export example:track/first-orbit --format json -o first-orbit.json",
        {documentOption, {"--format", "The format; json unless given", &Arguments::format}, outputOption, setOption},
        writeExport};
}

} // namespace playbench::cli
