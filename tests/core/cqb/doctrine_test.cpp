#include "core/formats/doctrine/rule_tests.h"
#include "tests/support/test.h"

#include <QDir>

namespace playbench::cqb {

class DoctrineTest : public QObject {
    Q_OBJECT

    static QStringList faultsIn(const RulePage& page)
    {
        QStringList faults;
        for (const std::string& fault : faultsOf(page, runRuleTests(page))) {
            faults << QString::fromStdString(fault);
        }
        return faults;
    }

private Q_SLOTS:
    void eachRuleIsProven_data()
    {
        QTest::addColumn<int>("index");
        for (const RulePage& page : doctrineBook().pages) {
            QTest::newRow(choiceOf(page.rule).key) << static_cast<int>(page.rule);
        }
    }

    void eachRuleIsProven()
    {
        QFETCH(int, index);
        const RulePage& page = doctrineBook().pages[index];
        for (const TestResult& result : runRuleTests(page)) {
            for (const Measurement& found : result.measurements) {
                QVERIFY2(found.isMet(),
                         (result.name + ": " + choiceOf(found.expectation.measure).key + " is " + found.valueText())
                             .c_str());
            }
        }
        QCOMPARE(faultsIn(page), QStringList());

        const CodeExcerpt& code = page.code.front();
        QFile source(QFileInfo(QFINDTESTDATA("doctrine_test.cpp")).path() + "/../../../" + code.file.c_str());
        QVERIFY(source.open(QIODevice::ReadOnly | QIODevice::Text));
        QVERIFY(source.readAll().split('\n').sliced(code.line - 1).join('\n').startsWith(code.text.c_str()));
    }

    void nothingIsFiledUnderAnUnknownRule()
    {
        QCOMPARE(doctrineBook().strays, std::vector<std::string>());
        const std::array files{EmbeddedFile{"a.md", "## A\n### check.cake\nText\n"},
                               EmbeddedFile{"a.cpp", "// Rule check.tart\n}\n"},
                               EmbeddedFile{"tests/check.flan/one.cqb.json", "{}"}};
        QCOMPARE(readDoctrineBook(files).strays.size(), 3U);
    }

    void textAndCodeAreReadFromTheirFiles()
    {
        const std::array files{
            EmbeddedFile{"a.md", "## Check\n\n### check.pie\n\nOne\ntwo.\n\nOff: three\nfour.\n\n## Next\n\nFive.\n"},
            EmbeddedFile{"a.cpp", "int x;\n// Rule check.pie\nvoid f()\n{\n    {\n    }\n}\nint y;\n"}};
        const RulePage page = readDoctrineBook(files).pageOf(Rule::CheckPie);
        QCOMPARE(page.section, "Check");
        QCOMPARE(page.text, "One two.");
        QCOMPARE(page.whenOff, "three four.");
        QCOMPARE(page.code.at(0).line, 2);
        QCOMPARE(page.code.at(0).text, "// Rule check.pie\nvoid f()\n{\n    {\n    }\n}");
    }

    void theCheckFindsEachKindOfFault()
    {
        QCOMPARE(faultsIn({.rule = Rule::CheckPie}).size(), 4);

        RulePage page = doctrineBook().pageOf(Rule::CheckPie);
        page.scenarios = doctrineBook().pageOf(Rule::EntryButtonhook).scenarios;
        QCOMPARE(faultsIn(page),
                 QStringList{"its tests pass even without it, so with these numbers they do not prove it"});

        page.scenarios = {{"empty", "empty.cqb.json", "{\"kind\": \"cqb\", \"expect\": [{\"measure\": \"pieTime\"}]}"}};
        QCOMPARE(faultsIn(page), QStringList{"its test empty fails"});

        page.scenarios = {{"broken", "broken.cqb.json", "{"}};
        QVERIFY(faultsIn(page).at(0).startsWith("broken.cqb.json"));
    }

    void figuresFollowTheDoctrinesNumbers()
    {
        const TestResult slow = runRuleTests(doctrineBook().pageOf(Rule::CheckPie), {.speed = 51}).at(0);
        QVERIFY(!slow.passes());
        QCOMPARE(choiceOf(slow.measurements.at(2).expectation.measure).key, "pieTime");
        COMPARE_NEAR(slow.measurements[2].value.value_or(0), 35 * (150 * std::numbers::pi / 180) / 25.5, 0.1);
    }
};

PLAYBENCH_TEST(DoctrineTest)

} // namespace playbench::cqb

#include "doctrine_test.moc"
