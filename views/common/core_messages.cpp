#include "views/common/core_messages.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <optional>

namespace playbench {
namespace {

/// Messages quote the user's text, which may itself look like a message.
constexpr int deepestNesting = 12;

struct MessagePattern {
    QByteArray source;
    QStringList words; ///< Before, between and after its parts, which are numbered in order.
};

/// The most exact first.
std::vector<MessagePattern> readMessagePatterns()
{
    const QRegularExpression part("%\\d");
    std::vector<MessagePattern> patterns;
    // A compiled catalogue cannot list its sources.
    QFile file(":/translations/core_ko.ts");
    QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
            if (const QString source = xml.readElementText(); source.contains(part)) {
                patterns.push_back({source.toUtf8(), source.split(part)});
            }
        }
    }
    std::ranges::stable_sort(patterns, std::greater(),
                             [](const MessagePattern& pattern) { return pattern.words.join(QString()).size(); });
    return patterns;
}

std::optional<QStringList> partsIn(QStringView message, const QStringList& words)
{
    if (message.size() < words.front().size() + words.back().size() || !message.startsWith(words.front()) ||
        !message.endsWith(words.back())) {
        return std::nullopt;
    }
    QStringView rest = message.sliced(words.front().size()).chopped(words.back().size());
    QStringList parts;
    for (const QString& between : words.sliced(1, words.size() - 2)) {
        const qsizetype end = rest.indexOf(between);
        if (end < 0) {
            return std::nullopt;
        }
        parts.append(rest.first(end).toString());
        rest = rest.sliced(end + between.size());
    }
    return parts << rest.toString();
}

QString translateNested(const QString& english, int depth);

QString fillIn(const QString& translation, const QStringList& parts, int depth)
{
    static const QRegularExpression placeholder("%(L?)(\\d)");
    QString text;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(translation)) {
        const QString part = parts.value(match.captured(2).toInt() - 1);
        text += translation.sliced(end, match.capturedStart() - end);
        text += match.capturedLength(1) > 0 ? translateNested(part, depth + 1) : part;
        end = match.capturedEnd();
    }
    return text + translation.sliced(end);
}

QString translateNested(const QString& english, int depth)
{
    QString whole = QCoreApplication::translate("Core", english.toUtf8());
    if (whole != english || depth > deepestNesting || !english.contains(' ')) {
        return whole;
    }
    static const std::vector<MessagePattern> patterns = readMessagePatterns();
    for (const MessagePattern& pattern : patterns) {
        if (const auto parts = partsIn(english, pattern.words)) {
            return fillIn(QCoreApplication::translate("Core", pattern.source), *parts, depth);
        }
    }
    return english;
}

} // namespace

QString translateCoreMessage(const QString& english)
{
    const bool isTranslating = QCoreApplication::translate("Core", "Error") != u"Error";
    return isTranslating ? translateNested(english, 0) : english;
}

} // namespace playbench
