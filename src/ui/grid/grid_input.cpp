#include "ui/grid/grid_input.h"

#include "document/grid/grid_edits.h"
#include "render/markers.h"

#include <QKeyEvent>

namespace gridwright {

GridInput::GridInput(GridView& view, GridSession& session)
    : QObject(&view), m_view(view), m_session(session), m_document(session.document()), m_typing(view, session)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    view.viewport()->setMouseTracking(true);
    m_edgeScroller.setInterval(16);
    connect(m_view.selectionModel(), &QItemSelectionModel::currentChanged, &m_typing, &RowTyping::interrupt);
    connect(&m_edgeScroller, &QTimer::timeout, this, &GridInput::scrollTowardsPointer);
    connect(&m_document, &GridDocument::gestureCancelled, this, &GridInput::dropDrag);
}

Symbol GridInput::brush() const
{
    const Board& board = m_document.board();
    const std::optional<Cell> chosen = m_brush ? board.legend.find(*m_brush) : std::nullopt;
    return chosen && !board.legend[*chosen].standsForNumbers() ? board.legend[*chosen] : wallSymbol(board);
}

bool GridInput::eventFilter(QObject* watched, QEvent* event)
{
    if (!m_document.isReady())
        return false;
    return watched == &m_view ? handleKeyboard(*event) : handlePointer(*event);
}

