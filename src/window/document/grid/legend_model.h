#pragma once

#include "io/messages/cell_messages.h"
#include "render/scene/theme.h"
#include "window/document/grid/grid_document.h"

#include <QAbstractTableModel>
#include <QImage>

namespace gridwright {

/// A table with one row for each symbol. Setting a role, a cost or a colour is an undoable change of the setup.
class LegendModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { SymbolColumn, CountColumn, RoleColumn, CostColumn, ColourColumn, Columns };
    /// This item role gives the titles of the roles that a symbol can have. In RoleColumn, Qt::EditRole is an index
    /// into them.
    static constexpr int choicesRole = Qt::UserRole;
    /// This item role gives the symbol's text as it appears in a cell.
    static constexpr int textRole = Qt::UserRole + 1;

    explicit LegendModel(GridDocument& document);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// A cost is given as the text that the user typed. An invalid colour restores the symbol's default colour.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    const Symbol& symbolAt(int row) const { return m_legend[m_cells[row]]; }
    /// Chooses the words for the roles.
    void setKind(GridKind kind);
    void setTheme(const Theme& theme);
    /// Gives symbols the pictures of their tiles, which are the Qt::DecorationRole of SymbolColumn.
    void setPictures(const QHash<QString, QImage>& pictures);
    /// Starts counting the cells, unless the counts are up to date. This takes time, so only a visible view calls it.
    void count();

signals:
    void counted();

private:
    struct Choice {
        Role role;
        std::string key;
    };

    std::vector<Choice> choicesFor(const Symbol& symbol) const;
    QVariant roleData(Cell cell, int role) const;
    QString titleOf(const Choice& choice) const;
    void updateRows();
    void announceChange();

    GridDocument& m_document;
    GridKind m_kind = GridKind::Maze;
    Legend m_legend;
    std::vector<Cell> m_cells; ///< This holds the symbol of each row.
    Theme m_theme = Theme::light();
    QHash<QString, QImage> m_pictures;
    std::optional<SymbolCounts> m_counts;
    std::optional<std::uint64_t> m_countedRevision;
    Worker m_counter;
};

} // namespace gridwright
