// Breadth-first search for a rule that allows a step by the symbols of its two cells, as heights do.
//
// It keeps one byte for each cell. That byte holds the cell's symbol until the cell is found, and then the direction in
// which it was entered. The table allows no step into such a byte, so one look-up answers three questions: is the cell
// a wall, was it found before, and does the rule allow the step? The answer is added to the length of the next wave,
// so the processor has no branch to guess.
//
//     0: the border     1 to 251: a symbol, plus 1     252 to 255: found, by a move up, right, down or left

#include "core/rules/move_rule.h"
#include "core/search/kernels/kernels.h"
#include "core/search/kernels/padded_grid.h"

#include <numeric>

namespace gridwright {

Attempt searchByStepTable(const Search& search)
{
    constexpr int firstFound = 252;
    const Legend& legend = search.board().legend;
    const std::vector<Movement::ActiveRule>& rules = search.movement().moveRules();
    const StepTable* const steps = rules.size() == 1 ? rules.front().moves->stepTable() : nullptr;
    if (!steps || legend.size() >= firstFound)
        return std::nullopt;

    std::vector<std::array<std::uint8_t, 256>> allows(256);
    for (int from = 0; from < legend.size(); ++from) {
        for (int to = 0; to < legend.size(); ++to)
            allows[from + 1][to + 1] = (*steps)[from][to] && !isBlocking(legend.role(static_cast<Cell>(to))) ? 1 : 0;
    }
    std::array<std::uint8_t, 256> codes{};
    std::iota(codes.begin(), codes.end(), std::uint8_t{1});
    const PaddedGrid grid(search);
    ZeroedArray<std::uint8_t> array = grid.mapped(codes);
    std::uint8_t* const cells = array.data();
    const std::array<PaddedGrid::Index, 4> offsets = grid.steps();

    struct Found {
        PaddedGrid::Index index;
        std::uint32_t symbol;
    };
    const PaddedGrid::Index start = grid.indexOf(search.start());
    std::vector<Found> wave{{start, std::exchange(cells[start], firstFound)}};
    std::vector<Found> next;
    WaveProgress progress(search);
    for (std::size_t length = 1; length > 0 && progress.add(length); wave.swap(next)) {
        next.resize(std::max(next.size(), 4 * length + 1));
        Found* last = next.data();
        for (const Found from : std::span(wave).first(length)) {
            if (grid.isEnd(from.index)) {
                Route route{search.start()};
                for (PaddedGrid::Index at = from.index; at != start; at -= offsets[cells[at] - firstFound])
                    route.moves.push_back(static_cast<Direction>(cells[at] - firstFound));
                std::ranges::reverse(route.moves);
                return Finding({std::move(route), grid.positionOf(from.index)});
            }
            const std::uint8_t* const allowed = allows[from.symbol].data();
#pragma GCC unroll 4
            for (unsigned move = 0; move < 4; ++move) {
                const PaddedGrid::Index to = from.index + offsets[move];
                const unsigned symbol = cells[to];
                const unsigned isNew = allowed[symbol];
                cells[to] = static_cast<std::uint8_t>(symbol + isNew * (firstFound + move - symbol));
                *last = {to, symbol};
                last += isNew;
            }
        }
        length = last - next.data();
    }
    return Finding();
}

} // namespace gridwright
