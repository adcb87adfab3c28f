#pragma once

#include <QString>

#include <string_view>

class QLabel;

namespace playbench {

[[nodiscard]] inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// A label, a help text, a unit or a choice from the core's parameter rows, in the user's language.
[[nodiscard]] QString coreText(const char* text);

/// 1:07.80
[[nodiscard]] QString clockText(double seconds, int decimals = 2);

/// A label that never reads its text as markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});
[[nodiscard]] QLabel* mutedLabel(const QString& text = {});
[[nodiscard]] QLabel* headingLabel(const QString& text);

/// Tool tips guess at markup; this one shows the text as it is, wrapped.
[[nodiscard]] QString plainToolTip(const QString& text);

} // namespace playbench
