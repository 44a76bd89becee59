#include "core/search/kernels/jump_stops.h"

#include "core/base/processor.h"
#include "core/search/kernels/transpose_bits.h"

namespace gridwright {

namespace {

/// Returns a cell's line and its place in that line, among the lines that run in that Direction.
std::pair<int, int> lineAndPlaceOf(Position at, int direction)
{
    return direction % 2 == 1 ? std::pair(at.row, at.column) : std::pair(at.column, at.row);
}

} // namespace

void JumpStops::Lines::set(int index, int place, bool value) const
{
    std::uint64_t& word = line(index)[(place + 1) >> 6];
    const int bit = (place + 1) & 63;
    word = (word & ~(std::uint64_t{1} << bit)) | std::uint64_t{value} << bit;
}

void JumpStops::Lines::transposeInto(const Lines& columns) const
{
    std::array<std::uint64_t, 64> block{};
    for (std::size_t down = 0; down < columns.m_words; ++down) {
        for (std::size_t across = 0; across < m_words; ++across) {
            for (std::size_t index = 0; index < 64; ++index)
                block[index] = line(-1)[(down * 64 + index) * m_words + across];
            transposeBits(block);
            for (std::size_t index = 0; index < 64; ++index)
                columns.line(-1)[(across * 64 + index) * columns.m_words + down] = block[index];
        }
    }
}

template <Direction Towards>
void JumpStops::Lines::findStops(const Lines& stops, bool cutCorners) const
{
    static constexpr bool isForwards = Towards == Direction::Right || Towards == Direction::Down;
    withBestInstructions([cutCorners, open = line(0), found = stops.line(0), words = m_words, count = m_count] {
        // The bit that a shift brings in from the next line lies outside the grid, where a jump stops anyway.
        const auto forcedNeighbours = [cutCorners](const std::uint64_t* side) {
            const std::uint64_t lower = *side << 1 | side[-1] >> 63;
            const std::uint64_t higher = *side >> 1 | side[1] << 63;
            // A new direction opens where a wall beside the line ends. The stop is beside the wall's last cell if
            // corners may be cut, and otherwise one cell later.
            return cutCorners ? ~*side & (isForwards ? higher : lower) : *side & ~(isForwards ? lower : higher);
        };
        for (std::size_t word = 0; word < words * count; ++word)
            found[word] = ~open[word] | forcedNeighbours(open + word - words) | forcedNeighbours(open + word + words);
    });
}

JumpStops::JumpStops(const CellMask& open, bool cutCorners) : m_bits(5 * Lines::wordsFor(open.size()))
{
    const auto [width, height] = open.size();
    const std::size_t words = Lines::wordsFor(open.size());
    m_open = {height, width, &m_bits[4 * words]};
    m_stops = {{{width, height, &m_bits[0]},
                {height, width, &m_bits[words]},
                {width, height, &m_bits[2 * words]},
                {height, width, &m_bits[3 * words]}}};
    for (int row = 0; row < open.size().height; ++row) {
        std::uint64_t* word = m_open.line(row);
        for (const std::uint64_t cells : open.row(row)) {
            *word |= cells << 1;
            *++word |= cells >> 63;
        }
    }
    // The transposed grid temporarily uses the memory of the stops to the right, which are computed last.
    const Lines columns(width, height, &m_bits[words]);
    withBestInstructions([&] { m_open.transposeInto(columns); });
    columns.findStops<Direction::Up>(m_stops[0], cutCorners);
    columns.findStops<Direction::Down>(m_stops[2], cutCorners);
    m_open.findStops<Direction::Left>(m_stops[3], cutCorners);
    m_open.findStops<Direction::Right>(m_stops[1], cutCorners);
}

std::uint8_t JumpStops::addStop(Position at)
{
    int before = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const auto [line, place] = lineAndPlaceOf(at, direction);
        before |= int{m_stops[direction].has(line, place)} << direction;
        m_stops[direction].set(line, place, true);
    }
    return static_cast<std::uint8_t>(before);
}

void JumpStops::restoreStop(Position at, std::uint8_t before)
{
    for (int direction = 0; direction < 4; ++direction) {
        const auto [line, place] = lineAndPlaceOf(at, direction);
        m_stops[direction].set(line, place, (before >> direction & 1) != 0);
    }
}

} // namespace gridwright
