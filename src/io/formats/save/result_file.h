#pragma once

#include "io/formats/save/result.h"

#include <variant>

namespace gridwright {

/// Where a job's result is to be written.
struct ResultPlace {
    FilePath path;
    /// It is the file that the grid was read from. The source must then have been read with `keepForSaving`.
    bool isSourceFile = false;
};

/// Writes a result as the file's name asks. In the grid's own file, the result takes the grid's place and all else
/// stays.
class ResultFile {
public:
    /// Refuses a name that asks for another kind of file, and a file of which something would be lost.
    static Expected<ResultFile, FormatIssue> plan(const ResultPlace& place, ResultStyle style, const Board& board,
                                                  const Source& source);

    using Error = std::variant<JobError, FormatIssue>;
    /// Returns all bytes of the file, for an outcome whose answer is yes. Move the board in if it is no longer needed.
    Expected<ByteSource, Error> content(Board board, const Source& source,
                                        const std::shared_ptr<const Outcome>& outcome, const Control& control) const;

private:
    ResultStyle m_style;
    bool m_isSourceFile = false;
};

} // namespace gridwright
