#include "window/ui/grid/tools/grid_input.h"

#include "render/scene/markers.h"
#include "window/document/grid/grid_edits.h"

#include <QKeyEvent>

namespace gridwright {

GridInput::GridInput(GridView& view, GridSession& session)
    : QObject(&view), m_view(view), m_session(session), m_document(session.document()), m_typing(view, session),
      m_mover(m_document), m_paste(view, m_document)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    view.viewport()->setMouseTracking(true);
    constexpr int edgeScrollIntervalMs = 16;
    m_edgeScroller.setInterval(edgeScrollIntervalMs);
    connect(m_view.selectionModel(), &QItemSelectionModel::currentChanged, &m_typing, &RowTyping::interrupt);
    connect(&m_edgeScroller, &QTimer::timeout, this, &GridInput::scrollTowardsPointer);
    connect(&m_document, &GridDocument::gestureCancelled, this, &GridInput::dropDrag);
    connect(&m_paste, &FloatingPaste::changed, this, [this] {
        m_view.setPreview({}, std::nullopt);
        emit changed();
    });
    connect(&m_document, &GridDocument::boardChanged, this, &GridInput::dropWhatNeedsSquares);
    connect(&m_paste, &FloatingPaste::remarked, this, &GridInput::remarked);
}

void GridInput::dropWhatNeedsSquares()
{
    if (!m_document.board().tiling.lattice())
        return;
    const std::vector<Tool> tools = toolTable();
    if (m_paste.isOn())
        m_paste.cancel();
    if (m_brush != Brush())
        setBrush({});
    if (tools[m_drawingTool].needsSquares)
        m_drawingTool = toolNamed("pen");
    if (tools[m_tool].needsSquares)
        setTool(m_drawingTool);
}

void GridInput::setTool(int tool)
{
    m_tool = tool;
    if (const Tool chosen = toolTable()[tool]; chosen.draws && tool != toolNamed("eraser"))
        m_drawingTool = tool;
    m_view.setPreview({}, std::nullopt);
    emit changed();
}

Symbol GridInput::symbol() const
{
    const Board& board = m_document.board();
    const bool isKnown =
        m_symbol && (board.legend.find(*m_symbol) || (!board.numbers.isEmpty() && numberOf(*m_symbol)));
    return isKnown && !Symbol{*m_symbol}.standsForNumbers() ? symbolFor(board.legend, *m_symbol) : wallSymbol(board);
}

void GridInput::chooseSymbol(const std::string& text)
{
    const Board& board = m_document.board();
    const Symbol chosen = symbolFor(board.legend, text);
    if (isPlacedByItsTool(chosen, board)) {
        setTool(toolNamed(chosen.role == Role::Start ? "start" : "end"));
        return;
    }
    m_symbol = text;
    setTool(m_drawingTool);
}

void GridInput::setBrush(const Brush& brush)
{
    m_brush = brush;
    m_view.setMirrors(Qt::Orientations()
                          .setFlag(Qt::Vertical, brush.mirrorsLeftRight)
                          .setFlag(Qt::Horizontal, brush.mirrorsTopBottom));
    if (m_view.viewport()->underMouse())
        previewToolAtPointer();
    emit changed();
}

void GridInput::turn(Turn turn)
{
    if (m_paste.isOn()) {
        m_paste.turn(turn);
        return;
    }
    const Board& board = m_document.board();
    const Area area = board.tiling.wholeArea(m_view.selectedArea());
    if (m_view.selectedArea().size().cells() == 1 || area == Area::whole(board.grid.size())) {
        const Position cursor = turn.of(m_view.cursorCell(), board.grid.size());
        turnGrid(m_document, turn);
        m_document.afterEdits([this, cursor] { m_view.select(cursor, cursor); });
        return;
    }
    if (const std::optional<Area> turned = m_mover.turn(area, turn))
        m_view.select(*turned);
    else
        emit m_document.refused(tr("Turned, the selection would not fit into the grid. Make the grid larger first."));
}

void GridInput::moveSelection(Position step)
{
    const Tiling tiling = m_document.board().tiling;
    const Area area = tiling.wholeArea(m_view.selectedArea());
    m_view.select(
        m_mover.move(area, area.corner() + Position{step.row * tiling.pitch(), step.column * tiling.pitch()}));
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
    case QEvent::Leave:
        m_view.setHovered(std::nullopt);
        if (!m_drag)
            m_view.setPreview({}, std::nullopt);
        return false;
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
        if (key.key() == Qt::Key_Space && !key.isAutoRepeat()) {
            const bool wasTapped = m_space == Space::Held;
            m_space = Space::Up;
            if (wasTapped)
                tapSpace();
        }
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
        if (set.cells.empty() || set.areMany() || (set.origin == EndOrigin::Corner && !(job && job->hasAlgorithms)))
            continue;
        // On a lattice, the walls of an end's room must stay within reach.
        const bool isOnMarker =
            !layout.lattice() || !layout.hasThinWalls() ||
            QLineF(layout.centreOf(cellUnder(point)), point).length() < endMarkerRect(layout, {}).width() / 2;
        if (set.contains(cellUnder(point)) && isOnMarker)
            return std::pair(role, cellUnder(point));
        // Below this many pixels a cell, the marker is larger than its cell and can be grabbed anywhere.
        constexpr double smallCellScale = 4;
        if (layout.scale() < smallCellScale && endMarkerRect(layout, set.cells.front()).contains(point))
            return std::pair(role, set.cells.front());
    }
    return std::nullopt;
}

DragStart GridInput::dragStart(QPointF gridPoint, Symbol symbol)
{
    return {.document = m_document,
            .view = m_view,
            .mover = m_mover,
            .gridPoint = gridPoint,
            .symbol = std::move(symbol),
            .brush = m_brush,
            .selection = m_view.selectedArea(),
            .pick = [this](Position at) { chooseSymbol(m_document.board().textAt(at)); }};
}

