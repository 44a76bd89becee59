#include "core/analysis/comparison.h"

#include "core/analysis/jobs/solving.h"

#include <chrono>

namespace gridwright {

std::vector<Trial> compareAlgorithms(const Puzzle& puzzle, const Control& control)
{
    const Movement movement(puzzle, {control.stop});
    const std::vector<std::string> names = algorithmNames();
    std::vector<Trial> trials;
    for (const std::string& name : names) {
        if (!control.proceed(static_cast<double>(trials.size()) / static_cast<double>(names.size())))
            break;
        const auto began = std::chrono::steady_clock::now();
        auto solution = Solver(movement, name).solvePuzzle({control.stop});
        const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - began;
        const std::int64_t steps =
            solution ? stepsAsCounted(std::exchange(solution->route, {}), puzzle.board.tiling) : 0;
        trials.push_back({name, std::move(solution), steps, spent.count()});
    }
    return trials;
}

} // namespace gridwright
