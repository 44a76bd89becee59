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
