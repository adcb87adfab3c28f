#include "app/cli/verb.h"

#include "core/catalog/labs.h"

namespace playbench::cli {
namespace {

Result<ExitCode> writeStarter(const Arguments& arguments)
{
    return findLab(arguments.kind).and_then([&](const Lab* lab) {
        return writeNewDocument(lab->starter(), arguments);
    });
}

} // namespace

Verb newVerb()
{
    return {"new",
            "Write a default document",
            "new track -o song.track.json",
            {kindOption, outputOption, forceOption},
            writeStarter};
}

} // namespace playbench::cli
