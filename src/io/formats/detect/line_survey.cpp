#include "io/formats/detect/line_survey.h"

namespace gridwright {

LineSurvey::LineSurvey(const TextFile& file) : m_file(file), m_widths(file.lines.size())
{
    for (const std::string_view line : file.lines) {
        m_contents.push_back(trimmed(line));
        m_kinds.push_back(kindOfLine(m_contents.back()));
    }
    // Between rows of its own width, a fence of tildes is a row.
    for (int line = 0; line < file.lineCount(); ++line) {
        if (content(line) == "~~~" && is(line - 1, LineKind::Row) && is(line + 1, LineKind::Row) &&
            width(line - 1) == width(line) && width(line + 1) == width(line))
            m_kinds[line] = LineKind::Row;
    }
    findRowsOfSeparators();
}

// A spreadsheet writes an empty row as separators only, which is shorter than any row with values. A line of separators
// that is as long as the rows beside it is therefore a row of cells.
void LineSurvey::findRowsOfSeparators()
{
    for (int first = 0; first < m_file.lineCount(); ++first) {
        const int after = pastBlanks(first, 1);
        std::size_t rowWidth = 0;
        if (after > first && is(first - 1, LineKind::Row))
            rowWidth = width(first - 1);
        if (after > first && is(after, LineKind::Row))
            rowWidth = std::max(rowWidth, width(after));
        for (int line = first; line < after && rowWidth > 0; ++line) {
            if (!content(line).empty() && m_file.widthOf(m_file.lines[line]) >= rowWidth)
                m_kinds[line] = LineKind::Row;
        }
        first = after;
    }
}

std::size_t LineSurvey::width(int line) const
{
    if (m_widths[line] == 0 && !content(line).empty())
        m_widths[line] = m_file.widthOf(spanning(m_file.lines[line], content(line)));
    return m_widths[line];
}

bool LineSurvey::isBetweenWalls(int first, int last) const
{
    return last - first >= 2 && width(first) == width(last) && indentLength(first) == indentLength(last) &&
           isSolid(content(first)) && isSolid(content(last));
}

int LineSurvey::pastBlanks(int line, int step) const
{
    while (is(line, LineKind::Blank))
        line += step;
    return line;
}

} // namespace gridwright
