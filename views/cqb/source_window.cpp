#include "views/cqb/source_window.h"

#include "views/common/text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <ranges>

namespace playbench::cqb {
namespace {

constexpr std::size_t mostSourceRows = 400;
constexpr int meaningColumn = 2;

} // namespace

QString SourceWindow::partName(const SourcePart& part)
{
    const QString entry = toQString(part.entry);
    if (part.kind == SourcePart::Kind::Tile) {
        return entry == "0" ? tr("Empty cells") : tr("Tile %1").arg(entry);
    }
    const bool isLayer = part.kind == SourcePart::Kind::Layer;
    return isLayer ? tr("Layer %1").arg(entry) : tr("Class %1").arg(entry);
}

SourceWindow::SourceWindow(MapLink& link, QWidget* parent)
    : QDialog(parent), m_link(link), m_file(plainLabel()), m_parts(new QTreeWidget)
{
    setWindowTitle(tr("Map Source"));
    m_file->setWordWrap(true);
    QLabel* help = mutedLabel(tr("A tile's number outranks its class, which outranks its layer. The rest is floor. "
                                 "Each change, and each save of the "
                                 "file, reads the map again and replaces tiles that were painted here."));
    help->setWordWrap(true);
    m_parts->setHeaderLabels({tr("In the file"), tr("Uses"), tr("Is")});
    m_parts->setAccessibleName(tr("Parts of the map"));
    m_parts->setRootIsDecorated(false);
    m_parts->setSelectionMode(QAbstractItemView::NoSelection);
    m_parts->header()->setStretchLastSection(false);
    m_parts->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_parts->setColumnWidth(1, 60);
    m_parts->setColumnWidth(meaningColumn, 120);
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const std::function<void()>& perform) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, perform);
        buttons->addWidget(button);
    };
    addButton(tr("Read Again"), [&link] { link.reload(); });
    addButton(tr("Unlink"), [&link] { link.unlink(); });
    buttons->addStretch(1);
    addButton(tr("Close"), [this] { close(); });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_file);
    layout->addWidget(help);
    layout->addWidget(m_parts, 1);
    layout->addLayout(buttons);
    resize(360, 460);
    // Beside the plan, which shows the effect of each choice.
    move(parent->window()->geometry().right() - width() - 8, parent->mapToGlobal(QPoint()).y());
    connect(&link, &MapLink::surveyed, this, &SourceWindow::showSurvey);
    showSurvey();
}

void SourceWindow::addRow(const SourcePart& part)
{
    auto* meaning = new QComboBox;
    meaning->setObjectName("source:" + toQString(part.entry));
    meaning->setAccessibleName(partName(part));
    meaning->setFocusPolicy(Qt::StrongFocus);
    meaning->addItem(tr("Not said"), 0);
    for (const auto& [tile, text] : {std::pair(Tile::Wall, tr("Wall")), std::pair(Tile::Door, tr("Door")),
                                     std::pair(Tile::Furniture, tr("Furniture")),
                                     std::pair(Tile::Corridor, tr("Corridor")), std::pair(Tile::Floor, tr("Floor"))}) {
        meaning->addItem(text, static_cast<int>(tile));
    }
    connect(meaning, &QComboBox::activated, this, [this, meaning, entry = part.entry] {
        m_link.assign(entry, tileFromLetter(static_cast<char>(meaning->currentData().toInt())));
    });
    m_parts->setItemWidget(new QTreeWidgetItem(m_parts, {partName(part)}), meaningColumn, meaning);
}

void SourceWindow::showSurvey()
{
    if (!m_link.source()) {
        close();
        return;
    }
    m_file->setText(toQString(m_link.source()->file));
    const auto parts = std::span(m_link.survey().parts).first(std::min(m_link.survey().parts.size(), mostSourceRows));
    const auto names = parts | std::views::transform(partName) | std::ranges::to<QStringList>();
    if (std::exchange(m_names, names) != names) {
        m_parts->clear();
        std::ranges::for_each(parts, [this](const SourcePart& part) { addRow(part); });
    }
    for (int row = 0; row < std::ssize(parts); ++row) {
        QTreeWidgetItem* item = m_parts->topLevelItem(row);
        item->setText(1, parts[row].entry == "0" ? QString()
                                                 : QLocale().toString(static_cast<qulonglong>(parts[row].uses)));
        auto* meaning = static_cast<QComboBox*>(m_parts->itemWidget(item, meaningColumn));
        meaning->setCurrentIndex(meaning->findData(parts[row].meaning ? static_cast<int>(*parts[row].meaning) : 0));
    }
}

} // namespace playbench::cqb
