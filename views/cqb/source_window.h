#pragma once

#include "views/cqb/map_link.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace playbench::cqb {

/// Says which layers, classes and tiles of an imported map are walls, doors and so on. The plan follows at once.
class SourceWindow : public QDialog {
    Q_OBJECT

public:
    SourceWindow(MapLink& link, QWidget* parent);

private:
    [[nodiscard]] static QString partName(const SourcePart& part);
    void showSurvey();
    void addRow(const SourcePart& part);

    MapLink& m_link;
    QLabel* m_file;
    QTreeWidget* m_parts;
    QStringList m_names;
};

} // namespace playbench::cqb
