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
            {{"Start a track", "new track -o first.track.json"},
             {"See the keys of a CQB document with their defaults", "new cqb -o -"}},
            {kindOption, outputOption, forceOption},
            writeStarter};
}

} // namespace playbench::cli
