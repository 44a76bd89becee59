#include "window/document/grid/area_mover.h"

namespace gridwright {

Position AreaMover::cornerNear(Position wanted, GridSize size) const
{
    const Board& board = m_document.board();
    return board.tiling.wholeCorner({std::clamp(wanted.row, 0, std::max(board.grid.rows() - size.height, 0)),
                                     std::clamp(wanted.column, 0, std::max(board.grid.columns() - size.width, 0))});
}

Area AreaMover::move(Area area, Position corner, bool isCopy)
{
    return apply({area, {}, cornerNear(corner, area.size()), isCopy});
}

std::optional<Area> AreaMover::turn(Area area, Turn turn)
{
    const Board& board = m_document.board();
    const GridSize size = turn.of(area.size());
    if (size.width > board.grid.columns() || size.height > board.grid.rows())
        return std::nullopt;
    // The shift is rounded towards 0, so that a second quarter turn comes back to the same position.
    const int pitch = board.tiling.pitch();
    const int shift = (area.size().height - size.height) / (2 * pitch) * pitch;
    return apply({area, turn, cornerNear(area.corner() + Position{shift, -shift}, size)});
}

Area AreaMover::apply(AreaMove move)
{
    const Board& board = m_document.board();
    const bool continues = m_lifted && !move.isCopy && m_lifted->move.target() == move.from &&
                           (m_lifted->revision == m_document.revision() || m_lifted->revision == 0);
    // While another edit is under way, the board that the cells would be lifted from is not known yet.
    if (continues)
        move = {.from = m_lifted->move.from,
                .turn = m_lifted->move.turn.then(move.turn),
                .to = move.to,
                .isCopy = m_lifted->move.isCopy};
    else if (m_document.isEditing())
        return move.from;
    m_lifted = {continues ? m_lifted->board : board, move};

    const GridSize size = board.grid.size();
    constexpr int effortPerMovedCell = 8;
    m_document.edit(
        [before = m_lifted->board, move](const Board& now, const Control&) {
            Board moved = before;
            applyEdit(moved, moveEdit(before, move));
            return editBetween(now, moved);
        },
        effortWithin(size, move.from.united(move.target()), effortPerMovedCell * move.from.size().cells()));
    m_document.afterEdits([this] { m_lifted->revision = m_document.revision(); });
    return move.target();
}

} // namespace gridwright
