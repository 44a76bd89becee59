#pragma once

#include "io/formats/detect/hints.h"
#include "io/formats/detect/line_survey.h"

// The input of a programming contest often ends with queries. Each is a line with a start and an end. Their number may
// stand after the size, or on a line of its own.
//
//   3 5 2        the size, and the number of queries
//   0 0 0 1 0
//   1 1 0 1 0
//   0 0 0 0 0
//   0 0 2 0      from (0, 0) to (2, 0)
//   0 4 2 4

namespace gridwright {

struct Queries {
    LineRange lines; ///< This includes the line that counts them.
    int firstQuery = 0;
    std::optional<int> countingHeader; ///< The line of the size, if it counts the queries too.
};

/// Returns the queries, if only queries follow the rows of a grid.
std::optional<Queries> findQueries(const LineSurvey& survey);

/// Makes the first query the stated ends.
void takeEndsFromQueries(const LineSurvey& survey, const Queries& queries, Hints& hints);

} // namespace gridwright
