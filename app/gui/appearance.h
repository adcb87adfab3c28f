#pragma once

#include "views/common/theme.h"

#include <QLocale>
#include <QMap>

namespace playbench {

struct Appearance {
    ThemeName theme = ThemeName::Dark;
    QLocale::Language language = QLocale::English;

    [[nodiscard]] bool operator==(const Appearance&) const = default;
};

/// As the settings and the command line name them.
[[nodiscard]] QMap<QString, ThemeName> themesByName();
[[nodiscard]] QMap<QString, QLocale::Language> languagesByName();

/// Until the user chooses, dark and in the system's language.
[[nodiscard]] Appearance storedAppearance();
void storeAppearance(const Appearance& appearance);

/// For the widgets that are made from now on.
void applyAppearance(const Appearance& appearance);
[[nodiscard]] Appearance appliedAppearance();

} // namespace playbench
