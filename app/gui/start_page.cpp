#include "app/gui/start_page.h"

#include "app/gui/example_card.h"
#include "app/gui/lab_uis.h"
#include "app/gui/recent_files.h"
#include "core/catalog/labs.h"
#include "core/formats/document_file.h"
#include "resources/examples.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace playbench {
namespace {

constexpr int pageMargin = 22;
constexpr int cardSpacing = 10;

QLayout* createShelfHeading(const Lab& lab, const Commands& commands)
{
    QLabel* title = plainLabel(coreText(lab.title));
    title->setFont(scaledFont(1.4, QFont::Bold));
    auto* heading = new QHBoxLayout;
    heading->setSpacing(12);
    heading->addWidget(title);
    heading->addWidget(mutedLabel(uiOf(lab).question()), 1);
    heading->addWidget(
        commandButton(commands.find(QStringLiteral("file.new.") + lab.kind), Qt::ToolButtonTextBesideIcon));
    return heading;
}

} // namespace

StartPage::StartPage(const Commands& commands)
{
    setProperty("role", "panel");
    setAccessibleName(tr("Examples"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(pageMargin, 10, pageMargin, 10);
    layout->setSpacing(5);
    for (const Lab* lab : allLabs()) {
        layout->addLayout(createShelfHeading(*lab, commands));
        layout->addLayout(createShelf(*lab));
        layout->addSpacing(8);
    }
    layout->addStretch(1);
    setWidget(content);
}

QLayout* StartPage::createShelf(const Lab& lab)
{
    Shelf& shelf = m_shelves.emplace_back(Shelf{new QGridLayout});
    shelf.grid->setSpacing(cardSpacing);
    shelf.grid->setAlignment(Qt::AlignLeft);
    for (const Example& example : allExamples()) {
        if (!example.name.starts_with(std::string(lab.kind) + '/')) {
            continue;
        }
        const QString source = toQString(examplePrefix) + toQString(example.name);
        const Value document = loadDocument(source.toStdString()).value();
        auto* card = new ExampleCard(coreText(findField(document, "title")->text()),
                                     coreText(findField(document, "notes")->text()));
        card->setObjectName(source);
        connect(card, &ExampleCard::clicked, this, [this, source] { Q_EMIT exampleChosen(source); });
        shelf.grid->addWidget(card, static_cast<int>(shelf.cards.size()), 0);
        shelf.cards.push_back(card);
        m_cardsWithoutPicture.append(card);
    }
    return shelf.grid;
}

void StartPage::resizeEvent(QResizeEvent* event)
{
    const int room = width() - (2 * pageMargin) + cardSpacing;
    const int columns = std::max(1, room / (ExampleCard::pictureSize.width() + cardSpacing));
    for (const Shelf& shelf : m_shelves) {
        int index = 0;
        for (ExampleCard* card : shelf.cards) {
            shelf.grid->removeWidget(card);
            shelf.grid->addWidget(card, index / columns, index % columns);
            ++index;
        }
    }
    QScrollArea::resizeEvent(event);
}

void StartPage::showRecentFiles()
{
    delete std::exchange(m_recent, nullptr);
    const QStringList paths = recentFiles();
    if (paths.isEmpty()) {
        return;
    }
    m_recent = new QWidget;
    auto* row = new QHBoxLayout(m_recent);
    row->setContentsMargins(0, 0, 0, 4);
    row->addWidget(headingLabel(tr("Recent")));
    constexpr qsizetype mostShown = 5;
    constexpr int widestName = 170;
    for (const QString& path : paths.first(std::min(mostShown, paths.size()))) {
        const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, widestName);
        auto* button = new QPushButton(plainButtonText(name));
        button->setObjectName("recent:" + path);
        button->setToolTip(plainToolTip(path));
        connect(button, &QPushButton::clicked, this, [this, path] { Q_EMIT fileChosen(path); });
        row->addWidget(button);
    }
    row->addStretch(1);
    static_cast<QVBoxLayout*>(widget()->layout())->insertWidget(0, m_recent);
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    showRecentFiles();
    if (!m_pictures.isBusy()) {
        drawNextPicture();
    }
}

void StartPage::drawNextPicture()
{
    if (m_cardsWithoutPicture.isEmpty() || !isVisible()) {
        return;
    }
    ExampleCard* card = m_cardsWithoutPicture.takeFirst();
    const QSize size = ExampleCard::pictureSize * std::max(2.0, devicePixelRatio());
    m_pictures.start([this, card, size, source = card->objectName().toStdString()](LatestJob::Control& control) {
        const auto outcome = computeOutcome(loadDocument(source).value(), {}, control);
        const QImage picture = outcome ? uiOf(labOf(outcome->document)).thumbnail(*outcome, size) : QImage();
        return [this, card, picture] {
            card->setPicture(picture);
            drawNextPicture();
        };
    });
}

} // namespace playbench
