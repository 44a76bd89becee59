#include "formats/symbol_table.h"

#include "base/processor.h"
#include "formats/characters.h"
#include "grid/grid_limits.h"

namespace gridwright {

namespace {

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
    if (const std::optional<Cell> known = find(plain))
        return m_lastFound = *known;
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

// Nearly every stretch of a large grid holds only its two or three commonest symbols. Comparing with those is a loop
// that compilers turn into vector instructions, which looking each byte up in a table is not.
bool SymbolTable::countCommon(std::string_view piece, Cell* cells)
{
    const auto counts = withBestInstructions([piece, cells, bytes = m_commonBytes, values = m_commonCells] {
        const auto mask = [](bool holds) { return static_cast<std::uint8_t>(holds ? 0xFF : 0); };
        const std::string_view from = piece;
        Cell* const to = cells;
        const auto [byteA, byteB, byteC] = bytes;
        const auto [cellA, cellB, cellC] = values;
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
        return std::array<std::size_t, commonCount>{countA, countB, countC};
    });
    if (counts[0] + counts[1] + counts[2] != piece.size())
        return false;
    for (std::size_t place = 0; place < commonCount; ++place)
        m_tallies[m_commonCells[place]].count += static_cast<std::int64_t>(counts[place]);
    return true;
}

void SymbolTable::chooseCommon()
{
    std::vector<Cell> cells;
    for (std::size_t cell = 0; cell < m_tallies.size(); ++cell) {
        if (m_tallies[cell].text.size() == 1)
            cells.push_back(static_cast<Cell>(cell));
    }
    std::sort(cells.begin(), cells.end(), [&](Cell a, Cell b) { return m_tallies[a].count > m_tallies[b].count; });
    for (std::size_t place = 0; place < std::min(commonCount, cells.size()); ++place) {
        m_commonCells[place] = cells[place];
        m_commonBytes[place] = static_cast<unsigned char>(m_tallies[cells[place]].text[0]);
    }
}

void SymbolTable::countAscii(std::string_view text, Position at, Cell* cells)
{
    constexpr std::size_t pieceLength = 224; // Whole vectors, and a count that fits in a byte.
    constexpr std::size_t slowPiecesPerChoice = 64;
    for (std::size_t done = 0; done < text.size(); done += pieceLength) {
        const std::string_view piece = text.substr(done, pieceLength);
        if (countCommon(piece, cells + done))
            continue;
        for (std::size_t index = done; index < done + piece.size(); ++index)
            cells[index] = count({&text[index], 1}, {at.row, at.column + static_cast<int>(index)});
        if (m_slowPieces++ % slowPiecesPerChoice == 0)
            chooseCommon();
    }
}

} // namespace gridwright
