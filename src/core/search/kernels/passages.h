#pragma once

#include "core/base/large_vector.h"
#include "core/grid/board.h"

namespace gridwright {

/// Stores a lattice maze as two bits for each room: whether it has a passage to the right, and whether it has one
/// downwards. The room at (r, c) is the cell (2r + 1, 2c + 1).
class Passages {
public:
    /// Returns nothing if more than `mostOpenPosts` posts (the cells at even rows and even columns) are open. A room
    /// that is filled with a wall is stored as a room without passages.
    static std::optional<Passages> of(const Board& board, std::size_t mostOpenPosts);

    /// Repeatedly closes the passage of every room that has only one, except for the `kept` rooms, which must be in
    /// reading order. Stops when a sweep closes so few that searching those rooms would have been faster.
    void fillDeadEnds(const std::vector<Position>& kept);

    /// The cells of the open posts, in reading order.
    const std::vector<Position>& openPosts() const { return m_openPosts; }
    GridSize rooms() const { return m_rooms; }
    /// The number of bytes that unpackRow() writes.
    std::size_t paddedWidth() const { return m_words * 64; }
    /// Writes one byte for each room of the row. The byte has a bit for each Direction in which there is a passage.
    void unpackRow(int row, std::uint8_t* bytes) const;

private:
    explicit Passages(GridSize rooms);
    void recordOpenPosts(int row, const std::vector<std::uint64_t>& cells);
    /// Closes the dead ends in one pass from top to bottom, and returns an estimate of how many it closed.
    std::int64_t sweep(const std::vector<Position>& kept, std::uint64_t* dead);
    /// The index of a row's first word. Row -1 exists and is empty, and so is the word before and after each row.
    std::size_t offsetOf(int row) const { return (row + 1) * 2 * (m_words + 1) + 1; }
    std::uint64_t* right(int row) { return &m_bits[offsetOf(row)]; }
    std::uint64_t* down(int row) { return right(row) + m_words + 1; }
    const std::uint64_t* right(int row) const { return &m_bits[offsetOf(row)]; }
    const std::uint64_t* down(int row) const { return right(row) + m_words + 1; }

    GridSize m_rooms;
    std::size_t m_words;
    LargeVector<std::uint64_t> m_bits;
    std::vector<Position> m_openPosts;
};

} // namespace gridwright
