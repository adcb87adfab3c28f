#include "views/common/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QProxyStyle>

#include <atomic>
#include <cmath>

namespace playbench {
namespace {

constexpr double basePointSize = 9;
constexpr double leastTextContrast = 4.5;

constexpr QColor rgb(unsigned code)
{
    return {static_cast<int>(code >> 16U), static_cast<int>((code >> 8U) & 0xffU), static_cast<int>(code & 0xffU)};
}

constexpr Theme darkTheme{
    .name = ThemeName::Dark,
    .stage = rgb(0x0e1118),
    .field = rgb(0x141820),
    .window = rgb(0x181c25),
    .panel = rgb(0x1f242f),
    .raised = rgb(0x2b3240),
    .selection = rgb(0x233f5c),
    .border = rgb(0x373f50),
    .text = rgb(0xe4e8f0),
    .mutedText = rgb(0xa3adbf),
    .disabledText = rgb(0x6b7588),
    .accent = rgb(0x62b5f2),
    .success = rgb(0x35c49a),
    .warning = rgb(0xf0b43c),
    .error = rgb(0xff8c70),
    .orange = rgb(0xe69f00),
    .sky = rgb(0x76caff),
    .green = rgb(0x13b27c),
    .yellow = rgb(0xf0e442),
    .blue = rgb(0x2a7fd0),
    .vermilion = rgb(0xe56120),
    .pink = rgb(0xd582b6),
};

constexpr Theme lightTheme{
    .name = ThemeName::Light,
    .stage = rgb(0xf7f8fb),
    .field = rgb(0xffffff),
    .window = rgb(0xe2e6ed),
    .panel = rgb(0xf0f2f6),
    .raised = rgb(0xdde2ea),
    .selection = rgb(0xc6def6),
    .border = rgb(0xbcc4d1),
    .text = rgb(0x1a1f2b),
    .mutedText = rgb(0x4f596b),
    .disabledText = rgb(0x828b9b),
    .accent = rgb(0x0b5cab),
    .success = rgb(0x00664c),
    .warning = rgb(0x7d5200),
    .error = rgb(0xad2a12),
    .orange = rgb(0xc47f00),
    .sky = rgb(0x2997d4),
    .green = rgb(0x00815d),
    .yellow = rgb(0x877e3b),
    .blue = rgb(0x1747a6),
    .vermilion = rgb(0xb53700),
    .pink = rgb(0xac5793),
};

std::atomic<const Theme*>& currentTheme()
{
    static std::atomic<const Theme*> current = &darkTheme;
    return current;
}

double luminance(const QColor& colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) + (0.0722 * linear(colour.blueF()));
}

constexpr const char* styleSheetTemplate = R"(
QToolTip { background: @raised; color: @text; border: 1px solid @border; padding: 4px; }
QMenuBar, QToolBar, QStatusBar { background: @window; border: none; }
QMenuBar::item { padding: 4px 9px; background: transparent; }
QMenuBar::item:selected { background: @raised; }
QMenu { background: @field; border: 1px solid @border; padding: 2px; selection-background-color: @selection; }
QMenu::icon:checked { background: @selection; border: 1px solid @accent; padding: 1px; }
QMenu::separator { height: 1px; background: @border; margin: 2px 6px; }
QStatusBar::item { border: none; }
QStatusBar QLabel { padding: 0 8px; }
QToolBar { padding: 2px 4px; spacing: 1px; }
QToolBar::separator { background: @border; width: 1px; margin: 6px 5px; }
QToolButton { border: 1px solid transparent; border-radius: 4px; padding: 3px; background: transparent; }
QToolButton:hover { background: @raised; }
QToolButton:focus { border-color: @accent; }
QToolButton:pressed, QToolButton:checked { background: @selection; }
QToolButton[role="choice"] { border-color: @border; padding: 2px 1px; }
QToolButton[role="choice"]:focus, QToolButton[role="choice"]:checked { border-color: @accent; }
QToolButton::menu-indicator { image: none; }
QToolButton[role="section"] { background: @raised; font-weight: bold; border-radius: 3px; padding: 2px; }
QPushButton { background: @raised; border: 1px solid @border; border-radius: 4px; padding: 4px 12px; }
QPushButton:hover, QPushButton:focus, QPushButton:default { border-color: @accent; }
QPushButton:disabled { background: @panel; border-color: @raised; }
QPushButton:pressed, QPushButton:checked { background: @selection; }
QLineEdit, QSpinBox { background: @field; border: 1px solid @border; border-radius: 3px; padding: 2px 3px; }
QLineEdit:focus, QSpinBox:focus { border-color: @accent; }
QLineEdit:disabled { background: @panel; border-color: @raised; }
QComboBox { background: @raised; border: 1px solid @border; border-radius: 3px; padding: 2px 5px; }
QComboBox:hover, QComboBox:focus { border-color: @accent; }
QComboBox:disabled { background: @panel; border-color: @raised; }
QComboBox::drop-down { border: none; width: 18px; }
QComboBox::down-arrow { image: url(:/icons/drop-down.svg); width: 10px; height: 10px; }
QCheckBox::indicator { width: 13px; height: 13px; background: @field; border: 1px solid @disabledText; border-radius: 3px; }
QCheckBox::indicator:checked { background: @sky; border-color: @sky; image: url(:/icons/check-lg.svg); }
QCheckBox::indicator:focus { width: 11px; height: 11px; border: 2px solid @text; }
QCheckBox::indicator:checked:disabled { background: @disabledText; border-color: @disabledText; }
QRadioButton::indicator { width: 11px; height: 11px; background: @field; border: 1px solid @disabledText; border-radius: 6px; }
QRadioButton::indicator:checked { width: 5px; height: 5px; border: 4px solid @sky; }
QRadioButton::indicator:focus { border-color: @text; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QProgressBar { background: @raised; border: none; }
QProgressBar::chunk { background: @accent; }
QSplitter::handle { background: @window; }
QTabWidget::pane { border: none; }
QTabBar::tab { padding: 6px 10px; color: @mutedText; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QAbstractScrollArea[role="panel"] { background: @panel; border: none; }
QHeaderView::section { background: @panel; color: @mutedText; border: none; padding: 3px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 9px; }
QScrollBar:horizontal { height: 9px; }
QScrollBar::handle { background: @border; border-radius: 3px; margin: 1px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QLabel[role="muted"] { color: @mutedText; }
QLabel[role="heading"] { font-weight: bold; }
QFrame[role="error"] { background: @raised; border-left: 4px solid @error; }
QFrame[role="note"] { background: @raised; border-left: 4px solid @accent; }
)";

/// Fusion, without the shadow that blurs disabled menu items.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override
    {
        return hint == SH_EtchDisabledText ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
    }
};

QString themedStyleSheet(const Theme& colours)
{
    QString sheet = styleSheetTemplate;
    for (const auto& [token, colour] : {std::pair{"@field", colours.field},
                                        {"@window", colours.window},
                                        {"@panel", colours.panel},
                                        {"@raised", colours.raised},
                                        {"@border", colours.border},
                                        {"@text", colours.text},
                                        {"@mutedText", colours.mutedText},
                                        {"@disabledText", colours.disabledText},
                                        {"@accent", colours.accent},
                                        {"@selection", colours.selection},
                                        {"@sky", colours.sky},
                                        {"@error", colours.error}}) {
        sheet.replace(token, colour.name());
    }
    return sheet;
}

QPalette themedPalette(const Theme& colours)
{
    QPalette palette(colours.raised, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    palette.setColor(QPalette::Base, colours.field);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::PlaceholderText, colours.mutedText);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

} // namespace

const Theme& theme()
{
    return *currentTheme();
}

void applyTheme(ThemeName name)
{
    currentTheme() = name == ThemeName::Dark ? &darkTheme : &lightTheme;
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(font.pointSizeF(), basePointSize));
    QApplication::setFont(font);
    QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(themedPalette(theme()));
    qApp->setStyleSheet(themedStyleSheet(theme()));
}

double contrastRatio(const QColor& one, const QColor& other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor legible(const QColor& colour, const QColor& background)
{
    // Of the theme's backgrounds, the selection is the nearest to the text's colour.
    const QColor behind = background.isValid() ? background : theme().selection;
    const QColor extreme = contrastRatio(Qt::white, behind) > contrastRatio(Qt::black, behind) ? Qt::white : Qt::black;
    constexpr int steps = 20;
    for (int step = 0; step < steps; ++step) {
        const QColor shade = mixed(colour, extreme, static_cast<double>(step) / steps);
        if (contrastRatio(shade, behind) >= leastTextContrast) {
            return shade;
        }
    }
    return extreme;
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto part = [share](int first, int second) { return qRound(first + (share * (second - first))); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

QColor emphasised(const QColor& colour, double share)
{
    return mixed(colour, theme().isDark() ? Qt::white : Qt::black, share);
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QFont scaledFont(double factor, QFont::Weight weight)
{
    QFont font = QGuiApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QFont monospaceFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QGuiApplication::font().pointSizeF() * 0.95);
    return font;
}

} // namespace playbench
