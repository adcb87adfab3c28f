#include "app/cli/verb.h"

#include "core/base/path.h"
#include "core/catalog/labs.h"
#include "core/formats/assets_of.h"
#include "core/formats/document_file.h"
#include "core/formats/linked_files.h"

#include <fmt/core.h>

#include <thread>

namespace playbench::cli {

Result<std::vector<Assignment>> chosenAssignments(const Arguments& arguments)
{
    std::vector<Assignment> assignments;
    for (const std::string& text : arguments.assignments) {
        const std::size_t equals = text.find('=');
        if (equals == std::string::npos) {
            return fail("--set " + text + ": expected PATH=JSON, as in seed=7");
        }
        assignments.push_back({text.substr(0, equals), text.substr(equals + 1)});
    }
    return assignments;
}

Result<Value> withSettings(const Value& document, const Arguments& arguments)
{
    const auto assignments = chosenAssignments(arguments);
    if (!assignments || assignments->empty()) {
        return assignments.map([&](const auto& /*none*/) { return document; });
    }
    // An example has no folder, so its files are relative to the present one.
    const std::string path = arguments.document.starts_with(examplePrefix) ? "-" : arguments.document;
    return inFile(arguments.document + " with --set", withAssignments(document, *assignments))
        .map([&](const Value& changed) { return withAbsoluteLinks(changed, path); });
}

Result<Value> chosenDocument(const Arguments& arguments)
{
    return loadDocument(arguments.document).and_then([&](const Value& document) {
        return withSettings(document, arguments);
    });
}

Result<std::unique_ptr<Run>> chosenRun(const Arguments& arguments)
{
    return inFile(arguments.document, chosenDocument(arguments).and_then(
                                          [](const Value& document) { return finishedRunWithFiles(document); }));
}

Result<unsigned> chosenJobs(const Arguments& arguments)
{
    constexpr unsigned mostJobs = 1024;
    if (arguments.jobs > mostJobs) {
        return fail(fmt::format("--jobs: {} is above the limit of {}", arguments.jobs, mostJobs));
    }
    return arguments.jobs > 0 ? arguments.jobs : std::max(1U, std::thread::hardware_concurrency());
}

Result<ExitCode> writeOutput(const std::string& path, const Producer& produce)
{
    const Status written =
        path == "-" ? inFile("standard output", writeStream(stdout, produce)) : writeFile(path, produce);
    return written.map([] { return ExitCode::Fine; });
}

Result<ExitCode> writeNewDocument(const Value& document, const Arguments& arguments)
{
    const std::string& path = arguments.output;
    const std::string json = toJson(withRelativeLinks(document, path));
    if (path == "-") {
        return print(json);
    }
    std::error_code notAPlainFile;
    const auto size = std::filesystem::file_size(toPath(path), notAPlainFile);
    if (!arguments.force && !notAPlainFile && size > 0 && readFile(path) != json) {
        return fail(Error{.cause = "already exists; --force replaces it", .file = path});
    }
    return saveDocument(document, path).map([] { return ExitCode::Fine; });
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
