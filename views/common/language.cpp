#include "views/common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace playbench {

void applyLanguage(QLocale::Language language)
{
    const QString name = QStringLiteral("language");
    qDeleteAll(qApp->findChildren<QTranslator*>(name, Qt::FindDirectChildrenOnly));
    auto* translator = new QTranslator(qApp);
    translator->setObjectName(name);
    if (language == QLocale::Korean &&
        translator->load("qtbase_ko", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace playbench
