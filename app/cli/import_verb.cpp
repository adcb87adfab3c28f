#include "app/cli/verb.h"

#include "core/formats/document_file.h"
#include "core/formats/importers.h"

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
        for (const std::string& note : imported.notes) {
            std::cerr << arguments.document << ": " << note << '\n';
        }
        return withSettings(imported.document, arguments).and_then([&](const Value& document) {
            return writeNewDocument(document, arguments);
        });
    });
}

} // namespace

Verb importVerb()
{
    return {"import",
            "Make a document from another program's file, and say what had to change",
            "import song.ogg -o song.track.json",
            {{"FILE", "A song, chart, model or map; its suffix gives the format", &Arguments::document, true},
             outputOption,
             forceOption,
             setOption},
            writeImported};
}

} // namespace playbench::cli
