#pragma once

#include "core/base/large_vector.h"
#include "core/grid/board.h"

namespace gridwright {

/// A lattice maze as two bits a room: whether it has a door to the right, and one downwards. The room at (r, c) is the
/// cell (2r + 1, 2c + 1).
class Passages {
public:
    /// Nothing if more than `mostOpenPosts` posts, at even rows and columns, are no walls. A walled-up room just has no
    /// doors.
    static std::optional<Passages> of(const Board& board, std::size_t mostOpenPosts);

    /// Again and again, closes the door of every room that has only one, but for those that are `kept`. It stops when
    /// a search would be through with the rooms of a sweep sooner.
    void fillDeadEnds(const std::vector<Position>& kept);

    /// As cells, in reading order.
    const std::vector<Position>& openPosts() const { return m_openPosts; }
    GridSize rooms() const { return m_rooms; }
    /// The bytes that unpackRow() writes for a row.
    std::size_t paddedWidth() const { return m_words * 64; }
    /// Writes a byte a room, with the bit of each Direction in which it has a door.
    void unpackRow(int row, std::uint8_t* bytes) const;

private:
    explicit Passages(GridSize rooms);
    void recordOpenPosts(int row, const std::vector<std::uint64_t>& cells);
    /// Gives about how many doors it closed.
    std::int64_t sweep(const std::vector<Position>& kept, std::uint64_t* dead);
    /// Rows -1 and rooms().height exist and are empty, as is the word before and after each row.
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
