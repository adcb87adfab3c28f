#pragma once

#include "views/common/lab_view.h"

#include <QAbstractTableModel>

namespace playbench {

/// A top-level list of structs, such as `bombs`. These show in the object list rather than the inspector.
[[nodiscard]] bool isObjectList(const Row& row);

/// An item of an object list, or with no index the list's heading.
struct ObjectPlace {
    const Row* list = nullptr;
    std::optional<std::size_t> index;

    [[nodiscard]] std::string path() const { return index ? itemPath(list->key, *index) : list->key; }
    [[nodiscard]] QString name() const;
};

/// The object that a path names, or names a part of.
[[nodiscard]] std::optional<ObjectPlace> objectAt(const Value& document, std::string_view path);
[[nodiscard]] std::optional<ObjectPlace> selectedObject(const OpenDocument& document);

/// Every object list of a document as one flat table, which stays quick with a million items.
class ObjectModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, DetailColumn, ButtonColumn, ColumnCount };

    ObjectModel(OpenDocument& document, const LabView& view, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

    [[nodiscard]] ObjectPlace placeAt(int row) const;
    [[nodiscard]] int rowOf(const ObjectPlace& place) const;
    /// Those whose name takes the detail's column too.
    [[nodiscard]] std::vector<int> wideRows() const;

private:
    struct List {
        const Row* row = nullptr;
        int size = 0;

        bool operator==(const List&) const = default;
    };

    void refresh();
    [[nodiscard]] QVariant headingData(const ObjectPlace& place, int column, int role) const;
    [[nodiscard]] QVariant objectData(const ObjectPlace& place, int column, int role) const;

    OpenDocument& m_document;
    const LabView& m_view;
    std::vector<List> m_lists;
};

} // namespace playbench
