#pragma once

#include "core/grid/board.h"
#include "core/grid/cell_mask.h"
#include "io/messages/audience.h"

#include <QString>

namespace gridwright {

/// How messages count positions and lengths. In a maze of rooms the window counts rooms, as its rulers do. All other
/// messages count the cells of the grid.
class Counting {
public:
    /// Counts cells.
    Counting() = default;
    explicit Counting(const Board& board, Audience audience = Audience::Window);

    bool countsRooms() const { return m_countsRooms; }
    /// Names a cell as "(3, 7)". Among rooms it gives "room [1, 3]", and names the side or the corner of that room if
    /// the cell is a passage or a post. The brackets differ, so that a link in a note can tell rooms from cells. On a
    /// lattice a room is a cell, and a passage is named as a side of its room.
    QString place(Position at) const;
    /// Converts a distance in cells. Where cells have costs, the distance is a cost and stays as it is.
    double distance(double cells) const { return m_countsRooms && !m_hasCosts ? cells / 2 : cells; }
    /// Returns how many rooms or cells the set holds.
    std::int64_t placesIn(const CellMask& cells) const;

private:
    bool m_countsRooms = false;
    bool m_hasCosts = false;
    Tiling m_tiling;
};

/// Names a cell as "(3, 7)".
QString cellText(Position at);

} // namespace gridwright
