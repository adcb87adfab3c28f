#include "app/gui/appearance.h"

#include "views/common/language.h"

#include <QSettings>

namespace playbench {
namespace {

constexpr const char* themeKey = "appearance/theme";
constexpr const char* languageKey = "appearance/language";

Appearance& applied()
{
    static Appearance appearance;
    return appearance;
}

} // namespace

QMap<QString, ThemeName> themesByName()
{
    return {{"dark", ThemeName::Dark}, {"light", ThemeName::Light}};
}

QMap<QString, QLocale::Language> languagesByName()
{
    return {{"en", QLocale::English}, {"ko", QLocale::Korean}};
}

Appearance storedAppearance()
{
    const QSettings settings;
    const QString systemLanguage = QLocale::system().uiLanguages().value(0).left(2);
    return {themesByName().value(settings.value(themeKey).toString(), ThemeName::Dark),
            languagesByName().value(settings.value(languageKey, systemLanguage).toString(), QLocale::English)};
}

void storeAppearance(const Appearance& appearance)
{
    QSettings settings;
    settings.setValue(themeKey, themesByName().key(appearance.theme));
    settings.setValue(languageKey, languagesByName().key(appearance.language));
}

void applyAppearance(const Appearance& appearance)
{
    applyLanguage(appearance.language);
    applyTheme(appearance.theme);
    applied() = appearance;
}

Appearance appliedAppearance()
{
    return applied();
}

} // namespace playbench
