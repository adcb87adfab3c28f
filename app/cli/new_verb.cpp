#include "app/cli/verb.h"

#include "core/catalog/labs.h"

namespace playbench::cli {
namespace {

Result<ExitCode> writeStarter(const Arguments& arguments)
{
    const auto lab = findLab(arguments.kind);
    if (!lab) {
        return fail(lab.error());
    }
    std::error_code unknown;
    const auto size = std::filesystem::file_size(toPath(arguments.output), unknown);
    if (!arguments.force && arguments.output != "-" && !unknown && size > 0) {
        return fail(Error{.cause = "already exists; --force replaces it", .file = arguments.output});
    }
    return writeOutput(arguments.output, [&](const Sink& sink) {
        sink(toJson((*lab)->starter()));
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
