#pragma once

#include "core/grid/direction.h"
#include "core/grid/lattice_plan.h"
#include "core/grid/plane.h"

namespace gridwright {

/// Rows of which every second one is shifted to the right by half a cell, or columns that are shifted down.
class StaggeredLines {
public:
    explicit StaggeredLines(Stagger stagger)
        : m_areColumns(stagger == Stagger::OddColumns || stagger == Stagger::EvenColumns),
          m_shiftedParity(stagger == Stagger::OddRows || stagger == Stagger::OddColumns ? 1 : 0)
    {
    }

    bool areColumns() const { return m_areColumns; }

    /// These convert to the coordinates of staggered rows, and back.
    Position inRows(Position at) const { return m_areColumns ? Position{at.column, at.row} : at; }
    Point inRows(Point point) const { return m_areColumns ? Point{point.y, point.x} : point; }

    /// It is 1 for a shifted line, and otherwise 0.
    int shiftOf(int line) const { return (line & 1) == m_shiftedParity ? 1 : 0; }
    /// How far the cell lies along its line, in half cells.
    int halfColumnsOf(Position at) const { return 2 * inRows(at).column + shiftOf(inRows(at).row); }

    Position neighbour(Position at, Direction side) const
    {
        Position step = inRows(offsetOf(side));
        if (isDiagonal(side))
            step.column = shiftOf(inRows(at).row) - (step.column < 0 ? 1 : 0);
        return at + inRows(step);
    }

private:
    bool m_areColumns;
    int m_shiftedParity;
};

} // namespace gridwright