bool GridInput::handlePointer(QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress: press(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseButtonDblClick: doubleClick(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseMove: move(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseButtonRelease: release(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::Wheel: return zoomByWheel(static_cast<QWheelEvent&>(event));
    case QEvent::ContextMenu: return true;
    case QEvent::Leave: m_view.setHovered(std::nullopt); return false;
    case QEvent::NativeGesture: {
        const auto& pinch = static_cast<QNativeGestureEvent&>(event);
        if (pinch.gestureType() == Qt::ZoomNativeGesture)
            m_view.moveCamera([&](Camera& camera) { camera.zoomBy(1 + pinch.value(), pinch.position()); });
        return true;
    }
    default: return false;
    }
}

bool GridInput::handleKeyboard(QEvent& event)
{
    switch (event.type()) {
    case QEvent::KeyPress: return m_view.state() != GridView::EditingState && pressKey(static_cast<QKeyEvent&>(event));
    case QEvent::KeyRelease: {
        const auto& key = static_cast<QKeyEvent&>(event);
        if (key.key() == Qt::Key_Space && !key.isAutoRepeat() && std::exchange(m_space, Space::Up) == Space::Held)
            tapSpace();
        return false;
    }
    case QEvent::InputMethod:
        if (const QString text = static_cast<QInputMethodEvent&>(event).commitString();
            !text.isEmpty() && allowsEditingKeys())
            m_typing.type(text);
        return true;
    case QEvent::ContextMenu:
        emit menuRequested(m_view.viewport()->mapToGlobal(m_view.visualRect(m_view.currentIndex()).center()));
        return true;
    case QEvent::FocusOut:
        m_space = Space::Up;
        m_isPanning = false;
        finishDrag();
        return false;
    default: return false;
    }
}

std::optional<std::pair<Role, Position>> GridInput::endUnder(QPointF point) const
{
    const CellLayout layout = m_view.camera().layout();
    const Ends& ends = m_document.board().ends;
    for (const Role role : {Role::Start, Role::End}) {
        const EndSet& set = role == Role::Start ? ends.start : ends.end;
        // Until a route runs between them, guessed corners are cells like any other, to be drawn on.
        const Job* const job = m_session.result().job();
        if (set.cells.empty() || (set.origin == EndOrigin::Corner && !(job && job->hasAlgorithms)))
            continue;
        if (set.contains(cellUnder(point)))
            return std::pair(role, cellUnder(point));
        if (layout.scale() < 4 && endMarkerRect(layout, set.cells.front()).contains(point))
            return std::pair(role, set.cells.front());
    }
    return std::nullopt;
}

DragStart GridInput::dragStart(Position at, Symbol symbol) const
{
    return {m_document, at, std::move(symbol),
            [&view = m_view](Position anchor, Position cursor) { view.select(anchor, cursor); }};
}

void GridInput::doubleClick(const QMouseEvent& event)
{
    const Position at = cellUnder(event.position());
    const bool repeatsClick = event.button() == Qt::LeftButton && m_dragButton == Qt::LeftButton && at == m_dragAt &&
                              !m_drag && m_space == Space::Up;
    if (!repeatsClick || !m_document.board().grid.contains(at) || m_session.watch().isOn())
        return press(event);
    // The first click was not meant to draw.
    m_document.retractGesture();
    m_view.select(at, at);
    m_document.afterEdits([this] { m_view.editCell(); });
}

void GridInput::press(const QMouseEvent& event)
{
    m_view.setFocus(Qt::MouseFocusReason);
    m_typing.interrupt();
    m_pointer = event.position();
    if (m_drag || m_isPanning)
        return;
    if (event.button() == Qt::MiddleButton || m_space != Space::Up) {
        m_space = m_space == Space::Up ? Space::Up : Space::Panned;
        m_isPanning = true;
        m_view.viewport()->setCursor(Qt::ClosedHandCursor);
        return;
    }
    const bool erases = event.button() == Qt::RightButton;
    if (!erases && event.button() != Qt::LeftButton)
        return;
    const std::vector<Tool> tools = toolTable();
    const Tool& tool = tools[m_tool];
    if (erases && !tool.draws)
        return emit menuRequested(event.globalPosition().toPoint());

    const Symbol symbol = erases ? floorSymbol(m_document.board()) : brush();
    const auto end = erases || !tool.grabsEnds ? std::nullopt : endUnder(m_pointer);
    const Position at = end ? end->second : cellUnder(m_pointer);
    const Position from = event.modifiers().testFlag(Qt::ShiftModifier) && !end ? m_view.anchorCell() : at;
    m_view.select(at, at);
    m_dragButton = event.button();
    beginDrag(
        [&] { return end ? beginMovingEnd(dragStart(at, symbol), end->first) : tool.begin(dragStart(from, symbol)); },
        at, symbol.role);
    m_edgeScroller.start();
}

void GridInput::move(const QMouseEvent& event)
{
    const QPointF travel = event.position() - std::exchange(m_pointer, event.position());
    if (m_isPanning)
        return m_view.moveCamera([&](Camera& camera) { camera.scrollTo(camera.scroll() - travel); });
    m_view.setHovered(cellUnder(m_pointer));
    if (m_drag && cellUnder(m_pointer) != m_dragAt)
        dragTo(cellUnder(m_pointer));
    if (!m_drag)
        m_view.viewport()->setCursor(m_space != Space::Up || (endUnder(m_pointer) && toolTable()[m_tool].grabsEnds)
                                         ? Qt::OpenHandCursor
                                         : Qt::CrossCursor);
}

void GridInput::release(const QMouseEvent& event)
{
    if (std::exchange(m_isPanning, false))
        m_view.viewport()->setCursor(Qt::CrossCursor);
    if (!m_drag || event.button() != m_dragButton)
        return;
    if (event.position() != m_pointer)
        move(event);
    finishDrag();
}

bool GridInput::zoomByWheel(const QWheelEvent& event)
{
    constexpr double notchesToDouble = 3;
    if (!event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    const double notches = event.angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    m_view.moveCamera([&](Camera& camera) { camera.zoomBy(std::exp2(notches / notchesToDouble), event.position()); });
    return true;
}

void GridInput::beginDrag(const std::function<std::unique_ptr<Drag>()>& begin, Position at, Role drawn)
{
    m_document.beginGesture();
    m_dragRole = drawn;
    m_drag = begin();
    dragTo(at);
}

void GridInput::dragTo(Position at)
{
    // Far outside a small view of a huge grid, a line would be long for nothing.
    const GridSize size = m_document.board().grid.size();
    m_dragAt = at;
    m_drag->moveTo(
        {std::clamp(at.row, -size.height, 2 * size.height), std::clamp(at.column, -size.width, 2 * size.width)});
    m_view.setPreview(m_drag->preview(), m_dragRole);
}

void GridInput::finishDrag()
{
    if (!m_drag)
        return;
    m_drag->finish();
    dropDrag();
    m_document.endGesture();
}

void GridInput::cancelDrag()
{
    if (m_drag)
        m_document.undo();
}

void GridInput::dropDrag()
{
    m_drag.reset();
    m_edgeScroller.stop();
    m_view.setPreview({}, m_dragRole);
}

void GridInput::scrollTowardsPointer()
{
    const QRectF inside = m_view.viewport()->rect();
    const QPointF beyond = m_pointer - QPointF(std::clamp(m_pointer.x(), 0.0, inside.right()),
                                               std::clamp(m_pointer.y(), 0.0, inside.bottom()));
    if (!m_drag || beyond.isNull())
        return;
    m_view.moveCamera([&](Camera& camera) { camera.scrollTo(camera.scroll() + beyond / 3); });
    if (cellUnder(m_pointer) != m_dragAt)
        dragTo(cellUnder(m_pointer));
}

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
        m_space = m_space == Space::Up ? Space::Held : m_space;
        return true;
    }
    // Someone who types fast presses the next key before letting go of Space.
    if (m_space == Space::Held && !event.text().isEmpty()) {
        m_space = Space::Up;
        tapSpace();
    }

    if (moves.contains(key)) {
        const QModelIndex index = m_view.moveCursor(moves[key], event.modifiers());
        const Position to{index.row(), index.column()};
        m_view.select(event.modifiers().testFlag(Qt::ShiftModifier) ? m_view.anchorCell() : to, to);
        m_typing.interrupt();
    } else if (!editByKey(event)) {
        return false;
    }
    m_view.setHovered(std::nullopt);
    m_view.scrollTo(m_view.currentIndex(), GridView::EnsureVisible);
    return true;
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

    if (isEnter && withControl) {
        beginDrag([&] { return toolTable()[m_tool].begin(dragStart(m_view.anchorCell(), brush())); },
                  m_view.cursorCell(), Role::Wall);
        finishDrag();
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

void GridInput::tapSpace()
{
    if (WatchActivity& playback = m_session.watch(); playback.isOn())
        playback.setPlaying(!playback.isPlaying());
    else
        m_typing.type(QStringLiteral(" "));
}

bool GridInput::allowsEditingKeys()
{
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
