#include "app/cli/verb.h"
#include "core/catalog/labs.h"
#include "core/formats/assets_of.h"
#include "core/formats/exporters.h"
#include "core/formats/files.h"

#include <fmt/core.h>

namespace playbench::cli {
namespace {

Result<Exporter> chosenExporter(const Lab& lab, const Arguments& arguments)
{
    if (!arguments.format.empty()) {
        return findExporter(lab, arguments.format);
    }
    if (const auto exporter = exporterForPath(lab, arguments.output)) {
        return *exporter;
    }
    const std::string suffix = lowerSuffixOf(arguments.output);
    return findExporter(lab, suffix.empty() ? "json" : suffix);
}

Result<ExitCode> writeExport(const Arguments& arguments)
{
    const auto document = chosenDocument(arguments).and_then([&](const Value& chosen) {
        return checkExportPath(arguments.output, chosen, arguments.document).map([&] { return chosen; });
    });
    if (!document) {
        return fail(document.error());
    }
    const auto exporter = inFile(arguments.document, chosenExporter(labOf(*document), arguments));
    if (!exporter) {
        return fail(exporter.error());
    }
    return inFile(arguments.document, finishedRunWithFiles(*document)).and_then([&](const auto& run) {
        return writeOutput(arguments.output, [&](const Sink& sink) { return exporter->write(*run, sink); });
    });
}

std::vector<std::string> formatsByLab()
{
    std::vector<std::string> lines;
    for (const Lab* lab : allLabs()) {
        for (const Exporter& exporter : exportersOf(*lab)) {
            lines.push_back(fmt::format("{:<7}{:<15}{}", lab->kind, exporter.format, exporter.title));
        }
    }
    return lines;
}

} // namespace

Verb exportVerb()
{
    return {"export",
            "Write a document's result for a game",
            {{"Write a track for a game", "export song.track.json -o song.json"},
             {"Let the suffix choose the format", "export example:splat/over-the-edge -o arena.level.glb"},
             {"Send a squad's events to another program", "export example:cqb/pie --format events.csv -o -"}},
            {documentOption,
             {"--format", "The format; unless given, the output's suffix, or json if it has none", &Arguments::format},
             outputOption,
             setOption},
            writeExport,
            formatsByLab()};
}

} // namespace playbench::cli
