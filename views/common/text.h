#pragma once

#include <QString>

#include <span>
#include <string>
#include <string_view>

class QLabel;

namespace playbench {

struct Error;

[[nodiscard]] inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// English from the core, in the user's language: a row's label, help, unit or choice, a finding, an import's note,
/// the doctrine, or an example's title or notes.
[[nodiscard]] QString coreText(std::string_view text);
[[nodiscard]] QString coreSentences(std::span<const std::string> sentences);
/// `Error::message()` in the user's language.
[[nodiscard]] QString errorText(const Error& error);

/// 1:07.80
[[nodiscard]] QString clockText(double seconds, int decimals = 2);

/// A label that never reads its text as markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});
[[nodiscard]] QLabel* mutedLabel(const QString& text = {});
[[nodiscard]] QLabel* headingLabel(const QString& text);

/// Gives a control that has no text of its own the name that screen readers say.
template <typename Control> Control* named(Control* control, const QString& name)
{
    control->setAccessibleName(name);
    return control;
}

/// Tool tips guess at markup; this one shows the text as it is, wrapped.
[[nodiscard]] QString plainToolTip(const QString& text);

/// For a button, a tab or a menu, which would take `&` for the mark of an access key.
[[nodiscard]] QString plainButtonText(QString text);

} // namespace playbench
