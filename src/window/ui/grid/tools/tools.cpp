#include "window/ui/grid/tools/tools.h"

#include "io/formats/picture/picture.h"
#include "render/scene/cell_face.h"
#include "window/document/grid/grid_edits.h"
#include "window/ui/grid/tools/figures.h"
#include "window/ui/grid/tools/lattice_stroke.h"
#include "window/ui/grid/tools/room_stroke.h"
#include "window/ui/grid/view/grid_view.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

class ToolText {
    Q_DECLARE_TR_FUNCTIONS(ToolText)
};

using FigureMaker = Shape (*)(const DragStart&, QPointF);

class Stroke : public Drag {
public:
    explicit Stroke(DragStart start) : m_start(std::move(start)) {}

    void moveTo(QPointF gridPoint) override
    {
        m_start.paint(lineFigure(m_start, gridPoint), m_start.symbol);
        m_start.gridPoint = gridPoint;
    }

private:
    DragStart m_start;
};

template <FigureMaker figure>
class Figure : public Drag {
public:
    explicit Figure(DragStart start) : m_start(std::move(start)) {}

    void moveTo(QPointF gridPoint) override { m_shape = figure(m_start, gridPoint); }
    void finish() override { m_start.paint(m_shape, m_start.symbol); }
    Shape preview() const override { return m_start.mirrored(m_shape); }

private:
    DragStart m_start;
    Shape m_shape;
};

/// A tool whose work is done with the press.
class Click : public Drag {
public:
    void moveTo(QPointF /*gridPoint*/) override {}
};

class EndDrag : public Drag {
public:
    EndDrag(const DragStart& start, Role role, std::optional<Position> from)
        : m_document(start.document), m_view(start.view), m_role(role), m_from(from), m_before(m_document.board())
    {
    }

    void moveTo(QPointF gridPoint) override
    {
        Position at = m_view.camera().layout().cellOf(gridPoint);
        // In a picture, people click on an arrow or beside a line, so the nearest open cell is taken.
        if (m_document.source().picture)
            at = openCellNear(m_before, placeOfCell(at)).value_or(at);
        m_wasOverGrid = m_wasOverGrid || m_before.grid.contains(at);
        if (!canPlaceEnd(m_before, {m_role, m_from, at}) || m_placed == at)
            return;
        m_placed = at;
        // The cells that the end only passes over get back what they held.
        m_document.rewindGesture();
        placeEnd(m_document, m_role, m_from, at);
    }

    void finish() override
    {
        if (!m_placed && !m_from && m_wasOverGrid)
            emit m_document.refused(
                ToolText::tr("The start and the end each need a cell of floor. Erase a wall first to put one there."));
    }

private:
    GridDocument& m_document;
    const GridView& m_view;
    Role m_role;
    std::optional<Position> m_from;
    Board m_before;
    std::optional<Position> m_placed;
    bool m_wasOverGrid = false;
};

class SelectionDrag : public Drag {
public:
    explicit SelectionDrag(DragStart start) : m_start(std::move(start)) {}

    void moveTo(QPointF gridPoint) override
    {
        if (m_start.board().tiling.isRooms() && cellOfPlace(gridPoint) != m_start.cell())
            m_start.view.select(areaBetween(m_start, gridPoint));
        else
            m_start.view.select(m_start.cell(), cellOfPlace(gridPoint));
    }

private:
    DragStart m_start;
};

/// The cells are only drawn at their new position until they are dropped, so a large selection is dragged as quickly as
/// a small one.
class SelectionMoveDrag : public Drag {
public:
    explicit SelectionMoveDrag(DragStart start)
        : m_start(std::move(start)), m_area(m_start.board().tiling.wholeArea(m_start.selection)),
          m_corner(m_area.corner())
    {
        m_start.view.select(m_area);
    }
    ~SelectionMoveDrag() override { m_start.view.setFloating(std::nullopt); }

    void moveTo(QPointF gridPoint) override
    {
        const int pitch = m_start.board().tiling.pitch();
        const Position steps = cellOfPlace((gridPoint - m_start.gridPoint) / pitch);
        m_corner = m_start.mover.cornerNear(m_area.corner() + Position{steps.row * pitch, steps.column * pitch},
                                            m_area.size());
        m_start.view.setFloating({{m_start.board(), m_start.document.overview(), m_area, m_corner}});
    }

