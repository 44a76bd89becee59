#pragma once

#include "core/grid/geometry.h"

#include <array>
#include <atomic>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace gridwright {

/// An index into the legend's symbols.
using Cell = std::uint8_t;

/// A rectangle of cells, one byte each, in bands of whole rows of about 1 MB. Copies share their bands, and a write
/// copies only the band that it touches, so a copy is a cheap snapshot that another thread may read.
class Grid {
public:
    Grid() = default;
    /// All bands start as one shared band, so this is quick at any size.
    Grid(GridSize size, Cell fill);
    /// Leaves the cells uninitialised, so the caller must write every one of them.
    static Grid uninitialised(GridSize size);

    GridSize size() const { return m_size; }
    int rows() const { return m_size.height; }
    int columns() const { return m_size.width; }
    bool contains(Position at) const { return m_size.contains(at); }

    std::span<const Cell> row(int index) const
    {
        return {m_bands[index >> m_bandShift].cells() + offsetOf(index), static_cast<std::size_t>(m_size.width)};
    }
    /// Do not write through the span once the grid has been copied.
    std::span<Cell> writableRow(int index)
    {
        return {m_bands[index >> m_bandShift].ownCells() + offsetOf(index), static_cast<std::size_t>(m_size.width)};
    }
    Cell at(Position at) const { return row(at.row)[at.column]; }
    void set(Position at, Cell cell) { writableRow(at.row)[at.column] = cell; }

    /// Whether the row has the same cells in another grid of the same size. This takes constant time if the two grids
    /// still share the row.
    bool hasSameRow(const Grid& other, int index) const;
    bool operator==(const Grid& other) const;

private:
    /// A band has its own reference count, because shared_ptr::use_count() does not order a write after another
    /// thread's last read.
    class Band {
    public:
        explicit Band(std::size_t length);
        Band(std::shared_ptr<Cell[]> cells, std::size_t length);
        Band(const Band& other) noexcept;
        Band(Band&& other) noexcept : m_block(std::exchange(other.m_block, nullptr)) {}
        Band& operator=(Band other) noexcept;
        ~Band();

        const Cell* cells() const { return m_block->cells.get(); }
        Cell* ownCells()
        {
            if (m_block->owners.load(std::memory_order_acquire) != 1)
                detach();
            return m_block->cells.get();
        }

    private:
        struct Block {
            std::shared_ptr<Cell[]> cells; ///< May point into a block that several bands share.
            std::size_t length;
            std::atomic<int> owners;
        };
        void detach();

        Block* m_block;
    };

    explicit Grid(GridSize size);
    std::size_t offsetOf(int row) const
    {
        return static_cast<std::size_t>(row & ((1 << m_bandShift) - 1)) * static_cast<std::size_t>(m_size.width);
    }
    std::size_t bandLength() const;
    std::size_t bandCount() const;

    GridSize m_size;
    int m_bandShift = 0; ///< A band holds 1 << m_bandShift rows.
    std::vector<Band> m_bands;
};

/// How often each symbol occurs.
using SymbolCounts = std::array<std::int64_t, 256>;
SymbolCounts countSymbols(const Grid& grid);

} // namespace gridwright
