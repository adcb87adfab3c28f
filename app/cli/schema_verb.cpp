#include "app/cli/verb.h"
#include "core/base/json_schema.h"
#include "core/catalog/labs.h"

namespace playbench::cli {
namespace {

Result<ExitCode> printSchema(const Arguments& arguments)
{
    return findLab(arguments.kind).and_then([&](const Lab* lab) {
        const std::string title =
            std::string("Playbench ") + lab->kind + (arguments.ofExport ? " export" : " document");
        return print(toJsonSchema(arguments.ofExport ? lab->exportType : lab->documentType, title));
    });
}

} // namespace

Verb schemaVerb()
{
    return {"schema",
            "Print the JSON Schema of a kind of document",
            {{"Give an editor the keys and ranges of a track", "schema track > track.schema.json"},
             {"See what a game gets from a splat export", "schema splat --export"}},
            {kindOption, {"--export", "The schema of its JSON export instead", &Arguments::ofExport}},
            printSchema};
}

} // namespace playbench::cli
