#include "app/cli/verb.h"
#include "resources/examples.h"

namespace playbench::cli {
namespace {

Result<ExitCode> listExamples(const Arguments& /*arguments*/)
{
    std::string names;
    for (const Example& example : allExamples()) {
        names += example.name + "\n";
    }
    return print(names);
}

} // namespace

Verb examplesVerb()
{
    return {"examples",
            "List the built-in documents; example:NAME opens one",
            {{"List them", "examples"}},
            {},
            listExamples};
}

} // namespace playbench::cli
