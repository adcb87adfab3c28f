#include "views/cqb/failing_tests.h"

#include "core/cqb/document.h"
#include "core/formats/doctrine/rule_tests.h"
#include "views/cqb/wording.h"

namespace playbench::cqb {

FailingTests::FailingTests(OpenDocument& document) : m_document(document)
{
    setObjectName("rule:failures");
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setWordWrap(true);
    setContentsMargins(0, 6, 0, 0);
    hide();
    connect(this, &QLabel::linkActivated, this, [this](const QString& link) {
        if (link == "all") {
            showFailures(m_failing.size());
        } else {
            Q_EMIT picked(static_cast<Rule>(link.toInt()));
        }
    });
    connect(&document, &OpenDocument::valueChanged, this, &FailingTests::runTests);
    runTests();
}

void FailingTests::runTests()
{
    const Value doctrine = Value::of(m_document.value().as<Document>().doctrine);
    if (std::exchange(m_tested, doctrine) != doctrine) {
        m_testing.start([this, doctrine](LatestJob::Control& /*control*/) {
            const auto& parameters = doctrine.as<DoctrineParameters>();
            std::vector<Rule> rules = rulesThatFail(parameters);
            // One rule that is off can fail many others' tests, and only the first few are named.
            std::ranges::stable_partition(rules,
                                          [&](Rule rule) { return std::ranges::contains(parameters.off, rule); });
            return [this, rules] {
                constexpr std::size_t namedAtFirst = 6;
                m_failing = rules;
                // A single further name is no longer than the link to it.
                showFailures(rules.size() <= namedAtFirst + 1 ? rules.size() : namedAtFirst);
            };
        });
    }
}

void FailingTests::showFailures(std::size_t mostNamed)
{
    const std::span rules(m_failing);
    QStringList links;
    for (const Rule rule : rules.first(std::min(mostNamed, rules.size()))) {
        links.append(
            QStringLiteral("<a href=\"%1\">%2</a>").arg(static_cast<int>(rule)).arg(labelOf(rule).toHtmlEscaped()));
    }
    if (rules.size() > mostNamed) {
        links.append(QStringLiteral("<a href=\"all\">%1</a>").arg(tr("and %L1 more").arg(rules.size() - mostNamed)));
    }
    setText(tr("✗ Tests fail for: %1").arg(links.join(", ")));
    setVisible(!rules.empty());
}

} // namespace playbench::cqb
