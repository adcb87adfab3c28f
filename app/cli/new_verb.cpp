#include "app/cli/verb.h"

#include "core/catalog/labs.h"

namespace playbench::cli {
namespace {

bool holdsOtherWork(const std::string& path, const std::string& json)
{
    std::error_code notAPlainFile;
    const auto size = std::filesystem::file_size(toPath(path), notAPlainFile);
    return path != "-" && !notAPlainFile && size > 0 && readFile(path) != json;
}

Result<ExitCode> writeStarter(const Arguments& arguments)
{
    const auto lab = findLab(arguments.kind);
    if (!lab) {
        return fail(lab.error());
    }
    const std::string json = toJson((*lab)->starter());
    if (!arguments.force && holdsOtherWork(arguments.output, json)) {
        return fail(Error{.cause = "already exists; --force replaces it", .file = arguments.output});
    }
    return writeOutput(arguments.output, [&](const Sink& sink) {
        sink(json);
        return Status();
    });
}

} // namespace

Verb newVerb()
{
    return {"new",
            "Write a default document",
            "new track -o song.track.json",
            {kindOption, outputOption, {"--force", "Replace a file that exists", &Arguments::force}},
            writeStarter};
}

} // namespace playbench::cli
