#include "window/document/grid/grid_edits.h"
#include "window/ui/grid/tools/grid_input.h"
#include "window/ui/grid/tools/lattice_keys.h"

#include <QKeyEvent>

namespace gridwright {

bool GridInput::pressKey(const QKeyEvent& event)
{
    static const QHash<int, GridView::CursorAction> moves{
        {Qt::Key_Up, GridView::MoveUp},         {Qt::Key_Down, GridView::MoveDown},
        {Qt::Key_Left, GridView::MoveLeft},     {Qt::Key_Right, GridView::MoveRight},
        {Qt::Key_Home, GridView::MoveHome},     {Qt::Key_End, GridView::MoveEnd},
        {Qt::Key_PageUp, GridView::MovePageUp}, {Qt::Key_PageDown, GridView::MovePageDown}};
    if (m_drag)
        return true;
    const int key = event.key();
    if (key == Qt::Key_Space) {
        if (m_space == Space::Up)
            m_space = Space::Held;
        return true;
    }
    // Someone who types fast presses the next key before letting go of Space.
    if (m_space == Space::Held && !event.text().isEmpty()) {
        m_space = Space::Up;
        tapSpace();
    }

    // Qt numbers its arrow keys in this order.
    constexpr std::array arrowDirections{Direction::Left, Direction::Up, Direction::Right, Direction::Down};
    if (m_document.board().tiling.lattice() && isPointingKey(event)) {
        pressPointingKeyOnLattice(event);
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down && event.modifiers().testFlag(Qt::AltModifier)) {
        if (!m_paste.isOn() && allowsEditingKeys())
            moveSelection(offsetOf(arrowDirections[key - Qt::Key_Left]));
    } else if (moves.contains(key)) {
        const QModelIndex index = m_view.moveCursor(moves[key], event.modifiers());
        const Position to{index.row(), index.column()};
        m_view.select(event.modifiers().testFlag(Qt::ShiftModifier) ? m_view.anchorCell() : to, to);
        m_typing.interrupt();
        previewTool(placeOfCell(m_view.anchorCell()), placeOfCell(to), Device::Keys);
    } else if (!editByKey(event)) {
        return false;
    }
    m_view.setHovered(std::nullopt);
    m_view.scrollTo(m_view.currentIndex(), GridView::EnsureVisible);
    return true;
}

void GridInput::pressPointingKeyOnLattice(const QKeyEvent& event)
{
    const Tiling tiling = m_document.board().tiling;
    const Lattice& lattice = *tiling.lattice();
    const Position room = m_view.cursorCell();
    const bool togglesWall = event.modifiers().testFlag(Qt::ShiftModifier) && lattice.hasPassages();
    const std::optional<Exit> exit = exitOfKey(lattice, room, event, [&](const Exit& each) {
        return !lattice.isTunnel(each.direction) && (togglesWall || each.leadsToRoom());
    });
    m_typing.interrupt();
    m_view.setPreview({}, std::nullopt);
    if (exit && !togglesWall)
        m_view.select(exit->to, exit->to);
    else if (exit && allowsEditingKeys())
        toggleSide(m_document, {room, exit->direction});
}

bool GridInput::editByKey(const QKeyEvent& event)
{
    const int key = event.key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool withControl = event.modifiers().testFlag(Qt::ControlModifier);
    // Ctrl with Alt is how some systems send AltGr.
    const bool isCharacter = !event.text().isEmpty() && event.text().front().category() != QChar::Other_Control &&
                             withControl == event.modifiers().testFlag(Qt::AltModifier);
    if (!isEnter && !isCharacter && key != Qt::Key_F2 && key != Qt::Key_Delete && key != Qt::Key_Backspace)
        return false;
    if (!allowsEditingKeys())
        return true;

    m_view.setPreview({}, std::nullopt);
    if (m_paste.isOn()) {
        if (isEnter)
            m_paste.place();
        else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
            m_paste.cancel();
    } else if (isEnter && withControl) {
        useToolByKeys();
    } else if (isEnter) {
        m_typing.startNextRow();
    } else if (key == Qt::Key_F2) {
        m_view.editCell();
    } else if (isCharacter) {
        m_typing.type(event.text());
    } else {
        if (key == Qt::Key_Backspace && m_view.selectedArea().size().cells() == 1)
            m_typing.stepBack();
        clearSelection();
    }
    return true;
}

void GridInput::useToolByKeys()
{
    DragStart start = dragStart(gridPointOf(m_view.anchorCell()), symbol());
    start.isByKeys = true;
    beginDrag([&] { return toolTable()[m_tool].begin(start); }, gridPointOf(m_view.cursorCell()), start.symbol);
    finishDrag();
}

void GridInput::tapSpace()
{
    if (WatchActivity& playback = m_session.watch(); playback.isOn())
        playback.setPlaying(!playback.isPlaying());
    else if (!m_paste.isOn())
        m_typing.type(QStringLiteral(" "));
}

bool GridInput::allowsEditingKeys()
{
    if (m_session.play().isOn()) {
        emit remarked(tr("Keys change no cell while you play. Esc stops."));
        return false;
    }
    const bool isWatching = m_session.watch().isOn();
    if (isWatching)
        emit remarked(tr("Keys change no cell while you watch. Space pauses, and Esc stops."));
    return !isWatching;
}

void GridInput::clearSelection()
{
    paintShape(m_document, filledShape(m_view.selectedArea()), floorSymbol(m_document.board()), OverEnds::Overwrite);
}

} // namespace gridwright
