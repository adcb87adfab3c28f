#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "core/formats/doctrine/doctrine_book.h"
#include "tests/support/test.h"
#include "tests/support/workbench.h"
#include "views/common/findings_panel.h"
#include "views/common/language.h"
#include "views/common/text.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QFileDialog>

namespace playbench::test {
namespace {

bool isKorean(const QString& text)
{
    return std::ranges::any_of(text, [](QChar letter) { return letter.script() == QChar::Script_Hangul; });
}

void forEachRowIn(const Type& type, const std::function<void(const Row&)>& visit)
{
    for (const Row& row : type.rows) {
        visit(row);
        forEachRowIn(*row.type, visit);
    }
    if (type.item != nullptr) {
        forEachRowIn(*type.item, visit);
    }
}

std::vector<const char*> wordsOf(const Row& row)
{
    std::vector<const char*> words{row.label, row.help, row.groupName, row.itemLabel};
    for (const Type* type = row.type; type != nullptr; type = type->item) {
        std::ranges::transform(type->choices, std::back_inserter(words), &Choice::label);
    }
    // The others are symbols, such as px/s.
    if (std::string_view(row.unitName).size() > 4) {
        words.push_back(row.unitName);
    }
    std::erase_if(words, [](std::string_view word) { return word.empty() || word == "Id"; });
    return words;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { applyLanguage(QLocale::Korean); }
    void cleanup() { applyLanguage(QLocale::English); }

    void itSwitchesBackAndForthWithQtsOwnText()
    {
        const auto cancel = [] { return QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text(); };
        for (int round = 0; round < 2; ++round) {
            applyLanguage(QLocale::Korean);
            QCOMPARE(coreText("Seed"), "시드");
            QVERIFY(isKorean(cancel()));
            QVERIFY(isKorean(QFileDialog::tr("Look in:")));
            applyLanguage(QLocale::English);
            QCOMPARE(coreText("Seed"), "Seed");
            QCOMPARE(coreText("7 more stars clash."), "7 more stars clash.");
            QCOMPARE(cancel().remove('&'), "Cancel");
        }
    }

    void everyParameterHasHelpAndIsTranslated()
    {
        int rows = 0;
        for (const Lab* lab : allLabs()) {
            forEachRowIn(lab->documentType, [&](const Row& row) {
                ++rows;
                QVERIFY2(std::string_view(row.help).ends_with('.'), row.key);
                for (const char* word : wordsOf(row)) {
                    QVERIFY2(isKorean(coreText(word)), word);
                }
            });
        }
        QVERIFY(rows > 200);
    }

    void theDoctrineIsTranslated()
    {
        const cqb::DoctrineBook& book = cqb::doctrineBook();
        std::vector<std::string> texts = book.notUsed;
        for (const cqb::RulePage& page : book.pages) {
            texts.insert(texts.end(), {page.section, page.text, page.whenOff, choiceOf(page.rule).label});
        }
        for (const std::string& text : texts) {
            QVERIFY2(isKorean(coreText(text)), text.c_str());
        }
    }

    void messagesKeepTheirNamesAndNumbers_data()
    {
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("korean");
        QTest::newRow("numbers") << "Star 12 clashes with star 3." << "12번 별이 3번 별과 겹칩니다.";
        QTest::newRow("reordered, with a word inside") << "No way leads from the squad to the corridor at [4, 7]."
                                                       << "분대에서 [4, 7]의 복도까지 가는 길이 없습니다.";
        QTest::newRow("a name that is also a label")
            << "Two actors are called Door." << "이름이 Door인 인물이 둘입니다.";
        QTest::newRow("a name like a placeholder")
            << "Two actors are called %1%L2." << "이름이 %1%L2인 인물이 둘입니다.";
        QTest::newRow("nested") << "Read 1 note and made 20 stars." << "노트 1개를 읽어 별 20개를 만들었습니다.";
        QTest::newRow("unknown") << "Something else entirely" << "Something else entirely";
    }

    void messagesKeepTheirNamesAndNumbers()
    {
        QFETCH(const QString, english);
        QFETCH(const QString, korean);
        QCOMPARE(coreText(english.toStdString()), korean);
    }

    void refusalsAreTranslated()
    {
        for (const char* members : {R"("bpm": 9000)", R"("bpm": "fast")", R"("bmp": 1)", R"("layout": 3)",
                                    R"("stars": 1.5)", R"("daily": "soon")", R"("bpm": 100, "bpm": 100)", R"("bpm")"}) {
            const auto document = readDocument(std::string(R"({"kind": "track", "version": 1, )") + members + "}");
            QVERIFY2(!document && isKorean(errorText(document.error())), qPrintable(refusal(document)));
        }
    }

    void theWindowRefusesAndFindsInKorean()
    {
        Workbench bench;
        bench.open("example:cqb/pie");
        bench.enter("flashbangs", "100000");
        QVERIFY2(isKorean(bench.message()) && bench.message().contains("flashbangs"), qPrintable(bench.message()));
        bench.document().set("orders", "[]");
        bench.settle();
        QCOMPARE(bench.page().findChild<FindingsPanel*>()->item(0)->text(), "분대에 명령이 없어 실행이 바로 끝납니다.");
        bench.open(bench.scratchFile("missing.cqb.json"));
        QVERIFY2(bench.message().endsWith("그런 파일이나 폴더가 없습니다"), qPrintable(bench.message()));
    }
};

PLAYBENCH_TEST(LanguageTest)

} // namespace playbench::test

#include "language_test.moc"