    void finish() override
    {
        if (m_corner == m_area.corner())
            m_start.view.select(m_start.cell(), m_start.cell());
        else
            m_start.view.select(m_start.mover.move(m_area, m_corner, m_start.copies));
    }

private:
    DragStart m_start;
    Area m_area;
    Position m_corner;
};

template <typename Gesture>
std::unique_ptr<Drag> beginDrag(const DragStart& start)
{
    return std::make_unique<Gesture>(start);
}

std::unique_ptr<Drag> beginDrawing(const DragStart& start)
{
    if (start.board().tiling.lattice())
        return beginDrag<LatticeStroke>(start);
    return start.board().tiling.isRooms() ? beginDrag<RoomStroke>(start) : beginDrag<Stroke>(start);
}

DragStart withFloor(DragStart start)
{
    start.symbol = floorSymbol(start.board());
    return start;
}

std::unique_ptr<Drag> beginErasing(const DragStart& start)
{
    return beginDrawing(withFloor(start));
}

bool isInSelection(const DragStart& start)
{
    return start.selection.size().cells() > 1 && start.selection.contains(start.cell());
}

/// Fill and Replace work in the selection if the click is inside it, and otherwise in the whole grid.
Area areaToWorkIn(const DragStart& start)
{
    return isInSelection(start) ? start.selection : Area::whole(start.board().grid.size());
}

std::unique_ptr<Drag> beginFilling(const DragStart& start)
{
    const GridSize size = start.board().grid.size();
    const Area area = areaToWorkIn(start);
    for (const Turn turn : start.brush.images()) {
        const Area mirrored =
            Area::spanning(turn.of(area.corner(), size), turn.of(Position{area.bottom - 1, area.right - 1}, size));
        fillRegion(start.document, mirrored, turn.of(start.cell(), size), turn.of(start.symbol, start.board().legend));
    }
    return std::make_unique<Click>();
}

template <Role Which>
std::unique_ptr<Drag> beginPlacing(const DragStart& start)
{
    return std::make_unique<EndDrag>(start, Which, std::nullopt);
}

std::unique_ptr<Drag> beginSelecting(const DragStart& start)
{
    // On a lattice only one room is ever selected, and the press has done that.
    if (start.board().tiling.lattice())
        return std::make_unique<Click>();
    return isInSelection(start) && !start.isByKeys ? beginDrag<SelectionMoveDrag>(start)
                                                   : beginDrag<SelectionDrag>(start);
}

std::unique_ptr<Drag> beginPicking(const DragStart& start)
{
    if (start.board().grid.contains(start.cell()))
        start.pick(start.cell());
    return std::make_unique<Click>();
}

std::unique_ptr<Drag> beginReplacing(const DragStart& start)
{
    replaceSymbol(start.document, areaToWorkIn(start), start.cell(), start.symbol);
    return std::make_unique<Click>();
}

template <FigureMaker figure>
Shape previewFigure(const DragStart& start, QPointF to)
{
    return start.mirrored(figure(start, to));
}

Shape previewPen(const DragStart& start, QPointF to)
{
    if (start.board().tiling.lattice())
        return LatticeStroke::targetOf(start);
    if (!start.board().tiling.isRooms() || to != start.gridPoint)
        return previewFigure<lineFigure>(start, to);
    const Position at = RoomStroke::targetCell(start);
    return start.mirrored(start.brush.widened({{at.row, at.column, 1}}, start.board().tiling, start.symbol.role));
}

Shape previewEraser(const DragStart& start, QPointF to)
{
    return previewPen(withFloor(start), to);
}

Shape previewFill(const DragStart& start, QPointF /*to*/)
{
    return start.mirrored({{start.cell().row, start.cell().column, 1}});
}