void GridInput::previewTool(QPointF from, QPointF to, Device device)
{
    const Tool tool = toolTable()[m_tool];
    const bool isIdle = !tool.preview || m_paste.isOn() || m_session.watch().isOn() ||
                        (device == Device::Keys && from != to && tool.grabsEnds);
    if (!m_drag)
        m_view.setPreview(isIdle ? Shape() : tool.preview(dragStart(from, symbol()), to), std::nullopt);
}

void GridInput::previewToolAtPointer()
{
    previewTool(gridPointUnder(m_pointer), gridPointUnder(m_pointer), Device::Pointer);
    const Area selection = m_view.selectedArea();
    const bool grabs = toolTable()[m_tool].grabsEnds ? endUnder(m_pointer).has_value()
                                                     : m_tool == toolNamed("select") && selection.size().cells() > 1 &&
                                                           selection.contains(cellUnder(m_pointer));
    m_view.viewport()->setCursor(m_space != Space::Up || grabs ? Qt::OpenHandCursor : Qt::CrossCursor);
}

void GridInput::doubleClick(const QMouseEvent& event)
{
    const Position at = cellUnder(event.position());
    const bool repeatsClick = event.button() == Qt::LeftButton && m_dragButton == Qt::LeftButton && at == m_dragAt &&
                              !m_drag && m_space == Space::Up && !m_paste.isOn();
    // Among the passages of a lattice, two quick clicks may well be meant for two walls of one room.
    if (!repeatsClick || m_document.board().tiling.hasLatticePassages() || !m_document.board().grid.contains(at) ||
        m_session.watch().isOn()) {
        press(event);
        return;
    }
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
        if (m_space == Space::Held)
            m_space = Space::Panned;
        m_isPanning = true;
        m_view.viewport()->setCursor(Qt::ClosedHandCursor);
        return;
    }
    const bool erases = event.button() == Qt::RightButton;
    if (!erases && event.button() != Qt::LeftButton)
        return;
    if (m_paste.isOn()) {
        m_view.setHovered(cellUnder(m_pointer));
        m_dragButton = Qt::NoButton;
        if (erases)
            m_paste.cancel();
        else
            m_paste.place();
        return;
    }
    const Tool tool = toolTable()[m_tool];
    if (erases && !tool.draws) {
        emit menuRequested(event.globalPosition().toPoint());
        return;
    }

    const auto end = erases || !tool.grabsEnds ? std::nullopt : endUnder(m_pointer);
    const QPointF gridPoint = end ? gridPointOf(end->second) : gridPointUnder(m_pointer);
    const bool continues = event.modifiers().testFlag(Qt::ShiftModifier) && !end;
    DragStart start = dragStart(continues ? gridPointOf(m_view.anchorCell()) : gridPoint,
                                erases ? floorSymbol(m_document.board()) : symbol());
    start.copies = event.modifiers().testFlag(Qt::ControlModifier);
    if (continues)
        start.selection = Area();
    if (const Position at = start.cellOf(gridPoint);
        !start.board().tiling.lattice() || start.board().tiling.isPlace(at))
        m_view.select(at, at);
    m_dragButton = event.button();
    beginDrag([&] { return end ? beginMovingEnd(start, end->first) : tool.begin(start); }, gridPoint, start.symbol);
    m_edgeScroller.start();
}

void GridInput::move(const QMouseEvent& event)
{
    const QPointF travel = event.position() - m_pointer;
    m_pointer = event.position();
    if (m_isPanning) {
        m_view.moveCamera([&](Camera& camera) { camera.scrollTo(camera.scroll() - travel); });
        return;
    }
    m_view.setHovered(cellUnder(m_pointer));
    if (m_drag)
        dragToPointer();
    else
        previewToolAtPointer();
}

void GridInput::release(const QMouseEvent& event)
{
    if (m_isPanning) {
        m_isPanning = false;
        m_view.viewport()->setCursor(Qt::CrossCursor);
    }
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

void GridInput::beginDrag(const std::function<std::unique_ptr<Drag>()>& begin, QPointF gridPoint, const Symbol& drawn)
{
    m_document.beginGesture();
    m_dragSymbol = drawn;
    m_drag = begin();
    dragTo(gridPoint);
}

void GridInput::dragToPointer()
{
    if (cellUnder(m_pointer) != m_dragAt || m_document.board().tiling != Tiling())
        dragTo(gridPointUnder(m_pointer));
}

void GridInput::dragTo(QPointF gridPoint)
{
    // The point is clamped, because the pointer may be very many cells outside the grid, and the line would be slow to
    // compute.
    const GridSize size = m_document.board().drawnSize();
    m_dragAt = m_view.camera().layout().cellOf(gridPoint);
    m_drag->moveTo({std::clamp<double>(gridPoint.x(), -size.width, 2 * size.width),
                    std::clamp<double>(gridPoint.y(), -size.height, 2 * size.height)});
    m_view.setPreview(m_drag->preview(), m_dragSymbol);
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
    m_view.setPreview({}, std::nullopt);
}

void GridInput::scrollTowardsPointer()
{
    const QRectF inside = m_view.viewport()->rect();
    const QPointF beyond = m_pointer - QPointF(std::clamp(m_pointer.x(), 0.0, inside.right()),
                                               std::clamp(m_pointer.y(), 0.0, inside.bottom()));
    if (!m_drag || beyond.isNull())
        return;
    constexpr int ticksToReachPointer = 3;
    m_view.moveCamera([&](Camera& camera) { camera.scrollTo(camera.scroll() + beyond / ticksToReachPointer); });
    dragToPointer();
}

} // namespace gridwright
