#include "resources/examples.h"

#include "core/base/refusals.h"

namespace playbench {

std::vector<Example> allExamples()
{
    std::vector<Example> examples;
    for (const EmbeddedFile& file : exampleFiles()) {
        const std::string_view folder = file.path.substr(0, file.path.find('/') + 1);
        const std::string_view name = file.path.substr(file.path.find('-') + 1);
        examples.push_back({std::string(folder).append(name.substr(0, name.find('.'))), file.bytes});
    }
    return examples;
}

Result<Example> findExample(std::string_view name)
{
    const std::vector<Example> examples = allExamples();
    std::vector<std::string_view> names;
    for (const Example& example : examples) {
        if (example.name == name) {
            return example;
        }
        names.emplace_back(example.name);
    }
    return fail("no such example; did you mean \"" + std::string(nearestWord(name, names)) + "\"?");
}

} // namespace playbench
