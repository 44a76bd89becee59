#pragma once

#include "core/grid/shapes.h"
#include "render/scene/picture_background.h"
#include "render/scene/stamps.h"
#include "window/activities/grid_session.h"
#include "window/ui/grid/view/camera.h"

#include <QTableView>

class QLineEdit;

namespace gridwright {

class CellDelegate;
class Minimap;
class Ruler;

/// Cells that are shown over the grid before they are part of it.
struct FloatingCells {
    Board board;
    Overview overview;
    Area area;       ///< This is the area of that board which is shown.
    Position corner; ///< This is the area's position in the grid.
};

/// Shows a session's grid. It uses the model, selection, cell editor and accessibility of QTableView, but does its own
/// geometry and painting, whose cost then depends on the pixels and not on the cells. GridInput handles the mouse and
/// the keys.
class GridView : public QTableView {
    Q_OBJECT

public:
    explicit GridView(GridSession& session, QWidget* parent = nullptr);

    const Camera& camera() const { return m_camera; }
    /// Calls `change` with the Camera, and shows the outcome.
    void moveCamera(const std::function<void(Camera&)>& change);
    void zoomBy(double factor);
    /// A fitted grid leaves this many pixels free at the bottom, for a banner.
    void reserveBottomSpace(int pixels);
    Area visibleArea() const { return m_camera.layout().cellsIn(viewport()->rect(), board().grid.size()); }
    void setLook(Look look);
    PictureLook pictureLook() const { return m_pictureLook; }
    void setPictureLook(PictureLook look);
    /// These two are for the tiles of a Tiled map.
    PictureLook artLook() const { return m_artLook; }
    void setArtLook(PictureLook look);

    Position cursorCell() const { return m_cursor; }
    Position anchorCell() const { return m_anchor; }
    /// The area always includes the cursor's cell.
    Area selectedArea() const { return Area::spanning(m_anchor, cursorCell()); }
    /// Cells outside the grid count as the nearest one inside.
    void select(Position anchor, Position cursor);
    void select(Area area) { select({area.bottom - 1, area.right - 1}, area.corner()); }
    /// Puts the cursor on the cell, zooms in far enough to see it, and draws a ring around it.
    void showCell(Position at);

    /// Opens the editor of the cursor's cell.
    QLineEdit& editCell();
    void abandonEditing();
    /// Takes what was typed into an open cell editor, as Enter does.
    void finishEditing();

    /// Returns the cell under the pointer, or else the cursor's cell.
    Position cellOfInterest() const { return m_hovered.value_or(cursorCell()); }
    void setHovered(std::optional<Position> at);
    /// Shows the shape in the symbol's colour. Without a symbol, it is highlighted instead of the cell under the
    /// pointer.
    void setPreview(gridwright::Shape shape, const std::optional<Symbol>& symbol);
    void setFloating(std::optional<FloatingCells> cells);
    /// Sets the mirror lines that are drawn over the grid.
    void setMirrors(Qt::Orientations lines);
    /// Guessed ends mean nothing on a board of hashes, so they may be hidden.
    bool showsGuessedEnds() const;

    QRect visualRect(const QModelIndex& index) const override;
    QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint) override;
    void selectAll() override;
    void reset() override;

signals:
    /// The zoom or cellOfInterest() may have changed.
    void viewChanged();
    /// Emitted by finishEditing(), so that other unfinished input, such as a floating paste, ends too.
    void finishing();

protected:
    int horizontalOffset() const override;
    int verticalOffset() const override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags flags) override;
    QRegion visualRegionForSelection(const QItemSelection& selection) const override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& roles) override;
    void updateGeometries() override;
    void scrollContentsBy(int across, int down) override;
    void paintEvent(QPaintEvent* event) override;

private:
    friend class GridInput;

    const Board& board() const { return m_session.document().board(); }
    Position clamped(Position at) const;
    void followCamera();
    void announceViewChange();
    void repaintScene();
    void paintScene(const Theme& theme);
    void paintCells(const Scene& scene);
    void paintPreview(QPainter& painter, const Theme& theme) const;
    void paintOnLattice(QPainter& painter, const Theme& theme) const;
    void paintRing(QPainter& painter, const Theme& theme) const;
    void paintFloating(QPainter& painter, const Theme& theme);
    void paintCursorAndSelection(QPainter& painter, const Theme& theme) const;

    GridSession& m_session;
    Camera m_camera;
    Look m_look = Look::Tiles;
    PictureLook m_pictureLook = PictureLook::Picture;
    PictureLook m_artLook = PictureLook::Both;
    CellDelegate* m_delegate;
    Ruler* m_columnRuler;
    Ruler* m_rowRuler;
    Minimap* m_minimap;
    int m_reservedBottomSpace = 0;
    bool m_isFollowingCamera = false;

    Position m_anchor;
    Position m_cursor; ///< Unlike the current index, this survives a reset of the model.
    std::optional<Position> m_hovered;
    std::optional<Position> m_ringed;
    gridwright::Shape m_preview;
    std::optional<Symbol> m_previewSymbol;
    std::optional<FloatingCells> m_floating;
    Qt::Orientations m_mirrors;

    QImage m_scene; ///< This caches the grid and its overlay while only the cursor or a preview changes.
    bool m_isSceneStale = true;
    QRgb m_sceneCanvas = 0; ///< This identifies the theme in which m_scene was painted.
    StampCache m_stamps;
};

/// Returns the grid colours that suit the palette.
Theme themeFor(const QPalette& palette);

} // namespace gridwright
