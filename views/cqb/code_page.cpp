#include "views/cqb/code_page.h"

#include "views/common/icons.h"
#include "views/common/panel_parts.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QDialog>
#include <QLabel>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace playbench::cqb {
namespace {

class CodeHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override
    {
        for (const auto& [pattern, colour] : m_patterns) {
            for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
                setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), colour);
            }
        }
    }

private:
    /// Later patterns paint over earlier ones.
    std::array<std::pair<QRegularExpression, QColor>, 4> m_patterns{
        std::pair(QRegularExpression("\\b(auto|bool|const|continue|double|else|false|for|if|int|nullptr|return|"
                                     "static_cast|true|unsigned)\\b"),
                  theme().accent),
        std::pair(QRegularExpression("\\b[A-Z]\\w*"), theme().success),
        std::pair(QRegularExpression("\\b\\d[\\d.]*|\"[^\"]*\""), theme().warning),
        std::pair(QRegularExpression("//.*"), theme().mutedText),
    };
};

QTextEdit* createCodeView()
{
    auto* view = named(new QTextEdit, CodePage::tr("The rule's code"));
    view->setReadOnly(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setFont(monospaceFont());
    new CodeHighlighter(view->document());
    return view;
}

/// For a narrow column: shallow indents, and long lines that wrap under their own start.
void setWrappedCode(QTextEdit& view, const QString& source)
{
    constexpr int deepestLevel = 4;
    const double letter = view.fontMetrics().horizontalAdvance('m');
    view.clear();
    QTextCursor cursor(view.document());
    for (const QString& line : source.split('\n')) {
        const QString code = line.trimmed();
        const int level = std::min(static_cast<int>(line.indexOf(code)) / 4, deepestLevel);
        QTextBlockFormat format;
        format.setLeftMargin(letter * ((1.5 * level) + 3));
        format.setTextIndent(-3 * letter);
        if (!view.document()->isEmpty()) {
            cursor.insertBlock();
        }
        cursor.setBlockFormat(format);
        cursor.insertText(code);
    }
    view.moveCursor(QTextCursor::Start);
}

} // namespace

CodePage::CodePage() : m_place(mutedLabel()), m_code(createCodeView())
{
    m_place->setObjectName("rule:place");
    m_place->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_code->setObjectName("rule:code");
    m_code->setFocusPolicy(Qt::TabFocus);
    QToolButton* enlarge = iconButton("rule:enlarge", "arrows-fullscreen", tr("Show the code in a wide window"));
    enlarge->setIconSize({12, 12});
    connect(enlarge, &QToolButton::clicked, this, &CodePage::openInWindow);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_place, 1);
    heading->addWidget(enlarge);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(m_code, 1);
}

void CodePage::showRule(const RulePage& page)
{
    QStringList places;
    QStringList texts;
    for (const CodeExcerpt& code : page.code) {
        places << QStringLiteral("%1:%2").arg(toQString(code.file)).arg(code.line);
        texts << toQString(code.text);
    }
    m_place->setText(places.join(", "));
    m_source = texts.join("\n\n");
    setWrappedCode(*m_code, m_source);
}

void CodePage::openInWindow()
{
    QTextEdit* view = createCodeView();
    view->setPlainText(m_source);
    auto* window = new QDialog(this);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(m_place->text());
    auto* layout = new QVBoxLayout(window);
    layout->setContentsMargins({});
    layout->addWidget(view);
    constexpr int columns = 124;
    window->resize(view->fontMetrics().horizontalAdvance('m') * columns,
                   view->fontMetrics().lineSpacing() * (view->document()->blockCount() + 3));
    window->show();
}

} // namespace playbench::cqb
