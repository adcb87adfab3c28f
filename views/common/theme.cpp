#include "views/common/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>

namespace playbench {
namespace {

constexpr double basePointSize = 9;

constexpr const char* styleSheetTemplate = R"(
QToolTip { background: @raised; color: @text; border: 1px solid @border; padding: 4px; }
QMenuBar, QToolBar, QStatusBar { background: @window; border: none; }
QMenuBar::item { padding: 4px 9px; background: transparent; }
QMenuBar::item:selected { background: @raised; }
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
QPushButton:pressed, QPushButton:checked { background: @selection; }
QLineEdit { background: @field; border: 1px solid @border; border-radius: 3px; padding: 2px 3px; }
QLineEdit:focus { border-color: @accent; }
QLineEdit:disabled { background: @panel; border-color: @raised; }
QComboBox { background: @raised; border: 1px solid @border; border-radius: 3px; padding: 2px 5px; }
QComboBox:hover, QComboBox:focus { border-color: @accent; }
QComboBox:disabled { background: @panel; border-color: @raised; }
QComboBox::drop-down { border: none; width: 18px; }
QComboBox::down-arrow { image: url(:/icons/drop-down.svg); width: 10px; height: 10px; }
QCheckBox::indicator { width: 13px; height: 13px; background: @field; border: 1px solid @disabledText; border-radius: 3px; }
QCheckBox::indicator:checked { background: @accent; border-color: @accent; image: url(:/icons/check-lg.svg); }
QCheckBox::indicator:focus { border-color: @text; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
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
    palette.setColor(QPalette::PlaceholderText, colours.disabledText);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

} // namespace

const Theme& theme()
{
    static const Theme dark;
    return dark;
}

void applyTheme()
{
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(font.pointSizeF(), basePointSize));
    QApplication::setFont(font);
    QApplication::setStyle("Fusion");
    QApplication::setPalette(themedPalette(theme()));
    qApp->setStyleSheet(themedStyleSheet(theme()));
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
