#include "resources/examples.h"
#include "tests/core/capi/host.h"

#include <cfenv>
#include <set>

namespace playbench::test {

class RunsTest : public QObject {
    Q_OBJECT

    static void addExamples()
    {
        QTest::addColumn<QByteArray>("json");
        for (const Example& each : allExamples()) {
            QTest::newRow(each.name.c_str()) << QByteArray(each.json.data(), std::ssize(each.json));
        }
    }

    /// Every function that takes a run, with good pointers.
    static std::vector<pb_status> callAll(pb_context* c, pb_run run)
    {
        std::array<double, 64> room{};
        const auto out = [&room]<typename T>(std::type_identity<T>) { return reinterpret_cast<T*>(room.data()); };
        const auto read = [&]<typename T>(pb_status (*function)(pb_context*, pb_run, T*)) {
            return function(c, run, out(std::type_identity<T>()));
        };
        const auto item = [&]<typename T>(pb_status (*function)(pb_context*, pb_run, int32_t, T*)) {
            return function(c, run, 0, out(std::type_identity<T>()));
        };
        const char* text = nullptr;
        const pb_vec3 point{};
        const pb_bomb bomb{};
        const pb_order order{};
        const pb_observation observation{};
        const pb_vertex* vertices = nullptr;
        const pb_ink_change* changes = nullptr;
        int32_t count = 0;
        return {pb_release(c, run),
                pb_set(c, run, "seed", "1"),
                pb_advance(c, run, 1),
                pb_finish(c, run),
                pb_save(c, run, &text, nullptr),
                pb_document(c, run, &text, nullptr),
                pb_metrics(c, run, &text, nullptr),
                read(pb_get_info),
                read(pb_hash),
                read(pb_copy),
                read(pb_track_get),
                read(pb_track_score),
                read(pb_splat_coverage),
                read(pb_splat_level),
                read(pb_cqb_building),
                item(pb_track_star),
                item(pb_track_hit),
                item(pb_cqb_actor),
                item(pb_cqb_event),
                pb_track_satellite(c, run, 0, out(std::type_identity<pb_satellite>())),
                pb_track_press(c, run, 0),
                pb_track_release(c, run, 0),
                pb_splat_throw(c, run, &bomb, nullptr),
                pb_splat_underfoot(c, run, &point, 0, out(std::type_identity<pb_underfoot>())),
                pb_splat_cast(c, run, &point, &point, out(std::type_identity<pb_surface>())),
                pb_splat_mesh(c, run, 0, &vertices, &count),
                pb_splat_changes(c, run, &changes, &count),
                pb_cqb_tiles(c, run, out(std::type_identity<char>()), sizeof room),
                pb_cqb_order(c, run, &order, nullptr),
                pb_cqb_decide(c, run, &observation, out(std::type_identity<pb_intents>()))};
    }

    static bool allAre(const std::vector<pb_status>& statuses, pb_status wanted)
    {
        return std::ranges::count(statuses, wanted) == std::ssize(statuses);
    }

private Q_SLOTS:
    void aFinishedRunHasTheWorkbenchsHashAndMetrics_data() { addExamples(); }
    void aFinishedRunHasTheWorkbenchsHashAndMetrics()
    {
        QFETCH(const QByteArray, json);
        const auto expected = must(finishedRun(must(readDocument(json.toStdString()))));
        const Host host;
        const pb_run run = host.load(json.toStdString());
        for (int frame = 0; frame < 100; ++frame) {
            host.call(pb_advance, run, frame * 0.031);
        }
        host.call(pb_finish, run);
        QCOMPARE(host.hash(run), expected->hash());
        QCOMPARE(host.text(pb_metrics, run), toJson(expected->metrics(), JsonStyle::OneLine));
    }

    void copiesAndSavesGoOnAlike_data() { addExamples(); }
    void copiesAndSavesGoOnAlike()
    {
        QFETCH(const QByteArray, json);
        const Host host;
        const pb_run run = host.load(json.toStdString());
        host.call(pb_advance, run, 1.5);
        const std::uint64_t early = host.hash(run);
        const std::array others{host.get<pb_run>(pb_copy, run), host.restored(run)};
        host.call(pb_advance, run, 4.0);
        for (const pb_run other : others) {
            QCOMPARE(host.hash(other), early);
            host.call(pb_advance, other, 4.0);
            QCOMPARE(host.hash(other), host.hash(run));
        }
    }

