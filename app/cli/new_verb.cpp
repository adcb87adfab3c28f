#include "app/cli/verb.h"
#include "core/catalog/labs.h"

namespace playbench::cli {
namespace {

Result<ExitCode> writeStarter(const Arguments& arguments)
{
    // A file that --set names is relative to the new document.
    Arguments named = arguments;
    named.document = arguments.output;
    return findLab(arguments.kind)
        .and_then([&](const Lab* lab) { return withSettings(lab->starter(), named); })
        .and_then([&](const Value& document) { return writeNewDocument(document, arguments); });
}

} // namespace

Verb newVerb()
{
    return {"new",
            "Write a default document",
            {{"Start a track", "new track -o first.track.json"},
             {"See the keys of a CQB document with their defaults", "new cqb -o -"}},
            {kindOption, outputOption, forceOption, setOption},
            writeStarter};
}

} // namespace playbench::cli
