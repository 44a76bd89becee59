#pragma once

#include "core/grid/grid.h"

#include <cstring>
#include <optional>
#include <string>
#include <string_view>

namespace gridwright {

/// Parses a text that consists of one finite number.
std::optional<double> numberOf(std::string_view text);
/// Returns the shortest text that parses to the same number.
std::string numberText(double number);

/// Stores a number for each cell, for a grid that has more different numbers than a legend can hold. Like a Grid, it is
/// cheap to copy, and a write copies one band.
class NumberPlane {
public:
    NumberPlane() = default;
    /// Sets every number to zero.
    explicit NumberPlane(GridSize size) : m_bytes({size.width * width, size.height}, 0) {}

    bool isEmpty() const { return m_bytes.rows() == 0; }
    GridSize size() const { return {m_bytes.columns() / width, m_bytes.rows()}; }

    double at(Position at) const
    {
        double number = 0;
        std::memcpy(&number, &m_bytes.row(at.row)[at.column * width], width);
        return number;
    }
    void set(Position at, double number)
    {
        std::memcpy(&m_bytes.writableRow(at.row)[at.column * width], &number, width);
        m_greatest = std::max(m_greatest, number);
    }
    /// An upper bound on the numbers. It does not fall when the greatest one is overwritten.
    double greatest() const { return m_greatest; }

    bool hasSameRow(const NumberPlane& other, int row) const { return m_bytes.hasSameRow(other.m_bytes, row); }
    bool operator==(const NumberPlane& other) const { return m_bytes == other.m_bytes; }

private:
    static constexpr int width = sizeof(double);

    Grid m_bytes;
    double m_greatest = 0;
};

} // namespace gridwright
