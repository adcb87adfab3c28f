#include "core/catalog/labs.h"
#include "core/formats/document_file.h"
#include "core/formats/exporters.h"
#include "core/formats/importers.h"
#include "tests/bench/bench.h"
#include "tests/bench/workloads.h"
#include "tests/support/process.h"
#include "tests/support/test.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <fmt/core.h>
#include <sys/resource.h>

namespace playbench {
namespace {

double secondsOfChildren()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6);
}

/// The best of as many runs as fit in half a second.
void timeVerb(const std::string& name, const QStringList& arguments, const QString& output = {})
{
    const double start = secondsOfChildren();
    double best = std::numeric_limits<double>::max();
    for (int round = 0; round < 9 && secondsOfChildren() - start < 0.5; ++round) {
        const double before = secondsOfChildren();
        if (const test::Ended ended = test::runProgram(PLAYBENCH_CLI, arguments); ended.code != 0) {
            qFatal("%s failed: %s", name.c_str(), qPrintable(ended.messages));
        }
        best = std::min(best, secondsOfChildren() - before);
    }
    const double megabytes = static_cast<double>(QFileInfo(output).size()) / 1e6;
    fmt::print("    {:<24}{:>8.0f} ms{}\n", name, best * 1e3,
               megabytes > 0 ? fmt::format("{:>9.1f} MB", megabytes) : "");
}

void commandLine()
{
    for (const bench::Workload& work : bench::allWorkloads()) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("bench.json");
        test::must(saveDocument(work.document, path.toStdString()));
        fmt::print("{}\n", work.title);
        timeVerb("run", {"run", path});
        timeVerb("sweep of ten seeds", {"sweep", path, "--seeds", "1..10"});
        for (const Exporter& exporter : exportersOf(labOf(work.document))) {
            const std::string format = exporter.format;
            const QString exported = folder.filePath(QStringLiteral("export.") + exporter.format);
            timeVerb("export " + format, {"export", path, "-o", exported}, exported);
            // Of the JSON files, only Tiled's can be imported.
            if (!format.ends_with("json") && findImporter(exported.toStdString()) != nullptr) {
                timeVerb("import " + format, {"import", exported, "--force", "-o", folder.filePath("imported.json")});
            }
            QFile::remove(exported);
        }
    }
}

PLAYBENCH_BENCHMARK(commandLine);

} // namespace
} // namespace playbench
