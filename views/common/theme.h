#pragma once

#include <QColor>
#include <QFont>

namespace playbench {

/// The colour tokens of widgets, stages, QML and plots.
struct Theme {
    QColor stage{0x0e, 0x11, 0x18};
    QColor field{0x14, 0x18, 0x20};
    QColor window{0x18, 0x1c, 0x25};
    QColor panel{0x1f, 0x24, 0x2f};
    QColor raised{0x2b, 0x32, 0x40};
    QColor border{0x37, 0x3f, 0x50};
    QColor text{0xe4, 0xe8, 0xf0};
    QColor mutedText{0x98, 0xa2, 0xb5};
    QColor disabledText{0x5c, 0x65, 0x77};
    QColor accent{0x5a, 0xb0, 0xf0};
    QColor selection{0x27, 0x48, 0x68};
    QColor success{0x35, 0xc4, 0x9a};
    QColor warning{0xf0, 0xb4, 0x3c};
    QColor error{0xff, 0x7a, 0x5c};

    // The hues of Okabe and Ito's palette, which colour-blind people can tell apart.
    QColor orange{0xe6, 0x9f, 0x00};
    QColor sky{0x56, 0xb4, 0xe9};
    QColor green{0x00, 0xb8, 0x86};
    QColor yellow{0xf0, 0xe4, 0x42};
    QColor blue{0x2a, 0x7f, 0xd0};
    QColor vermilion{0xe8, 0x64, 0x1e};
    QColor pink{0xdc, 0x84, 0xb6};
};

[[nodiscard]] const Theme& theme();
/// Sets the application's style, palette and font.
void applyTheme();

[[nodiscard]] QColor withAlpha(QColor colour, double alpha);
[[nodiscard]] QFont scaledFont(double factor, QFont::Weight weight = QFont::Normal);
[[nodiscard]] QFont monospaceFont();

} // namespace playbench
