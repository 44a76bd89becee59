#pragma once

#include "io/messages/cell_messages.h"
#include "render/scene/cell_face.h"
#include "window/document/grid/grid_document.h"

#include <QAbstractTableModel>

namespace gridwright {

/// Returns the symbol that was typed, or the number in its simplest spelling. Returns nothing if the text is neither.
std::optional<std::string> symbolTextOf(const QString& typed, bool mayBeNumber);

/// Presents a document's board and its overlay as a table. Setting a cell is an undoable edit.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Besides these, Qt::BackgroundRole gives the cell's colour under the result.
    enum ItemRole {
        SymbolRole = Qt::UserRole, ///< The value is the cell's Role.
        CostRole,                  ///< The value is invalid for a wall.
        FaceRole,                  ///< The value is a CellFace.
        ResultRole,                ///< The value is a CellResult.
        OnRouteRole,
    };

    explicit GridModel(GridDocument& document);
    ~GridModel() override;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Accepts one character or a number. An empty text gives floor.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// Sets every cell of an area, except for a single start and a single end.
    bool fill(Area area, const QString& typed);

    const Overlay& overlay() const { return m_overlay; }
    /// Chooses the words in which a screen reader names the cells.
    void setKind(GridKind kind) { m_kind = kind; }
    void setOverlay(Overlay overlay);
    /// The theme and the look decide the colours and the faces of the cells.
    void setAppearance(const Theme& theme, Look look);

private:
    struct Appearance;
    const Appearance& appearance() const;
    bool isOnRoute(Position at) const;
    /// If the text cannot be a cell, this reports the reason through GridDocument::refused().
    std::optional<std::string> cellText(const QString& typed) const;
    void announceChange(Area changed);

    GridDocument& m_document;
    GridKind m_kind = GridKind::Maze;
    GridSize m_size;
    Overlay m_overlay;
    Theme m_theme = Theme::light();
    Look m_look = Look::Tiles;
    mutable std::unique_ptr<const Appearance> m_appearance; ///< This is rebuilt on its first use after a change.
};

} // namespace gridwright
