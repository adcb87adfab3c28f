#include "app/cli/verb.h"

#include "core/base/path.h"
#include "core/catalog/labs.h"
#include "core/formats/document_file.h"

namespace playbench::cli {

Result<Value> chosenDocument(const Arguments& arguments)
{
    std::vector<Assignment> assignments;
    for (const std::string& text : arguments.assignments) {
        const std::size_t equals = text.find('=');
        if (equals == std::string::npos) {
            return fail("--set " + text + ": expected PATH=JSON, as in seed=7");
        }
        assignments.push_back({text.substr(0, equals), text.substr(equals + 1)});
    }
    auto document = loadDocument(arguments.document);
    if (!document || assignments.empty()) {
        return document;
    }
    return inFile(arguments.document + " with --set", withAssignments(*document, assignments));
}

Result<std::unique_ptr<Run>> chosenRun(const Arguments& arguments)
{
    return inFile(arguments.document,
                  chosenDocument(arguments).and_then([](const Value& document) { return finishedRun(document); }));
}

Result<ExitCode> writeOutput(const std::string& path, const Producer& produce)
{
    const Status written =
        path == "-" ? inFile("standard output", writeStream(stdout, produce)) : writeFile(path, produce);
    return written.map([] { return ExitCode::Fine; });
}

Result<ExitCode> print(std::string_view text, ExitCode code)
{
    const auto produce = [text](const Sink& sink) {
        sink(text);
        return Status();
    };
    return writeOutput("-", produce).map([code](ExitCode /*fine*/) { return code; });
}

} // namespace playbench::cli
