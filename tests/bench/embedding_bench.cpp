#include "core/base/json_writer.h"
#include "core/base/random.h"
#include "core/capi/playbench.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "core/splat/document.h"
#include "tests/bench/bench.h"
#include "tests/bench/workloads.h"
#include "tests/support/documents.h"
#include "tests/support/process.h"

#include <QElapsedTimer>
#include <QTemporaryFile>
#include <fmt/core.h>

namespace playbench {
namespace {

struct Play {
    std::string name;
    std::string json;
};

std::vector<Play> plays()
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

/// The figures that a script prints before the hash.
std::vector<double> secondsInWebAssembly(const QString& script, const std::string& json, std::uint64_t hash)
{
    QTemporaryFile file;
    if (!file.open() || file.write(QByteArray::fromStdString(json)) < 0 || !file.flush()) {
        qFatal("cannot write a temporary file");
    }
    const test::Ended node = test::runProgram("node", {PLAYBENCH_BENCH_FOLDER "/" + script, file.fileName()});
    const QByteArrayList figures = node.output.trimmed().split(' ');
    if (figures.back().toStdString() != toHex(hash)) {
        qFatal("WebAssembly gave another hash: %s %s", node.output.data(), qPrintable(node.messages));
    }
    std::vector<double> seconds;
    for (const QByteArray& figure : figures.first(figures.size() - 1)) {
        seconds.push_back(figure.toDouble());
    }
    return seconds;
}

void embedding()
{
    pb_context* context = pb_context_create();
    for (const Play& work : plays()) {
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
        bench::compare("The same through WebAssembly in Node",
                       secondsInWebAssembly("embedding.mjs", work.json, hash).front(), {{"Native", core}}, 0.5);
    }
    pb_context_destroy(context);
}

PLAYBENCH_BENCHMARK(embedding);

constexpr std::array callNames{"load", "finish", "copy", "save", "restore"};

/// The same calls as in embedding_calls.mjs.
std::vector<double> secondsOfCalls(pb_context* context, const std::string& json)
{
    std::vector best(callNames.size(), std::numeric_limits<double>::max());
    QElapsedTimer whole;
    whole.start();
    for (int round = 0; round < 3 || whole.elapsed() < 1000; ++round) {
        std::array<pb_run, 3> runs{};
        const char* saved = nullptr;
        std::size_t size = 0;
        const std::array<std::function<pb_status()>, callNames.size()> calls{
            [&] { return pb_load(context, json.data(), json.size(), runs.data()); },
            [&] { return pb_finish(context, runs[0]); }, [&] { return pb_copy(context, runs[0], &runs[1]); },
            [&] { return pb_save(context, runs[0], &saved, &size); },
            [&] { return pb_restore(context, saved, size, &runs[2]); }};
        for (std::size_t call = 0; call < calls.size(); ++call) {
            const qint64 start = whole.nsecsElapsed();
            if (calls[call]() != PB_OK) {
                qFatal("%s failed: %s", callNames[call], pb_error(context));
            }
            best[call] = std::min(best[call], static_cast<double>(whole.nsecsElapsed() - start) * 1e-9);
        }
        for (const pb_run run : runs) {
            pb_release(context, run);
        }
    }
    return best;
}

void embeddingCalls()
{
    pb_context* context = pb_context_create();
    for (const bench::Workload& work : bench::allWorkloads()) {
        const std::string json = toJson(work.document);
        const std::vector native = secondsOfCalls(context, json);
        const std::vector web = secondsInWebAssembly("embedding_calls.mjs", json, throughCore(json));
        fmt::print("{}\n    {:<12}{:>13}{:>13}\n", work.title, "", "C API", "WebAssembly");
        for (std::size_t call = 0; call < callNames.size(); ++call) {
            fmt::print("    {:<12}{:>10.3f} ms{:>10.3f} ms\n", callNames[call], native[call] * 1e3, web[call] * 1e3);
        }
    }
    pb_context_destroy(context);
}

PLAYBENCH_BENCHMARK(embeddingCalls);

} // namespace
} // namespace playbench
