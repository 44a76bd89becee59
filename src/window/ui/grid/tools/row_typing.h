#pragma once

#include "window/ui/grid/view/grid_view.h"

namespace gridwright {

/// Types into a grid as into a terminal. A character sets a cell and moves on, a full row continues in the next, and
/// Enter starts a new row. In a grid of numbers, spaces and commas only separate the cells.
class RowTyping : public QObject {
    Q_OBJECT

public:
    RowTyping(GridView& view, GridSession& session);

    void type(const QString& text);
    void startNextRow();
    /// Call it when anything but typing moves the cursor.
    void interrupt() { m_cursorState = CursorState::InRow; }
    /// Moves to the cell that was typed last, or else to the one on the left.
    void stepBack();

protected:
    /// Watches the editor in which a number of several digits is being typed.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class CursorState { InRow, AfterFullRow, AfterLastCell };

    void typeCharacter(const QString& character);
    void setAndAdvance(const QString& text);
    void moveTo(Position at, CursorState state);

    GridView& m_view;
    GridSession& m_session;
    CursorState m_cursorState = CursorState::InRow;
};

} // namespace gridwright
