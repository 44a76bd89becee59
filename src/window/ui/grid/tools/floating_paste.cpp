#include "window/ui/grid/tools/floating_paste.h"

#include "window/document/grid/grid_edits.h"

namespace gridwright {

FloatingPaste::FloatingPaste(GridView& view, GridDocument& document) : m_view(view), m_document(document)
{
    connect(&view, &GridView::viewChanged, this, &FloatingPaste::updatePosition);
    // What is seen when the user saves or solves must be in the grid.
    connect(&view, &GridView::finishing, this, [this] {
        if (m_isStamp)
            cancel();
        else
            place();
    });
}

void FloatingPaste::begin(const Clip& clip, Kind kind)
{
    m_clip = clip;
    m_isStamp = kind == Kind::Stamp;
    m_turn = {};
    m_shown.reset();
    const Position corner = m_view.selectedArea().corner();
    m_view.select(corner, corner);
    prepare();
    emit changed();
    emit remarked(tr("A click or Enter places the cells, Ctrl+R turns them, and Esc drops them."));
}

void FloatingPaste::turn(Turn turn)
{
    m_turn = m_turn.then(turn);
    prepare();
}

Position FloatingPaste::corner() const
{
    return m_document.board().tiling.wholeCorner(m_view.cellOfInterest());
}

void FloatingPaste::prepare()
{
    m_worker.start(
        [clip = *m_clip, turn = m_turn,
         board = m_document.board()](const Control& control) -> std::optional<FloatingCells> {
            const auto fragment = clip.cells(board.tiling, control);
            if (!fragment)
                return std::nullopt;
            const Board cells = inSymbolsOfBoard(board, turn.of(*fragment));
            return {{cells, Overview(cells, control), Area::whole(cells.grid.size())}};
        },
        [this](std::optional<FloatingCells> cells) {
            m_shown = std::move(cells);
            if (m_shown) {
                updatePosition();
                return;
            }
            cancel();
            emit remarked(tr("The clipboard holds no cells."));
        });
}

void FloatingPaste::updatePosition()
{
    if (!m_shown)
        return;
    m_shown->corner = corner();
    m_view.setFloating(m_shown);
}

void FloatingPaste::place()
{
    if (!isOn())
        return;
    pasteCells(m_document, *m_clip, m_turn, corner());
    if (!m_isStamp)
        cancel();
}

void FloatingPaste::cancel()
{
    if (!m_clip)
        return;
    m_clip.reset();
    m_worker.cancel();
    m_shown.reset();
    m_view.setFloating(std::nullopt);
    emit changed();
    emit remarked({});
}

} // namespace gridwright
