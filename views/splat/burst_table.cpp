#include "views/splat/burst_table.h"

#include "views/common/panel_parts.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/splat/teams.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace playbench::splat {

class BurstTable::Model : public QAbstractTableModel {
public:
    Model(const SplatPlayback& playback, QObject* parent) : QAbstractTableModel(parent), m_playback(playback)
    {
        connect(&playback, &SplatPlayback::replaced, this, [this] {
            beginResetModel();
            endResetModel();
        });
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_playback.finished().stepsTaken());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const std::array titles{BurstTable::tr("Bomb"), BurstTable::tr("Seed"), BurstTable::tr("Hash")};
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.at(section) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const auto step = static_cast<std::size_t>(index.row());
        const Bomb& bomb = m_playback.finished().bombOfStep(step);
        switch (role) {
        case Qt::DisplayRole:
            return textOf(step, index.column());
        case Qt::DecorationRole:
            return index.column() == BombColumn ? teamColour(bomb.team) : QVariant();
        case Qt::FontRole:
            return monospaceFont();
        case Qt::ForegroundRole:
            return step < m_playback.present().stepsTaken() ? theme().text : theme().mutedText;
        case Qt::ToolTipRole:
            return BurstTable::tr("%1 at %2").arg(teamName(bomb.team), clockText(bomb.time));
        default:
            return {};
        }
    }

private:
    [[nodiscard]] QString textOf(std::size_t step, int column) const
    {
        const SplatRun& run = m_playback.finished();
        const std::size_t bomb = run.schedule().bursts[step];
        if (column == HashColumn) {
            return toQString(toHex(run.recordOfStep(step).hash));
        }
        return QString::number(column == SeedColumn ? run.document().seedOfBomb(bomb) : bomb);
    }

    const SplatPlayback& m_playback;
};

BurstTable::BurstTable(const SplatPlayback& playback) : m_playback(playback)
{
    setAccessibleName(tr("Bursts"));
    setModel(new Model(playback, this));
    showAsRows(*this, 5);
    setIconSize({8, 8});
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    const int digit = QFontMetrics(monospaceFont()).horizontalAdvance('0');
    setColumnWidth(BombColumn, (4 * digit) + 28);
    setColumnWidth(SeedColumn, (10 * digit) + 16);

    connect(&playback, &SplatPlayback::replaced, this, &BurstTable::showSelection);
    connect(&playback, &SplatPlayback::moved, this, &BurstTable::followPlayhead);
    connect(&playback.document(), &OpenDocument::selectionChanged, this, &BurstTable::showSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!m_isShowingSelection && !rows.isEmpty()) {
            m_playback.document().select(itemPath("bombs", m_playback.finished().schedule().bursts[rows[0].top()]));
        }
    });
}

void BurstTable::showSelection()
{
    const QScopedValueRollback guard(m_isShowingSelection, true);
    const auto& bursts = m_playback.finished().schedule().bursts;
    const auto bomb = m_playback.selectedBomb();
    const auto found = bomb ? std::ranges::find(bursts, *bomb) : bursts.end();
    if (found == bursts.end()) {
        clearSelection();
    } else {
        setCurrentIndex(model()->index(static_cast<int>(found - bursts.begin()), BombColumn));
    }
}

void BurstTable::followPlayhead()
{
    const std::size_t steps = m_playback.present().stepsTaken();
    if (std::exchange(m_stepsShown, steps) != steps) {
        scrollTo(model()->index(std::max(0, static_cast<int>(steps) - 1), BombColumn));
        viewport()->update();
    }
}

} // namespace playbench::splat
