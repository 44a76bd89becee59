#include "io/messages/counting.h"

#include "io/messages/job_text.h"
#include "io/messages/lattice_messages.h"

#include <QStringList>

namespace gridwright {

Counting::Counting(const Board& board, Audience audience)
    : m_countsRooms(audience == Audience::Window && board.tiling.isRooms()),
      m_hasCosts(m_countsRooms && board.legend.hasCosts()), m_tiling(board.tiling)
{
}

QString Counting::place(Position at) const
{
    if (const std::optional<Side> side = m_tiling.lattice() ? m_tiling.lattice()->sideOfPassage(at) : std::nullopt)
        return JobText::tr("%1 [%2]", "a room, and one of its sides")
            .arg(cellText(side->room), sideTitle(*m_tiling.lattice(), *side));
    if (!m_countsRooms || at.row < 0 || at.column < 0)
        return cellText(at);
    // A passage or a post belongs to the room above it and to its left. Only the top and left borders have no such
    // room.
    const Position room{std::max(at.row - 1, 0) / 2, std::max(at.column - 1, 0) / 2};
    const Position withinRoom{at.row - 2 * room.row, at.column - 2 * room.column};
    const QStringList names{JobText::tr("room %1 (top left corner)"),
                            JobText::tr("room %1 (top side)"),
                            JobText::tr("room %1 (top right corner)"),
                            JobText::tr("room %1 (left side)"),
                            JobText::tr("room %1"),
                            JobText::tr("room %1 (right side)"),
                            JobText::tr("room %1 (bottom left corner)"),
                            JobText::tr("room %1 (bottom side)"),
                            JobText::tr("room %1 (bottom right corner)")};
    return names[withinRoom.row * 3 + withinRoom.column].arg(QStringLiteral("[%1, %2]").arg(room.row).arg(room.column));
}

std::int64_t Counting::placesIn(const CellMask& cells) const
{
    if (!m_countsRooms)
        return cells.count();
    constexpr std::uint64_t oddColumns = 0xAAAA'AAAA'AAAA'AAAA;
    std::int64_t rooms = 0;
    for (int row = 1; row < cells.size().height; row += 2) {
        for (const std::uint64_t word : cells.row(row))
            rooms += std::popcount(word & oddColumns);
    }
    return rooms;
}

QString cellText(Position at)
{
    return QStringLiteral("(%1, %2)").arg(at.row).arg(at.column);
}

} // namespace gridwright
