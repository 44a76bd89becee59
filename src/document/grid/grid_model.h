#pragma once

#include "document/grid/grid_document.h"

#include <QAbstractTableModel>

namespace gridwright {

/// A document's board as a table of symbols. Setting a cell is an undoable edit.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit GridModel(GridDocument& document);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes one character or a number; an empty text is floor.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// The same for every cell of an area, but for the only start and the only end.
    bool fill(Area area, const QString& typed);

private:
    void follow(Area changed);

    GridDocument& m_document;
    GridSize m_size;
};

} // namespace gridwright
