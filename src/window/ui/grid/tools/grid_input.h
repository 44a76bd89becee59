#pragma once

#include "window/ui/grid/tools/floating_paste.h"
#include "window/ui/grid/tools/row_typing.h"
#include "window/ui/grid/tools/tools.h"
#include "window/ui/grid/view/grid_view.h"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace gridwright {

/// Turns the mouse and the keys in a GridView into gestures of the current tool, typing, and moves of the camera.
class GridInput : public QObject {
    Q_OBJECT

public:
    GridInput(GridView& view, GridSession& session);

    /// Returns an index into toolTable().
    int tool() const { return m_tool; }
    void setTool(int tool);
    /// Returns the symbol that the tools draw with. It is the grid's wall, unless another symbol was chosen.
    Symbol symbol() const;
    /// Also switches to a tool that draws with the symbol.
    void chooseSymbol(const std::string& text);
    const Brush& brush() const { return m_brush; }
    void setBrush(const Brush& brush);

    FloatingPaste& paste() { return m_paste; }
    /// Flips or turns the floating cells, or else the selection, or else the whole grid.
    void turn(Turn turn);

    bool isDragging() const { return m_drag != nullptr; }
    /// Takes back what the drag has done so far.
    void cancelDrag();
    /// Turns the selected cells into floor.
    void clearSelection();
    /// Returns false during playback and play, and then tells the user why.
    bool allowsEditingKeys();

signals:
    /// Emitted for the keyboard's menu key, and for a right click with a tool that does not draw.
    void menuRequested(const QPoint& globalPosition);
    void remarked(const QString& text);
    /// The tool, the symbol or the brush has changed.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handlePointer(QEvent& event);
    bool handleKeyboard(QEvent& event);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    bool zoomByWheel(const QWheelEvent& event);
    bool pressKey(const QKeyEvent& event);
    bool editByKey(const QKeyEvent& event);
    void pressPointingKeyOnLattice(const QKeyEvent& event);
    void dropWhatNeedsSquares();
    void tapSpace();
    void doubleClick(const QMouseEvent& event);

    Position cellUnder(QPointF point) const { return m_view.camera().layout().nearestCell(point); }
    std::optional<std::pair<Role, Position>> endUnder(QPointF point) const;
    QPointF gridPointUnder(QPointF point) const { return m_view.camera().layout().placeAt(point); }
    QPointF gridPointOf(Position at) const { return m_view.camera().layout().placeOf(at); }
    DragStart dragStart(QPointF gridPoint, Symbol symbol);
    enum class Device { Pointer, Keys };
    void previewTool(QPointF from, QPointF to, Device device);
    void previewToolAtPointer();
    void moveSelection(Position step);
    void useToolByKeys();
    void beginDrag(const std::function<std::unique_ptr<Drag>()>& begin, QPointF gridPoint, const Symbol& drawn);
    void dragTo(QPointF gridPoint);
    void dragToPointer();
    void finishDrag();
    void dropDrag();
    void scrollTowardsPointer();

    GridView& m_view;
    GridSession& m_session;
    GridDocument& m_document;
    RowTyping m_typing;
    int m_tool = 0;
    int m_drawingTool = 0; ///< This is the last tool that drew with the symbol.
    std::optional<std::string> m_symbol;
    Brush m_brush;
    AreaMover m_mover;
    FloatingPaste m_paste;

    std::unique_ptr<Drag> m_drag;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    Position m_dragAt;
    Symbol m_dragSymbol;
    QPointF m_pointer;
    QTimer m_edgeScroller;

    enum class Space { Up, Held, Panned };
    Space m_space = Space::Up; ///< Space counts as a key when it is let go, unless it was held to pan.
    bool m_isPanning = false;
};

} // namespace gridwright
