#pragma once

#include "io/formats/detect/line_kinds.h"
#include "io/formats/text_file.h"

namespace gridwright {

/// The kind and the measures of each line of a file, by its index. The file must outlive it.
class LineSurvey {
public:
    explicit LineSurvey(const TextFile& file);

    /// A line of only these characters is a row, even if it reads as a word. It must be as wide as a line beside it,
    /// unless it is the only line.
    void takeAsRows(std::string_view characters);

    const TextFile& file() const { return m_file; }
    /// The line, trimmed.
    std::string_view content(int line) const { return m_contents[line]; }
    std::ptrdiff_t indentLength(int line) const { return content(line).data() - m_file.lines[line].data(); }
    /// False for a line outside the file.
    bool is(int line, LineKind kind) const { return line >= 0 && line < m_file.lineCount() && m_kinds[line] == kind; }
    /// In symbols, up to the end of the content.
    std::size_t width(int line) const;

    /// Whether both lines are walls of one width, with room for a row between them.
    bool isBetweenWalls(int first, int last) const;
    int skipBlanks(int line, int step) const;

private:
    void findRowsOfSeparators();

    const TextFile& m_file;
    std::vector<std::string_view> m_contents;
    std::vector<LineKind> m_kinds;
    mutable std::vector<std::size_t> m_widths; ///< 0 until it is needed.
};

} // namespace gridwright
