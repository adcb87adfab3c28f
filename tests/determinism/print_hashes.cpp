// print_hashes            For each variation, the run's hash and a hash of its export. Every build prints hashes.txt.
// print_hashes steps N    The hash after each step of variation N, and of each line of its export.
// print_hashes self-test  The hashes that pb_self_test expects.

#include "core/base/hash.h"
#include "core/base/json_writer.h"
#include "core/capi/self_test.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "tests/determinism/variations.h"

#include <cstdio>

namespace playbench {
namespace {

Result<std::unique_ptr<Run>> startOf(const Variation& variation)
{
    return inFile(variation.example.name,
                  readDocument(variation.example.json)
                      .and_then([&](const Value& document) { return withAssignments(document, variation.changes); })
                      .and_then([](const Value& document) { return labOf(document).start(document, {}, nullptr); }));
}

Status printVariations()
{
    for (const Variation& variation : allVariations()) {
        const auto run = startOf(variation);
        if (!run) {
            return fail(run.error());
        }
        (*run)->finish();
        std::string line = toHex((*run)->hash()) + ' ' +
                           toHex(Hasher().add(toJson((*run)->exported()), toJson((*run)->metrics())).value()) + ' ' +
                           variation.example.name;
        for (const Assignment& change : variation.changes) {
            line += ' ' + change.path + '=' + change.json;
        }
        std::puts(line.c_str());
    }
    return {};
}

Status printSteps(std::size_t number)
{
    const std::vector<Variation> variations = allVariations();
    if (number >= variations.size()) {
        return fail("there is no such variation");
    }
    const std::string& name = variations[number].example.name;
    const char* step = name.starts_with("track") ? "star" : (name.starts_with("splat") ? "burst" : "tick");
    return startOf(variations[number]).map([step](const std::unique_ptr<Run>& run) {
        for (int index = 0; run->nextStepTime(); ++index) {
            run->advance();
            std::printf("%s %d: %s\n", step, index, toHex(run->hash()).c_str());
        }
        const std::string json = toJson(run->exported());
        int index = 1;
        for (std::size_t from = 0, to = 0; (to = json.find('\n', from)) != std::string::npos; from = to + 1) {
            const std::uint64_t hash = Hasher().add(std::string_view(json).substr(from, to - from)).value();
            std::printf("line %d of its export: %s\n", index++, toHex(hash).c_str());
        }
    });
}

Status printSelfTest()
{
    std::puts("// Written by ./dev pin.");
    for (const std::string_view document : capi::selfTestDocuments()) {
        const Result<std::uint64_t> hash = capi::selfTestHash(document);
        if (!hash) {
            return fail(hash.error());
        }
        std::printf("0x%sULL,\n", toHex(*hash).c_str());
    }
    return {};
}

Status printChosen(const std::vector<std::string>& arguments)
{
    if (arguments.size() == 2 && arguments[0] == "steps") {
        return printSteps(std::strtoul(arguments[1].c_str(), nullptr, 10));
    }
    return arguments.empty() ? printVariations() : printSelfTest();
}

} // namespace
} // namespace playbench

int main(int argc, char** argv)
{
    const playbench::Status status = playbench::printChosen({argv + 1, argv + argc});
    if (!status) {
        std::fprintf(stderr, "%s\n", status.error().message().c_str());
    }
    return status ? 0 : 1;
}
