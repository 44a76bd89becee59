#include "io/formats/symbol_table.h"

#include "core/base/processor.h"
#include "core/grid/grid_limits.h"
#include "io/formats/characters.h"

namespace gridwright {

namespace {

// This is a multiple of the vector size, and a count up to it fits in a byte.
constexpr std::size_t pieceLength = 224;

bool isControl(std::string_view text)
{
    return text.empty() || static_cast<unsigned char>(text[0]) < ' ' || text[0] == '\x7F';
}

} // namespace

std::optional<Cell> SymbolTable::find(std::string_view text) const
{
    const auto known = m_cellOfText.find(text);
    return known == m_cellOfText.end() ? std::nullopt : std::optional(known->second);
}

Cell SymbolTable::lookUp(std::string_view text, Position at)
{
    if (!m_tallies.empty() && m_tallies[m_lastFound].text == text)
        return m_lastFound;
    const std::string_view plain = isControl(text) ? missingText : plainSymbol(text);
    if (const std::optional<Cell> known = find(plain)) {
        m_lastFound = *known;
        return *known;
    }
    if (m_tallies.size() == limits::symbols) {
        m_overflowed = true;
        return 0;
    }
    const auto cell = static_cast<Cell>(m_tallies.size());
    m_tallies.push_back({std::string(plain), 0, at});
    m_cellOfText.emplace(plain, cell);
    if (plain.size() == 1)
        m_cellOfByte[static_cast<unsigned char>(plain[0])] = cell;
    return cell;
}

// Nearly every piece of a large grid holds only its two or three most common symbols. Compilers can vectorise a loop
// that compares each byte with those, but not a loop that looks each byte up in a table.
std::size_t SymbolTable::countCommon(std::string_view text, Cell* cells)
{
    const auto totals = withBestInstructions([&] {
        const auto mask = [](bool holds) { return static_cast<std::uint8_t>(holds ? 0xFF : 0); };
        const auto [byteA, byteB, byteC] = m_commonBytes;
        const auto [cellA, cellB, cellC] = m_commonCells;
        std::array<std::size_t, commonCount> sums{};
        for (std::size_t done = 0; done < text.size(); done += pieceLength) {
            const std::string_view from = text.substr(done, pieceLength);
            Cell* const to = cells + done;
            std::uint8_t countA = 0;
            std::uint8_t countB = 0;
            std::uint8_t countC = 0;
            for (std::size_t index = 0; index < from.size(); ++index) {
                const auto byte = static_cast<unsigned char>(from[index]);
                const std::uint8_t isA = mask(byte == byteA);
                const std::uint8_t isB = mask(byte == byteB);
                const std::uint8_t isC = mask(byte == byteC);
                to[index] = static_cast<Cell>((isA & cellA) | (isB & cellB) | (isC & cellC));
                countA = static_cast<std::uint8_t>(countA - isA);
                countB = static_cast<std::uint8_t>(countB - isB);
                countC = static_cast<std::uint8_t>(countC - isC);
            }
            if (std::size_t{countA} + countB + countC != from.size())
                break;
            sums = {sums[0] + countA, sums[1] + countB, sums[2] + countC};
        }
        return sums;
    });
    for (std::size_t slot = 0; slot < commonCount; ++slot) {
        if (totals[slot] > 0)
            m_tallies[m_commonCells[slot]].count += static_cast<std::int64_t>(totals[slot]);
    }
    return totals[0] + totals[1] + totals[2];
}

void SymbolTable::chooseCommon()
{
    std::vector<Cell> cells;
    for (std::size_t cell = 0; cell < m_tallies.size(); ++cell) {
        if (m_tallies[cell].text.size() == 1)
            cells.push_back(static_cast<Cell>(cell));
    }
    std::sort(cells.begin(), cells.end(), [&](Cell a, Cell b) { return m_tallies[a].count > m_tallies[b].count; });
    for (std::size_t slot = 0; slot < std::min(commonCount, cells.size()); ++slot) {
        m_commonCells[slot] = cells[slot];
        m_commonBytes[slot] = static_cast<unsigned char>(m_tallies[cells[slot]].text[0]);
    }
}

void SymbolTable::countAscii(std::string_view text, Position at, Cell* cells)
{
    constexpr std::size_t slowPiecesPerChoice = 64;
    std::size_t done = countCommon(text, cells);
    while (done < text.size()) {
        for (const std::size_t end = std::min(done + pieceLength, text.size()); done < end; ++done)
            cells[done] = count({&text[done], 1}, {at.row, at.column + static_cast<int>(done)});
        if (m_slowPieces % slowPiecesPerChoice == 0)
            chooseCommon();
        ++m_slowPieces;
        done += countCommon(text.substr(done), cells + done);
    }
}

} // namespace gridwright
