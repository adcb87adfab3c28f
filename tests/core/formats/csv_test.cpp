#include "core/formats/csv.h"
#include "tests/support/test.h"

namespace playbench {

class CsvTest : public QObject {
    Q_OBJECT

    std::string m_text;
    Sink m_sink = [this](std::string_view bytes) {
        m_text += bytes;
        return true;
    };

private Q_SLOTS:
    void textStaysText()
    {
        CsvWriter(m_sink).row("=1+1", " @x", "-a,b", "say \"hi\"\n", "별", "", -1.5, 4294967295U);
        QCOMPARE(m_text.c_str(), "'=1+1,' @x,\"'-a,b\",\"say \"\"hi\"\"\n\",별,,-1.5,4294967295\n");
    }
};

PLAYBENCH_TEST(CsvTest)

} // namespace playbench

#include "csv_test.moc"
