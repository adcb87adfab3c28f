#include "core/base/json_events.h"
#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/base/random.h"
#include "tests/core/base/sample_record.h"
#include "tests/support/documents.h"
#include "tests/support/test.h"

namespace playbench::test {

class JsonTest : public QObject {
    Q_OBJECT

    static Result<Value> read(std::string_view json) { return readJson(typeOf<Market>(), json); }

private Q_SLOTS:
    void writesALineForEachKeyAndItem()
    {
        const Market market{
            .name = "시장 \"A\"", .rent = {}, .crates = {Crate{}, {{0.1, -3}, Fruit::Pear, 4294967295U}}};
        QCOMPARE(QString::fromStdString(toJson(Value::of(market))),
                 QString("{\n"
                         "  \"name\": \"시장 \\\"A\\\"\",\n"
                         "  \"open\": true,\n"
                         "  \"stalls\": 3,\n"
                         "  \"rent\": null,\n"
                         "  \"crates\": [\n"
                         "    {\"at\": [1, 2], \"fruit\": \"apple\"},\n"
                         "    {\"at\": [0.1, -3], \"fruit\": \"pear\", \"label\": 4294967295}\n"
                         "  ]\n"
                         "}\n"));
    }

    void missingKeysTakeDefaults()
    {
        const Value value = must(read(R"({"crates": [{"label": 7}]})"));
        QVERIFY(value == Value::of(Market{.crates = {{.label = 7}}}));
        QVERIFY(value != Value::of(Market{.crates = {{.label = 8}}}));
    }

    void numbersSurviveARoundTrip()
    {
        Random random(1);
        for (int i = 0; i < 2000; ++i) {
            const double digits = random.between(-1, 1);
            const double rent = std::ldexp(digits / 3, random.below(200) - 100);
            const Value value = Value::of(Market{.rent = rent});
            QVERIFY(must(read(toJson(value))).as<Market>().rent == rent);
            QVERIFY(parsed(value)["rent"].toDouble() == rent);
        }
    }

    void readsABomAndCrlf() { QCOMPARE(must(read("\xEF\xBB\xBF{\r\n\"stalls\": 4\r\n}\r\n")).as<Market>().stalls, 4); }

    void refusalsNameThePlaceAndCause_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* json, const char* message) { QTest::newRow(json) << json << message; };
        add("{\n\"stals\": 1}", R"(line 2: stals: unknown key; did you mean "stalls"?)");
        add("{\"stalls\": 10\n}", "line 1: stalls: 10 is above the limit of 9");
        add(R"({"stalls": 1.5})", "line 1: stalls: expected a whole number, found 1.5");
        add(R"({"stalls": "1"})", R"(line 1: stalls: expected a whole number, found "1")");
        add(R"({"open": true, "open": false})", "line 1: open: this key is given twice");
        add(R"({"crates": [{}, {"at": [1, -11]}]})", "line 1: crates.1.at.1: -11 is below the lower limit of -10");
        add(R"({"crates": [{"at": [1]}]})", "line 1: crates.0.at: expected a list of 2 values, found 1");
        add(R"({"crates": [{"at": [1, 2, 3]}]})", "line 1: crates.0.at: expected a list of 2 values, found more");
        add(R"({"crates": [{"label": -1}]})", "line 1: crates.0.label: -1 is below the lower limit of 0");
        add(R"({"crates": [{"fruit": "fig"}]})",
            R"(line 1: crates.0.fruit: expected one of "apple", "pear", found "fig")");
        add(R"({"crates": [{}, {}, {}, {}]})", "line 1: crates: more items than the limit of 3");
        add("{\"stalls\": 1, \"crates\": [\n{},\n{}\n]}", "line 3: crates.1: no stall is left for it");
        add("[]", "line 1: expected an object, found a list");
        add("{\n\"open\": true,\n}", "line 3: not valid JSON: unexpected '}'; expected string literal, near `}`");
        add("{\n  \"rent\": NaN\n}", "line 2: not valid JSON: invalid literal, near `\"rent\": NaN`");
        add(R"({"rent": 1e999})", "line 1: not valid JSON: number overflow parsing '1e999', near `{\"rent\": 1e999}`");
    }

    void refusalsNameThePlaceAndCause()
    {
        QFETCH(QString, json);
        QFETCH(QString, message);
        QCOMPARE(refusal(read(json.toStdString())), message);
    }

    void nestingIsLimited()
    {
        const auto scan = [](std::size_t depth) {
            return refusal(
                scanJson(std::string(depth, '[') + std::string(depth, ']'), [](const JsonEvent&) { return true; }));
        };
        QCOMPARE(scan(64), "no error");
        QVERIFY(scan(65).startsWith("line 1: nested deeper than the limit of 64 levels"));
    }
};

PLAYBENCH_TEST(JsonTest)

} // namespace playbench::test

#include "json_test.moc"