    void aNullContextOrADeadHandleIsAnError()
    {
        const Host host;
        const pb_run released = host.load(R"({"kind": "track"})");
        host.call(pb_release, released);
        const pb_run inItsSlot = host.load(R"({"kind": "track"})");
        QVERIFY(allAre(callAll(nullptr, inItsSlot), PB_BAD_ARGUMENT));
        for (const pb_run dead : {released, 0U, inItsSlot + 1, ~0U}) {
            QVERIFY(allAre(callAll(host.context(), dead), PB_BAD_HANDLE));
        }
        QVERIFY(host.error().contains("released"));
        QCOMPARE(pb_self_test(nullptr), PB_BAD_ARGUMENT);
        QCOMPARE(pb_error(nullptr), "the context is null");
        pb_context_destroy(nullptr);
    }

    void aHandleIsNeverGivenTwice()
    {
        const Host host;
        const pb_run original = host.load(R"({"kind": "track", "stars": 2})");
        std::set<pb_run> seen{0, original};
        for (int i = 0; i < 70'000; ++i) {
            const auto copy = host.get<pb_run>(pb_copy, original);
            QVERIFY(seen.insert(copy).second);
            host.call(pb_release, copy);
        }
    }

    void nullPointersAndWrongKindsAreErrors()
    {
        const Host host;
        pb_run run = host.load(R"({"kind": "track"})");
        QCOMPARE(pb_hash(host.context(), run, nullptr), PB_BAD_ARGUMENT);
        QCOMPARE(pb_set(host.context(), run, nullptr, "1"), PB_BAD_ARGUMENT);
        QCOMPARE(pb_advance(host.context(), run, NAN), PB_BAD_ARGUMENT);
        pb_coverage coverage;
        QCOMPARE(pb_splat_coverage(host.context(), run, &coverage), PB_WRONG_KIND);
        QCOMPARE(host.error(), "this call needs a splat run, not a track run");
        QCOMPARE(pb_load(host.context(), nullptr, 5, &run), PB_BAD_ARGUMENT);
    }

    void aBadDocumentNamesItsPlace()
    {
        const Host host;
        const std::string misspelt = "{\"kind\": \"track\",\n\"sed\": 1}";
        pb_run run = 7;
        QCOMPARE(pb_load(host.context(), misspelt.data(), misspelt.size(), &run), PB_BAD_DOCUMENT);
        QCOMPARE(run, 0U);
        QVERIFY2(host.error().startsWith("document:2:") && host.error().contains("seed"), qPrintable(host.error()));

        const std::string whole = toJson(example("cqb/office"));
        for (std::size_t size = 0; size + 2 < whole.size(); size += 7) {
            QCOMPARE(pb_load(host.context(), whole.data(), size, &run), PB_BAD_DOCUMENT);
        }
    }

    void setRestartsTheRunOrLeavesItAlone()
    {
        const Host host;
        const pb_run run = host.load(example("track/first-orbit"));
        host.call(pb_set, run, "seed", "7");
        host.call(pb_finish, run);
        QCOMPARE(pb_set(host.context(), run, "bpm", "-1"), PB_BAD_DOCUMENT);
        QCOMPARE(host.hash(run), must(finishedRun(example("track/first-orbit", {{"seed", "7"}})))->hash());
    }

    void aChangedSaveIsRefused()
    {
        const Host host;
        pb_run run = host.load(R"({"kind": "track", "seed": 1234})");
        host.call(pb_advance, run, 5.0);
        const QByteArray saved = QByteArray::fromStdString(host.text(pb_save, run));
        const auto restore = [&](const QByteArray& text) {
            return pb_restore(host.context(), text.data(), text.size(), &run);
        };
        QCOMPARE(restore(QByteArray(saved).replace("\"seed\": 1234", "\"seed\": 1235")), PB_MISMATCH);
        QCOMPARE(restore(saved.first(saved.size() / 2)), PB_BAD_DOCUMENT);
        QCOMPARE(restore("\xEF\xBB\xBF" + QByteArray(saved).replace("\n", "\r\n")), PB_OK);

        QByteArray older = QByteArray(saved).replace("\"simulationVersion\": ", "\"simulationVersion\": 9");
        QVERIFY(older != saved);
        QCOMPARE(restore(older), PB_OK);
        QCOMPARE(restore(older.replace("\"seed\": 1234", "\"seed\": 1235")), PB_MISMATCH);
        QVERIFY(QByteArray(pb_error(host.context())).contains("saved with simulation version 9"));
    }

    void theSelfTestNoticesWrongArithmetic()
    {
        const Host host;
        QCOMPARE(pb_self_test(host.context()), PB_OK);
        std::fesetround(FE_UPWARD);
        const pb_status roundingUp = pb_self_test(host.context());
        std::fesetround(FE_TONEAREST);
        QCOMPARE(roundingUp, PB_MISMATCH);
    }
};

PLAYBENCH_TEST(RunsTest)

} // namespace playbench::test

#include "runs_test.moc"
