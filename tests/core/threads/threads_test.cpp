#include "core/base/recording.h"
#include "core/catalog/labs.h"
#include "core/formats/assets_of.h"
#include "core/formats/exporters.h"
#include "core/formats/splat/model_store.h"
#include "core/formats/stress/stress.h"
#include "core/formats/track/seed_search.h"
#include "tests/support/documents.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

#include <future>
#include <latch>

namespace playbench::test {

/// All that is done from several threads at once. `./dev verify threads` runs this under TSan.
class ThreadsTest : public QObject {
    Q_OBJECT

    static constexpr unsigned threadCount = 3;

    /// The threads go first, so that they race for whatever is made on first use.
    static void expectTheSameFromThreads(const std::function<std::string()>& work)
    {
        std::latch ready(threadCount);
        std::array<std::future<std::string>, threadCount> results;
        for (auto& result : results) {
            result = std::async(std::launch::async, [&] {
                ready.arrive_and_wait();
                return work();
            });
        }
        std::ranges::for_each(results, &std::future<std::string>::wait);
        const std::string alone = work();
        QVERIFY(!alone.empty());
        for (auto& result : results) {
            QVERIFY(result.get() == alone);
        }
    }

    static std::string allSaidBy(const Run& run)
    {
        return std::to_string(run.hash()) + toJson(run.metrics()) + std::to_string(run.findings().size());
    }

    [[nodiscard]] std::vector<Value> documents() const
    {
        const std::string mesh = R"({"at": [1, 0, 1], "file": )" + toJsonString(m_model) + "}";
        return {
            example("track/event-horizon", {{"stars", "24"}}),
            example("splat/over-the-edge", {{"texelsPerMetre", "8"}, {"sprites.cellSize", "32"}, {"meshes.0", mesh}}),
            example("cqb/shooter-inside")};
    }

    QTemporaryDir m_folder;
    std::string m_model =
        createFile(m_folder.filePath("ramp.obj"), "v 0 0 0\nv 0 0 1\nv 2 1 1\nv 2 1 0\nf 1 2 3 4\n").toStdString();

private Q_SLOTS:
    void theModelStoreGivesEveryThreadOneModel()
    {
        expectTheSameFromThreads([&] {
            const auto model = must(splat::loadModel(m_model));
            return std::to_string(reinterpret_cast<std::uintptr_t>(splat::fileOf(*model).get()));
        });
    }

    void aFinishedRunIsReadAndExported()
    {
        for (const Value& document : documents()) {
            const auto run = must(finishedRunWithFiles(document));
            expectTheSameFromThreads([&] {
                std::string bytes = allSaidBy(*run);
                for (const Exporter& exporter : exportersOf(labOf(document))) {
                    must(exporter.write(*run, [&](std::string_view piece) {
                        bytes += piece;
                        return true;
                    }));
                }
                return bytes;
            });
        }
    }

    void oneRecordingIsSoughtAndReused()
    {
        for (const Value& document : documents()) {
            const auto recording = std::make_shared<const Recording>(
                *record(must(startRunWithFiles(document)), [](double /*time*/) { return true; }));
            expectTheSameFromThreads([&] {
                Seeker seeker(recording);
                std::string said;
                for (const double time : {3.0, 0.5, 1.5, 9.0}) {
                    said += allSaidBy(seeker.seek(time));
                }
                const auto first = recording->keyframes.front().run->snapshot();
                const auto next = must(startRunWithFiles(document, &recording->finished()));
                first->finish();
                next->finish();
                return said + allSaidBy(*first) + allSaidBy(*next);
            });
        }
    }

    void aSweepDoesNotDependOnItsJobs()
    {
        for (const Value& document : documents()) {
            const auto linesWith = [&](unsigned jobs) {
                QByteArrayList lines;
                must(sweep(document, {1, 15}, jobs, [&](std::string_view line) {
                    lines.append(QByteArrayView(line).toByteArray());
                    return true;
                }));
                return lines;
            };
            const QByteArrayList lines = linesWith(threadCount);
            QCOMPARE(lines.size(), 15);
            QCOMPARE(lines, linesWith(1));
        }
    }

    void stressDoesNotDependOnItsJobs()
    {
        const auto reportWith = [](unsigned jobs) {
            return cqb::stress({.seeds = {1, 6}, .jobs = jobs}, [](const cqb::StressReport&) { return true; });
        };
        const cqb::StressReport report = reportWith(threadCount);
        QCOMPARE(report.buildings, 6);
        QVERIFY(Value::of(report) == Value::of(reportWith(1)));
    }

    void seedSearchesShareADocument()
    {
        const Value document = example("track/event-horizon", {{"edits.0", R"({"star": 3, "ring": "large"})"}});
        expectTheSameFromThreads([&] {
            const track::SeedQuery query{.seeds = {1, 20}, .sortBy = "difficulty", .mostKept = 1};
            const auto found = searchSeeds(document.as<track::Document>(), query, [](std::uint64_t) { return true; });
            return toJson(Value::of(found.best.at(0).document));
        });
    }
};

PLAYBENCH_TEST(ThreadsTest)

} // namespace playbench::test

#include "threads_test.moc"
