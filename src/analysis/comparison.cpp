#include "analysis/comparison.h"

#include <chrono>

namespace gridwright {

std::vector<Trial> compareAlgorithms(const Board& board, SolveOptions options, const Control& control)
{
    const std::vector<std::string> names = algorithmNames();
    std::vector<Trial> trials;
    for (const std::string& name : names) {
        if (!control.proceed(static_cast<double>(trials.size()) / static_cast<double>(names.size())))
            break;
        options.algorithm = name;
        const auto began = std::chrono::steady_clock::now();
        const auto solution = solve(board, options, {control.stop});
        const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - began;
        if (solution)
            trials.push_back({name,
                              {},
                              solution->verdict,
                              solution->route.steps(),
                              solution->cost,
                              solution->visited,
                              spent.count()});
        else
            trials.push_back({name, solution.error()});
    }
    return trials;
}

} // namespace gridwright
