#include "views/cqb/test_page.h"

#include "views/common/icons.h"
#include "views/common/theme.h"
#include "views/cqb/wording.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace playbench::cqb {
namespace {

QGridLayout* createFigures(const TestResult& result)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    const auto put = [&](QLabel* label, int row, int column) {
        label->setFont(scaledFont(0.92));
        label->setWordWrap(column == 0);
        label->setAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
        grid->addWidget(label, row, column);
    };
    put(mutedLabel(TestPage::tr("Expected")), 0, 0);
    put(mutedLabel(TestPage::tr("Measured")), 0, 1);
    put(mutedLabel(TestPage::tr("Rule off")), 0, 2);
    for (int index = 0; index < std::ssize(result.measurements); ++index) {
        const Measurement& found = result.measurements[index];
        const Measurement& off = result.withRuleOff[index];
        QLabel* figure = plainLabel(found.isMet() ? Wording::figure(found) : "✗ " + Wording::figure(found));
        figure->setObjectName(QStringLiteral("figure:") + choiceOf(found.expectation.measure).key);
        put(plainLabel(TestPage::tr("%1: %2").arg(labelOf(found.expectation.measure),
                                                  Wording::limits(found.expectation).replace(' ', QChar::Nbsp))),
            index + 1, 0);
        put(tinted(figure, found.isMet() ? theme().success : theme().error), index + 1, 1);
        put(off.isMet() ? mutedLabel(Wording::figure(off))
                        : tinted(plainLabel("✗ " + Wording::figure(off)), theme().warning),
            index + 1, 2);
    }
    return grid;
}

} // namespace

TestPage::TestPage() : ScrollingColumn(tr("The rule's tests")) {}

void TestPage::showResults(std::span<const TestResult> results)
{
    clear();
    QVBoxLayout* layout = &column();
    layout->setContentsMargins(0, 6, 2, 0);
    layout->setSpacing(12);
    for (int index = 0; index < std::ssize(results); ++index) {
        layout->addWidget(createCard(results[index], index));
    }
    layout->addStretch(1);
}

QWidget* TestPage::createCard(const TestResult& result, int index)
{
    QLabel* verdict = tinted(headingLabel(result.passes() ? tr("Passes") : tr("Fails")),
                             result.passes() ? theme().success : theme().error);
    verdict->setObjectName("test:verdict");
    QLabel* title = plainLabel(coreText(result.error.empty() ? result.title : result.error));
    title->setWordWrap(true);
    auto* open = new QPushButton(themedIcon("play-fill"), tr("Open"));
    open->setObjectName("test:open");
    open->setToolTip(plainToolTip(tr("Open the scenario %1 in a tab").arg(toQString(result.name))));
    open->setFocusPolicy(Qt::TabFocus);
    connect(open, &QPushButton::clicked, this, [this, index] { Q_EMIT scenarioRequested(index); });

    auto* heading = new QHBoxLayout;
    heading->setSpacing(6);
    heading->addWidget(verdict);
    heading->addWidget(title, 1);
    heading->addWidget(open);
    auto* card = new QWidget;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addLayout(createFigures(result));
    return card;
}

} // namespace playbench::cqb
