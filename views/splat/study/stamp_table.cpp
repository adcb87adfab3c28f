#include "views/common/label_of.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/splat/study/studies.h"
#include "views/splat/teams.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QTreeWidget>

namespace playbench::splat {
namespace {

class StampTable : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(StampTable)

public:
    explicit StampTable(BurstFocus& focus) : m_focus(focus)
    {
        setObjectName("stamps");
        setProperty("role", "panel");
        setAccessibleName(tr("Stamps"));
        setRootIsDecorated(false);
        setUniformRowHeights(true);
        setStyleSheet("QTreeView::item { padding: 2px; }");
        setIconSize({8, 8});
        setHeaderLabels({tr("Part"), tr("Angle"), tr("Far"), tr("Size, cm"), tr("Turn")});
        const QStringList meanings{tr("The feature that the stamp belongs to"), tr("Its direction from the burst"),
                                   tr("Its distance from the burst, in metres"), tr("Its length and width"),
                                   tr("The direction of its length")};
        for (int column = 0; column < columnCount(); ++column) {
            headerItem()->setToolTip(column, meanings[column]);
        }
        header()->setMinimumSectionSize(0);
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        focus.whileShown(*this, [this] { showStamps(); });
        connect(&focus, &BurstFocus::stampSelected, this, [this] { showSelection(); });
        connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
            if (!selectedItems().isEmpty()) {
                m_focus.selectStamp(indexOfTopLevelItem(selectedItems().front()));
            }
        });
    }

private:
    void showStamps()
    {
        clear();
        const auto degrees = [](double angle) { return tr("%L1°").arg(angle, 0, 'f', 0); };
        QList<QTreeWidgetItem*> rows;
        for (const Stamp& stamp : m_focus.stamps()) {
            rows.append(new QTreeWidgetItem(
                {labelOf(stamp.part), degrees(stamp.angle), locale().toString(stamp.distance, 'f', 2),
                 tr("%L1×%L2").arg(100 * stamp.length, 0, 'f', 0).arg(100 * stamp.width, 0, 'f', 0),
                 degrees(stamp.rotation)}));
            rows.back()->setForeground(0, legible(partColour(stamp.part)));
        }
        addTopLevelItems(rows);
        showSelection();
    }

    void showSelection() { setCurrentItem(topLevelItem(m_focus.selectedStamp().value_or(-1))); }

    BurstFocus& m_focus;
};

} // namespace

QWidget* createStampTable(BurstFocus& focus)
{
    return new StampTable(focus);
}

} // namespace playbench::splat
