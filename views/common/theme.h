#pragma once

#include <QColor>
#include <QFont>

#include <cstdint>

namespace playbench {

enum class ThemeName : std::uint8_t { Dark, Light };

/// The colour tokens of widgets, stages, QML and plots. Read them when painting or building a widget, and keep none
/// in a static: the theme can change.
struct Theme {
    ThemeName name = ThemeName::Dark;

    // Backgrounds. `text`, `mutedText` and the four signal colours are legible on each of them.
    QColor stage;
    QColor field;
    QColor window;
    QColor panel;
    QColor raised;
    QColor selection;

    QColor border;
    QColor text;
    QColor mutedText;
    QColor disabledText; ///< Also for faint marks, but never for text that has to be read.

    QColor accent;
    QColor success;
    QColor warning;
    QColor error;

    // For marks, after Okabe and Ito's palette, which colour-blind people can tell apart. As text, use `legible`.
    QColor orange;
    QColor sky;
    QColor green;
    QColor yellow;
    QColor blue;
    QColor vermilion;
    QColor pink;

    [[nodiscard]] bool isDark() const { return name == ThemeName::Dark; }
};

/// Safe to call from any thread.
[[nodiscard]] const Theme& theme();
/// Sets the application's style, palette and font. Widgets that exist keep the colours that they have read.
void applyTheme(ThemeName name);

/// WCAG's ratio, from 1 to 21.
[[nodiscard]] double contrastRatio(const QColor& one, const QColor& other);
/// The nearest shade of `colour` that has a contrast of 4.5 or more on `background`, or on all of the theme's.
[[nodiscard]] QColor legible(const QColor& colour, const QColor& background = {});
/// `share` of the way from one colour to the other.
[[nodiscard]] QColor mixed(const QColor& from, const QColor& to, double share);
/// Stands out more from the stage: lighter in the dark theme, and darker in the light one.
[[nodiscard]] QColor emphasised(const QColor& colour, double share);
[[nodiscard]] QColor withAlpha(QColor colour, double alpha);

[[nodiscard]] QFont scaledFont(double factor, QFont::Weight weight = QFont::Normal);
[[nodiscard]] QFont monospaceFont();

} // namespace playbench
