#include "views/common/object_list.h"

#include "views/common/panel_parts.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace playbench {

ObjectList::ObjectList(OpenDocument& document, const LabView& view)
    : m_document(document), m_view(view), m_model(new ObjectModel(document, view, this))
{
    setAccessibleName(tr("Objects"));
    setModel(m_model);
    showAsRows(*this, 8);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({13, 13});
    horizontalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setResizeContentsPrecision(0);
    layOut();

    const auto repaintRows = [this] { viewport()->update(); };
    connect(m_model, &ObjectModel::modelReset, this, &ObjectList::layOut);
    connect(&document, &OpenDocument::valueChanged, this, repaintRows);
    connect(&document, &OpenDocument::outcomeChanged, this, repaintRows);
    connect(&document, &OpenDocument::selectionChanged, this, &ObjectList::showSelection);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ObjectList::selectRowInDocument);
}

void ObjectList::layOut()
{
    clearSpans();
    for (const int row : m_model->wideRows()) {
        setSpan(row, ObjectModel::NameColumn, 1, 2);
    }
    constexpr int buttonWidth = 22;
    setColumnWidth(ObjectModel::NameColumn, fontMetrics().horizontalAdvance("Bomb 0000") + 8);
    horizontalHeader()->setSectionResizeMode(ObjectModel::DetailColumn, QHeaderView::Stretch);
    setColumnWidth(ObjectModel::ButtonColumn, buttonWidth);
    showSelection();
}

void ObjectList::showSelection()
{
    const QScopedValueRollback guard(m_isShowingSelection, true);
    if (const auto object = selectedObject(m_document)) {
        setCurrentIndex(m_model->index(m_model->rowOf(*object), ObjectModel::NameColumn));
    } else {
        clearSelection();
    }
    viewport()->update();
}

void ObjectList::selectRowInDocument(const QModelIndex& index)
{
    if (!m_isShowingSelection && index.isValid()) {
        const ObjectPlace place = m_model->placeAt(index.row());
        m_document.select(place.index ? place.path() : std::string());
    }
}

void ObjectList::addTo(const Row& list)
{
    // A view that has to ask first adds the item itself.
    if (const std::string item = m_view.newItem(list.key); !item.empty()) {
        m_document.appendItem(list.key, item);
    }
}

void ObjectList::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid()) {
        m_document.select({});
        return;
    }
    const ObjectPlace place = m_model->placeAt(index.row());
    const bool isOnButton = index.column() == ObjectModel::ButtonColumn && event->button() == Qt::LeftButton;
    if (isOnButton && !place.index) {
        addTo(*place.list);
    } else if (isOnButton && selectionModel()->isSelected(index)) {
        m_document.removeItem(place.list->key, *place.index);
    } else {
        selectRowInDocument(index);
    }
}

void ObjectList::mouseDoubleClickEvent(QMouseEvent* event)
{
    // Two quick clicks on a plus add two items, but two on an item must not delete it.
    const QModelIndex index = indexAt(event->pos());
    if (index.isValid() && !m_model->placeAt(index.row()).index) {
        mousePressEvent(event);
    }
}

void ObjectList::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Insert || event->key() == Qt::Key_Plus) && currentIndex().isValid()) {
        addTo(*m_model->placeAt(currentIndex().row()).list);
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace playbench
