#include "views/common/text.h"

#include "core/base/result.h"
#include "views/common/core_messages.h"

#include <QLabel>
#include <QTextDocument>

#include <cmath>
#include <ranges>

namespace playbench {

QString coreText(std::string_view text)
{
    return translateCoreMessage(toQString(text));
}

QString coreSentences(std::span<const std::string> sentences)
{
    return (sentences | std::views::transform(coreText) | std::ranges::to<QStringList>()).join(' ');
}

QString errorText(const Error& error)
{
    Error translated = error;
    translated.cause = coreText(error.cause).toStdString();
    return toQString(translated.message());
}

QString clockText(double seconds, int decimals)
{
    const double scale = std::pow(10, decimals);
    const double rounded = std::round(std::abs(seconds) * scale) / scale;
    return QStringLiteral("%1%2:%3")
        .arg(seconds < 0 && rounded > 0 ? QStringLiteral("−") : QString())
        .arg(static_cast<qint64>(rounded / 60))
        .arg(std::fmod(rounded, 60), decimals > 0 ? decimals + 3 : 2, 'f', decimals, QLatin1Char('0'));
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setProperty("role", "muted");
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setProperty("role", "heading");
    return label;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainButtonText(QString text)
{
    return text.replace("&", "&&");
}

} // namespace playbench
