#pragma once

#include "views/common/object_model.h"

#include <QTableView>

namespace playbench {

/// Selects, adds and deletes the items of a document's lists.
class ObjectList : public QTableView {
    Q_OBJECT

public:
    ObjectList(OpenDocument& document, const LabView& view);

    [[nodiscard]] const ObjectModel& objects() const { return *m_model; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void showSelection();
    void selectRowInDocument(const QModelIndex& index);
    void addTo(const Row& list);

    OpenDocument& m_document;
    const LabView& m_view;
    ObjectModel* m_model;
    bool m_isShowingSelection = false;
};

} // namespace playbench
