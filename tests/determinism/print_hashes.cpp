// Prints, for variations of every example, the run's hash and a hash of its whole export. Every build of the
// runtime must print hashes.txt.

#include "core/base/hash.h"
#include "core/base/json_writer.h"
#include "core/base/path.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "resources/examples.h"

#include <cstdio>

namespace playbench {
namespace {

struct Variation {
    std::string_view kind; ///< Empty for every lab.
    std::vector<Assignment> changes;
};

std::vector<Variation> variations()
{
    return {
        {"", {}},
        {"", {{"seed", "4294967295"}}},
        {"track", {{"layout", "classic"}, {"stars", "3000"}}},
        {"track", {{"endless", "true"}, {"daily", "2027-01-02"}, {"stars", "3000"}, {"startBeat", "-70.25"}}},
        {"splat", {{"placement", "ray"}}},
        {"splat", {{"randomness", "false"}, {"texelsPerMetre", "37"}, {"bombs.0.radius", "5"}}},
        {"cqb", {{"orders.0.by", "flashbang"}, {"squad.0.facing", "33.3"}, {"doctrine.speed", "131.7"}}},
        {"cqb", {{"flashbangs", "0"}, {"doctrine.off", R"(["entry.buttonhook", "check.limited-penetration"])"}}},
    };
}

Status printVariation(const Example& example, const std::vector<Assignment>& changes)
{
    const auto run = readDocument(example.json)
                         .and_then([&](const Value& document) { return withAssignments(document, changes); })
                         .and_then([](const Value& document) { return finishedRun(document); });
    if (!run) {
        return inFile(example.name, Status(fail(run.error())));
    }
    std::string line = toHex((*run)->hash()) + ' ' +
                       toHex(Hasher().add(toJson((*run)->exported()), toJson((*run)->metrics())).value()) + ' ' +
                       example.name;
    for (const Assignment& change : changes) {
        line += ' ' + change.path + '=' + change.json;
    }
    std::puts(line.c_str());
    return {};
}

} // namespace
} // namespace playbench

int main()
{
    for (const playbench::Example& example : playbench::allExamples()) {
        for (const auto& variation : playbench::variations()) {
            if (!example.name.starts_with(variation.kind)) {
                continue;
            }
            if (const auto printed = playbench::printVariation(example, variation.changes); !printed) {
                std::puts(printed.error().message().c_str());
                return 1;
            }
        }
    }
    return 0;
}
