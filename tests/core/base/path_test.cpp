#include "core/base/path.h"
#include "tests/core/base/sample_record.h"
#include "tests/support/test.h"

namespace playbench::test {

class PathTest : public QObject {
    Q_OBJECT

    const Value m_market = Value::of(Market{.crates = {Crate{}, {.label = 5}}});

    [[nodiscard]] Result<Value> set(const std::vector<Assignment>& changes) const
    {
        return withAssignments(m_market, changes);
    }

private Q_SLOTS:
    void changesACopy()
    {
        const Value changed = must(set({{"crates.1.at.0", "7"}, {"crates.0.fruit", "pear"}, {"name", "a \"b\""}}));
        QVERIFY(changed ==
                Value::of(Market{.name = "a \"b\"", .crates = {{.fruit = Fruit::Pear}, {.at = {7, 2}, .label = 5}}}));
        QCOMPARE(m_market.as<Market>().crates[1].at.x, 1);
    }

    void untouchedListsAreShared()
    {
        QCOMPARE(must(set({{"stalls", "5"}})).as<Market>().crates.begin(), m_market.as<Market>().crates.begin());
    }

    void appendsAndRemoves()
    {
        const Value longer = must(set({{"crates.2", R"({"label": 9})"}}));
        QVERIFY(must(withoutItem(longer, "crates", 0)) == Value::of(Market{.crates = {{.label = 5}, {.label = 9}}}));
        QCOMPARE(refusal(withoutItem(longer, "crates", 3)), "crates.3: no such item");
    }

    void rulesAcrossMembersWaitForTheLastAssignment()
    {
        QCOMPARE(refusal(set({{"stalls", "0"}})), "crates.0: no stall is left for it");
        QCOMPARE(refusal(set({{"stalls", "0"}, {"crates", "[]"}})), "no error");
    }

    void badPathsAreNamed()
    {
        QCOMPARE(refusal(set({{"crate.0", "{}"}})), R"(crate.0: unknown key; did you mean "crates"?)");
        QCOMPARE(refusal(set({{"crates.3.label", "1"}})),
                 R"(crates.3.label: no item "3": the list has 2, numbered from 0)");
        QCOMPARE(refusal(set({{"stalls.x", "1"}})), R"(stalls.x: "stalls" has no parts)");
        QCOMPARE(refusal(set({{"crates.0", R"({"at": [0, 99]})"}})), "crates.0.at.1: 99 is above the limit of 10");
    }

    void findsFields()
    {
        QCOMPARE(findField(m_market, "crates.1.at.1")->number(), 2);
        QVERIFY(!findField(m_market, "crates.2"));
        QVERIFY(itemIndex("crates", "crates.12.at") == 12);
        QVERIFY(!itemIndex("crate", "crates.12"));
    }
};

PLAYBENCH_TEST(PathTest)

} // namespace playbench::test

#include "path_test.moc"
