#include "core/capi/self_test.h"

#include "core/base/hash.h"
#include "core/base/json_writer.h"
#include "core/capi/context.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"

namespace playbench::capi {
namespace {

constexpr std::array<std::string_view, 4> documents{
    R"({"kind": "track", "seed": 7, "stars": 300, "bpm": 133.7, "endless": true, "offset": 0.123,
        "specials": {"gravity": 0.1, "split": 0.15, "blackHole": 0.1}})",
    R"({"kind": "track", "seed": 4294967295, "stars": 200, "layout": "classic"})",
    R"({"kind": "splat", "room": [6.1, 2.3, 5.7], "texelsPerMetre": 47,
        "boxes": [{"min": [1.1, 0, 1.3], "max": [2.9, 0.7, 2.3]}],
        "spheres": [{"at": [4.3, 0.2, 3.9], "radius": 0.9, "detail": 2}],
        "bombs": [{"at": [2.1, 0, 2.5]}, {"at": [4.1, 1.2, 3.7], "team": 1}, {"at": [0.2, 0.4, 0.1], "team": 2}]})",
    R"({"kind": "cqb", "seed": 5,
        "map": ["#########", "#....f..#", "#.......#", "#.......#", "####D####", "#,,,,,,,#", "#,,,,,,,#", "#########"],
        "squad": [{"at": [1.7, 5.9], "facing": 33}, {"at": [6.2, 6]}],
        "suspects": [{"at": [2.3, 1.1]}], "civilians": [{"at": [7, 2]}], "orders": [{"door": [4, 4]}]})",
};

constexpr std::array<std::uint64_t, documents.size()> pinnedHashes{
#include "core/capi/self_test_hashes.inc"
};

} // namespace

std::span<const std::string_view> selfTestDocuments()
{
    return documents;
}

Result<std::uint64_t> selfTestHash(std::string_view document)
{
    return readDocument(document)
        .and_then([](const Value& read) { return finishedRun(read); })
        .map(
            [](const std::unique_ptr<Run>& run) { return Hasher().add(run->hash(), toJson(run->exported())).value(); });
}

} // namespace playbench::capi

pb_status pb_self_test(pb_context* context)
{
    using namespace playbench::capi;
    if (context == nullptr) {
        return PB_BAD_ARGUMENT;
    }
    for (std::size_t index = 0; index < documents.size(); ++index) {
        if (selfTestHash(documents[index]).value_or(~pinnedHashes[index]) != pinnedHashes[index]) {
            return refuse(context, PB_MISMATCH,
                          {"self-test " + std::to_string(index + 1) +
                           " gives another hash than other builds do; compile without fast maths or fused "
                           "multiply-add, and keep the default rounding mode"});
        }
    }
    return PB_OK;
}
