#include "core/base/json_writer.h"
#include "core/base/random.h"
#include "core/capi/playbench.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "core/splat/document.h"
#include "tests/bench/bench.h"
#include "tests/support/documents.h"
#include "tests/support/process.h"

#include <QTemporaryFile>
#include <fmt/core.h>

namespace playbench {
namespace {

struct Workload {
    std::string name;
    std::string json;
};

std::vector<Workload> workloads()
{
    splat::Document match = test::example("splat/turf-war").as<splat::Document>();
    Random random(1);
    for (int bomb = 0; bomb < 1000; ++bomb) {
        const double x = random.between(0, match.room->x);
        match.bombs.edit().push_back(
            {.time = bomb / 10.0, .at = {x, 0, random.between(0, match.room->z)}, .team = bomb % 2});
    }
    return {{"a track of 10,000 stars", toJson(test::example("track/event-horizon", {{"stars", "10000"}}))},
            {"1,000 bombs in the turf war's arena", toJson(Value::of(match))},
            {"the CQB office", toJson(test::example("cqb/office"))}};
}

std::uint64_t throughCore(const std::string& json)
{
    return finishedRun(readDocument(json).value()).value()->hash();
}

std::uint64_t throughCApi(pb_context* context, const std::string& json)
{
    pb_run run = 0;
    std::uint64_t hash = 0;
    pb_load(context, json.data(), json.size(), &run);
    pb_finish(context, run);
    pb_hash(context, run, &hash);
    pb_release(context, run);
    return hash;
}

double secondsInWebAssembly(const std::string& json, std::uint64_t hash)
{
    QTemporaryFile file;
    if (!file.open() || file.write(QByteArray::fromStdString(json)) < 0 || !file.flush()) {
        qFatal("cannot write a temporary file");
    }
    const test::Ended node = test::runProgram("node", {PLAYBENCH_BENCH_FOLDER "/embedding.mjs", file.fileName()});
    const QByteArrayList figures = node.output.trimmed().split(' ');
    if (figures.back().toStdString() != toHex(hash)) {
        qFatal("WebAssembly gave another hash: %s %s", node.output.data(), qPrintable(node.messages));
    }
    return figures.front().toDouble();
}

void embedding()
{
    pb_context* context = pb_context_create();
    for (const Workload& work : workloads()) {
        const std::uint64_t hash = throughCore(work.json);
        if (throughCApi(context, work.json) != hash) {
            qFatal("the C API gave another hash: %s", pb_error(context));
        }
        // In turns, as a difference of 5% is smaller than the machine's drift.
        double core = std::numeric_limits<double>::max();
        double capi = core;
        for (int round = 0; round < 3; ++round) {
            core = std::min(core, bench::secondsPerCall([&] { bench::keep(throughCore(work.json)); }));
            capi = std::min(capi, bench::secondsPerCall([&] { bench::keep(throughCApi(context, work.json)); }));
        }
        bench::compare(fmt::format("Loading and playing {} through the C API", work.name), capi, {{"The core", core}},
                       0.953);
        bench::compare("The same through WebAssembly in Node", secondsInWebAssembly(work.json, hash),
                       {{"Native", core}}, 0.5);
    }
    pb_context_destroy(context);
}

PLAYBENCH_BENCHMARK(embedding);

} // namespace
} // namespace playbench
