#include "app/cli/verb.h"
#include "core/formats/document_file.h"
#include "core/formats/importers.h"

#include <fmt/format.h>

#include <iostream>

namespace playbench::cli {
namespace {

Result<ExitCode> writeImported(const Arguments& arguments)
{
    if (isSameFile(arguments.document, arguments.output)) {
        return fail(Error{.cause = "this is the file to import; write to another", .file = arguments.output});
    }
    const auto read = [&](const std::vector<Assignment>& settings) {
        return importFile({.path = arguments.document, .settings = settings});
    };
    return chosenAssignments(arguments).and_then(read).and_then([&](const Imported& imported) {
        const auto write = [&](const Value& document) { return writeNewDocument(document, arguments); };
        return withSettings(imported.document, arguments).and_then(write).map([&](ExitCode code) {
            for (const std::string& note : imported.notes) {
                std::cerr << arguments.document << ": " << note << '\n';
            }
            return code;
        });
    });
}

std::vector<std::string> formatsByImporter()
{
    std::vector<std::string> lines;
    for (const Importer& importer : allImporters()) {
        lines.push_back(
            fmt::format("{:<7}{:<17}.{}", importer.kind, importer.title, fmt::join(importer.suffixes, " .")));
    }
    return lines;
}

} // namespace

Verb importVerb()
{
    return {"import",
            "Make a document from another program's file, and say what had to change",
            {{"Chart a song", "import theme.wav -o theme.track.json"},
             {"Make a level of a model", "import ramp.obj -o ramp.splat.json --set texelsPerMetre=32"},
             {"Read a Tiled map whose walls are on the layer Bricks",
              "import office.tmx -o office.cqb.json --set source.walls=Bricks"}},
            {{"FILE", "A song, chart, model or map; its suffix gives the format", &Arguments::document, true},
             outputOption,
             forceOption,
             setOption},
            writeImported,
            formatsByImporter()};
}

} // namespace playbench::cli
