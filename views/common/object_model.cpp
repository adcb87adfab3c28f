#include "views/common/object_model.h"

#include "views/common/icons.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <ranges>

namespace playbench {

bool isObjectList(const Row& row)
{
    return row.type->shape == Shape::List && row.type->item->shape == Shape::Record && !row.isHidden;
}

QString ObjectPlace::name() const
{
    return index ? QStringLiteral("%1 %2").arg(coreText(list->itemLabel)).arg(*index) : coreText(list->label);
}

std::optional<ObjectPlace> objectAt(const Value& document, std::string_view path)
{
    for (const Row& row : document.type().rows) {
        const auto index = itemIndex(row.key, path);
        if (index && isObjectList(row) && *index < whole(document).member(row).size()) {
            return ObjectPlace{&row, index};
        }
    }
    return std::nullopt;
}

std::optional<ObjectPlace> selectedObject(const OpenDocument& document)
{
    return objectAt(document.value(), document.selection());
}

ObjectModel::ObjectModel(OpenDocument& document, const LabView& view, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_view(view)
{
    refresh();
    connect(&document, &OpenDocument::valueChanged, this, &ObjectModel::refresh);
}

void ObjectModel::refresh()
{
    std::vector<List> lists;
    for (const Row& row : m_document.value().type().rows) {
        if (isObjectList(row)) {
            lists.push_back({&row, static_cast<int>(whole(m_document.value()).member(row).size())});
        }
    }
    if (lists != m_lists) {
        beginResetModel();
        m_lists = std::move(lists);
        endResetModel();
    }
}

int ObjectModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : rowOf({});
}

int ObjectModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

ObjectPlace ObjectModel::placeAt(int row) const
{
    auto list = m_lists.begin();
    for (; row > list->size; ++list) {
        row -= list->size + 1;
    }
    return {list->row, row == 0 ? std::nullopt : std::optional<std::size_t>(row - 1)};
}

int ObjectModel::rowOf(const ObjectPlace& place) const
{
    int row = 0;
    for (auto list = m_lists.begin(); list != m_lists.end() && list->row != place.list; ++list) {
        row += list->size + 1;
    }
    return place.index ? row + 1 + static_cast<int>(*place.index) : row;
}

std::vector<int> ObjectModel::wideRows() const
{
    std::vector<int> rows;
    for (const List& list : m_lists) {
        const int heading = rowOf({list.row});
        const bool areItemsWide = list.size > 0 && m_view.describeItem(list.row->key, 0).isNameLong;
        rows.append_range(std::views::iota(heading, heading + 1 + (areItemsWide ? list.size : 0)));
    }
    return rows;
}

Qt::ItemFlags ObjectModel::flags(const QModelIndex& index) const
{
    return index.isValid() && placeAt(index.row()).index ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                                                         : Qt::ItemFlags(Qt::ItemIsEnabled);
}

QVariant ObjectModel::data(const QModelIndex& index, int role) const
{
    const ObjectPlace place = placeAt(index.row());
    if (!place.index) {
        return headingData(place, index.column(), role);
    }
    // Other listeners to a change may ask before this model has heard of it.
    return findField(m_document.value(), place.path()) ? objectData(place, index.column(), role) : QVariant();
}

QVariant ObjectModel::headingData(const ObjectPlace& place, int column, int role) const
{
    const bool isButton = column == ButtonColumn;
    switch (role) {
    case Qt::DisplayRole:
        return isButton ? QString()
                        : tr("%1 (%L2)").arg(place.name()).arg(whole(m_document.value()).member(*place.list).size());
    case Qt::DecorationRole:
        return isButton ? themedIcon("plus-lg") : QVariant();
    case Qt::ToolTipRole:
        return isButton ? tr("Add %1").arg(coreText(place.list->itemLabel)) : plainToolTip(coreText(place.list->help));
    case Qt::AccessibleTextRole:
        return headingData(place, column, isButton ? Qt::ToolTipRole : Qt::DisplayRole);
    case Qt::FontRole:
        return scaledFont(1, QFont::Bold);
    case Qt::BackgroundRole:
        return theme().raised;
    default:
        return {};
    }
}

QVariant ObjectModel::objectData(const ObjectPlace& place, int column, int role) const
{
    if (column == ButtonColumn) {
        const bool isSelected = itemIndex(place.list->key, m_document.selection()) == place.index;
        if (isSelected && role == Qt::DecorationRole) {
            return themedIcon("trash");
        }
        return isSelected && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
                   ? tr("Delete %1").arg(place.name())
                   : QVariant();
    }
    if (role == Qt::ForegroundRole) {
        return column == DetailColumn ? theme().mutedText : theme().text;
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const LabView::ItemText text = m_view.describeItem(place.list->key, *place.index);
    const QString name = text.name.isEmpty() ? place.name() : text.name;
    if (role == Qt::ToolTipRole) {
        return plainToolTip(name + '\n' + text.detail);
    }
    return column == NameColumn ? name : text.detail;
}

} // namespace playbench
