#include "views/common/language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace playbench {

void applyLanguage(QLocale::Language language)
{
    const QString marker = QStringLiteral("language");
    const bool isKorean = language == QLocale::Korean;
    qDeleteAll(qApp->findChildren<QTranslator*>(marker, Qt::FindDirectChildrenOnly));
    for (const char* catalogue : {"qtbase_ko", "window_ko", "core_ko"}) {
        auto translator = std::make_unique<QTranslator>();
        if (isKorean && translator->load(catalogue, ":/translations")) {
            translator->setObjectName(marker);
            translator->setParent(qApp);
            QCoreApplication::installTranslator(translator.release());
        }
    }
    // Lists and dates hold words too, but the system's way of writing numbers stays wherever it can.
    const bool suitsSystem = (QLocale::system().language() == QLocale::Korean) == isKorean;
    QLocale::setDefault(suitsSystem ? QLocale::system() : QLocale(isKorean ? QLocale::Korean : QLocale::English));
}

} // namespace playbench
