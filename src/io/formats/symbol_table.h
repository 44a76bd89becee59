#pragma once

#include "core/grid/grid.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace gridwright {

/// The text of a cell for which the file has no value.
inline constexpr std::string_view missingText = "\uFFFD";

/// A symbol that a reader has found, and how often it occurs.
struct Tally {
    std::string text;
    std::int64_t count = 0;
    Position first; ///< Its first cell in reading order.
};

/// Gives each new symbol the next cell value, and counts the symbols. The cells must come in reading order.
class SymbolTable {
public:
    SymbolTable() { m_cellOfByte.fill(-1); }

    /// Counts the symbol and returns its cell value. If there are too many different symbols, this returns 0 and
    /// overflowed() becomes true.
    Cell count(std::string_view text, Position at, std::int64_t times = 1)
    {
        const int known = text.size() == 1 ? m_cellOfByte[static_cast<unsigned char>(text[0])] : -1;
        const Cell cell = known >= 0 ? static_cast<Cell>(known) : lookUp(text, at);
        m_tallies[cell].count += times;
        return cell;
    }

    /// Does the same as count() for each byte of an ASCII text that starts at `at`, but much faster.
    void countAscii(std::string_view text, Position at, Cell* cells);

    bool overflowed() const { return m_overflowed; }
    const std::vector<Tally>& tallies() const { return m_tallies; }
    std::optional<Cell> find(std::string_view text) const;

private:
    static constexpr std::size_t commonCount = 3;

    Cell lookUp(std::string_view text, Position at);
    /// Counts pieces of the text until one has an uncommon symbol. Returns the number of bytes that were counted.
    std::size_t countCommon(std::string_view text, Cell* cells);
    void chooseCommon();

    std::vector<Tally> m_tallies;
    std::array<std::int16_t, 256> m_cellOfByte;
    std::map<std::string, Cell, std::less<>> m_cellOfText;
    Cell m_lastFound = 0;
    bool m_overflowed = false;

    /// The most common one-byte symbols so far. An unused slot holds a byte that is not ASCII.
    std::array<unsigned char, commonCount> m_commonBytes{0xFF, 0xFF, 0xFF};
    std::array<Cell, commonCount> m_commonCells{};
    std::size_t m_slowPieces = 0;
};

} // namespace gridwright
