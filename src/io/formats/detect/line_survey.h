#pragma once

#include "io/formats/detect/line_kinds.h"
#include "io/formats/text_file.h"

namespace gridwright {

/// Knows the kind and the width of each line of a file. Lines are given by their indexes. The file must outlive the
/// survey.
class LineSurvey {
public:
    explicit LineSurvey(const TextFile& file);

    /// A line of only these characters is a row, even if it reads as a word. It must be as wide as a line beside it,
    /// unless it is the only line.
    void takeAsRows(std::string_view characters);

    void takeAsQueries(LineRange lines);

    const TextFile& file() const { return m_file; }
    /// The line without blanks at either end.
    std::string_view content(int line) const { return m_contents[line]; }
    std::ptrdiff_t indentLength(int line) const { return content(line).data() - m_file.lines[line].data(); }
    /// False for a line outside the file.
    bool is(int line, LineKind kind) const { return line >= 0 && line < m_file.lineCount() && m_kinds[line] == kind; }
    /// The number of symbols in the line, including its indent but not its trailing blanks.
    std::size_t width(int line) const;

    /// Whether both lines are walls of the same width, with at least one line between them.
    bool isBetweenWalls(int first, int last) const;
    /// Returns the first line from `line` on, in the direction of `step`, that is not blank. It may be outside the
    /// file.
    int skipBlanks(int line, int step) const;

private:
    void findRowsOfSeparators();

    const TextFile& m_file;
    std::vector<std::string_view> m_contents;
    std::vector<LineKind> m_kinds;
    mutable std::vector<std::size_t> m_widths; ///< A cache, in which 0 means not measured yet.
};

} // namespace gridwright