/// Returns the visible cells that would be replaced, or none if there are too many to tell apart.
Shape previewReplace(const DragStart& start, QPointF /*to*/)
{
    constexpr std::int64_t maxCells = 100'000;
    const Board& board = start.board();
    const Area area = areaToWorkIn(start).intersected(start.view.visibleArea());
    if (!board.grid.contains(start.cell()) || area.size().cells() > maxCells)
        return {};
    const Content replaced = board.contentAt(start.cell());
    std::vector<Span> cells;
    for (Position at{area.top, 0}; at.row < area.bottom; ++at.row) {
        for (at.column = area.left; at.column < area.right; ++at.column) {
            if (board.contentAt(at) == replaced)
                cells.push_back({at.row, at.column, 1});
        }
    }
    return united(std::move(cells));
}

} // namespace

std::vector<Tool> toolTable()
{
    using enum Qt::Key;
    constexpr auto control = Qt::CTRL;
    return {
        {.icon = "pen",
         .key = control | Key_1,
         .title = ToolText::tr("Pen"),
         .hint = ToolText::tr("Drag to draw with the chosen symbol."),
         .begin = beginDrawing,
         .preview = previewPen,
         .grabsEnds = true},
        {.icon = "eraser",
         .key = control | Key_2,
         .title = ToolText::tr("Eraser"),
         .hint = ToolText::tr("Drag to erase."),
         .begin = beginErasing,
         .preview = previewEraser,
         .grabsEnds = true},
        {.icon = "line",
         .key = control | Key_3,
         .title = ToolText::tr("Line"),
         .hint = ToolText::tr("Drag from one end of the line to the other."),
         .begin = beginDrag<Figure<lineFigure>>,
         .preview = previewFigure<lineFigure>,
         .needsSquares = true},
        {.icon = "rectangle",
         .key = control | Key_4,
         .title = ToolText::tr("Rectangle"),
         .hint = ToolText::tr("Drag from corner to corner."),
         .begin = beginDrag<Figure<rectangleFigure>>,
         .preview = previewFigure<rectangleFigure>,
         .needsSquares = true},
        {.icon = "ellipse",
         .key = control | Key_9,
         .title = ToolText::tr("Ellipse"),
         .hint = ToolText::tr("Drag from corner to corner."),
         .begin = beginDrag<Figure<ellipseFigure>>,
         .preview = previewFigure<ellipseFigure>,
         .needsSquares = true},
        {.icon = "fill",
         .key = control | Key_5,
         .title = ToolText::tr("Fill"),
         .hint = ToolText::tr("Click an area to fill it. In a selection, the fill stays inside."),
         .begin = beginFilling,
         .preview = previewFill},
        {.icon = "start",
         .key = control | Key_6,
         .title = ToolText::tr("Start"),
         .hint = ToolText::tr("Click where the route should start."),
         .begin = beginPlacing<Role::Start>,
         .draws = false},
        {.icon = "end",
         .key = control | Key_7,
         .title = ToolText::tr("End"),
         .hint = ToolText::tr("Click where the route should end."),
         .begin = beginPlacing<Role::End>,
         .draws = false},
        {.icon = "select",
         .key = control | Key_8,
         .title = ToolText::tr("Select"),
         .hint = ToolText::tr("Drag over cells. Then drag them to move them, or with Ctrl to copy them."),
         .begin = beginSelecting,
         .draws = false},
        {.icon = "eyedropper",
         .key = control | Key_I,
         .title = ToolText::tr("Eyedropper"),
         .hint = ToolText::tr("Click a cell to draw with its symbol."),
         .begin = beginPicking,
         .draws = false,
         .isRare = true},
        {.icon = "replace",
         .key = control | Key_H,
         .title = ToolText::tr("Replace"),
         .hint =
             ToolText::tr("Click a cell, and all like it get the chosen symbol. In a selection, only those there do."),
         .begin = beginReplacing,
         .preview = previewReplace,
         .isRare = true,
         .needsSquares = true},
    };
}

int toolNamed(std::string_view icon)
{
    const std::vector<Tool> tools = toolTable();
    return static_cast<int>(std::ranges::find(tools, icon, &Tool::icon) - tools.begin());
}

bool isPlacedByItsTool(const Symbol& symbol, const Board& board)
{
    return symbol.role == Role::Start ||
           (symbol.role == Role::End && !board.ends.end.areMany() && !isPelletSymbol(symbol));
}

std::unique_ptr<Drag> beginMovingEnd(const DragStart& start, Role role)
{
    return std::make_unique<EndDrag>(start, role, start.cell());
}

} // namespace gridwright
