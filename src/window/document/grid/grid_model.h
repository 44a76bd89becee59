#pragma once

#include "render/scene/cell_face.h"
#include "window/document/grid/grid_document.h"

#include <QAbstractTableModel>

namespace gridwright {

/// A document's board as a table, with what lies over it. Setting a cell is an undoable edit.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Besides these, Qt::BackgroundRole gives the cell's colour under the result.
    enum ItemRole {
        SymbolRole = Qt::UserRole, ///< Its Role.
        CostRole,                  ///< Nothing for a wall.
        FaceRole,                  ///< A CellFace.
        ResultRole,                ///< A CellResult.
        OnRouteRole,
    };

    explicit GridModel(GridDocument& document);
    ~GridModel() override;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes one character or a number; an empty text is floor.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// The same for every cell of an area, but for the only start and the only end.
    bool fill(Area area, const QString& typed);

    /// Puts a symbol into the legend, to be drawn with, and returns its text. Nothing if the grid cannot hold it.
    std::optional<std::string> addSymbol(const QString& typed);

    const Overlay& overlay() const { return m_overlay; }
    void setOverlay(Overlay overlay);
    /// Decides the colours and the faces.
    void setAppearance(const Theme& theme, Look look);

private:
    struct Appearance;
    const Appearance& appearance() const;
    bool isOnRoute(Position at) const;
    /// Says through GridDocument::refused() why a text is no cell.
    std::optional<std::string> cellText(const QString& typed) const;
    void announceChange(Area changed);

    GridDocument& m_document;
    GridSize m_size;
    Overlay m_overlay;
    Theme m_theme = Theme::light();
    Look m_look = Look::Tiles;
    mutable std::unique_ptr<const Appearance> m_appearance; ///< Made when it is first needed after a change.
};

} // namespace gridwright
