#pragma once

#include <QLocale>

namespace playbench {

/// Korean, or English for any other language. Widgets that exist keep the text that they have.
void applyLanguage(QLocale::Language language);

} // namespace playbench
