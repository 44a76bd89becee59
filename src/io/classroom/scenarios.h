#pragma once

#include "core/search/solve.h"
#include "io/formats/reading.h"

#include <QByteArrayView>

namespace gridwright {

/// One problem of a Moving AI scenario file.
struct Scenario {
    int line = 0;
    Position start;
    Position end;
    double cost = 0;
    double rounding = 0; ///< How far the true cost may lie from `cost`, going by the digits that were written.
};

struct ScenarioError {
    enum class Kind {
        NoProblems,
        BadLine,
        OtherMap, ///< The line is for a map of `size`.
        OffTheMap,
    };

    Kind kind;
    int line = 0;
    GridSize size;
};

/// Reads the lines `bucket map width height x y x y cost` of a UTF-8 file, for a map of the given size.
Expected<std::vector<Scenario>, ScenarioError> readScenarios(QByteArrayView text, GridSize mapSize);

struct Mismatch {
    Scenario scenario;
    std::optional<double> found; ///< Empty if the search found no route.
};

struct ScenarioTally {
    std::int64_t matched = 0;
    std::int64_t skipped = 0; ///< The number of problems with a start or an end on a blocked cell.
    std::vector<Mismatch> mismatches;
    double meanMicroseconds = 0; ///< The mean time of one search.
};

/// Solves each problem with eight moves that cut no corner, and compares its cost with the file's. Published files
/// give a cost of 0 where there is no path.
Expected<ScenarioTally, JobError> runScenarios(const Reading& map, const std::vector<Scenario>& scenarios,
                                               const std::string& algorithm, const Control& control = {});

} // namespace gridwright
