#include "io/formats/detect/line_survey.h"

namespace gridwright {

LineSurvey::LineSurvey(const TextFile& file) : m_file(file), m_widths(file.lines.size())
{
    for (const std::string_view line : file.lines) {
        m_contents.push_back(trimmed(line));
        m_kinds.push_back(kindOfLine(m_contents.back()));
    }
    // Between rows of its own width, a fence of tildes or quotes is a row.
    for (int line = 0; line < file.lineCount(); ++line) {
        if (is(line, LineKind::Fence) && !content(line).starts_with("```") && is(line - 1, LineKind::Row) &&
            is(line + 1, LineKind::Row) && width(line - 1) == width(line) && width(line + 1) == width(line))
            m_kinds[line] = LineKind::Row;
    }
    findRowsOfSeparators();
}

// A spreadsheet writes an empty row as separators only. Such a line is shorter than the rows with values, and those
// have the same separator. Any other line of separators beside the rows is a row of cells.
void LineSurvey::findRowsOfSeparators()
{
    for (int first = 0; first < m_file.lineCount(); ++first) {
        const int after = skipBlanks(first, 1);
        if (after == first)
            continue;
        std::vector<int> rowsBeside{first - 1, after};
        std::erase_if(rowsBeside, [this](int line) { return !is(line, LineKind::Row); });
        for (int line = first; line < after; ++line) {
            if (content(line).empty() || rowsBeside.empty())
                continue;
            const auto isNoWider = [&](int row) { return width(row) <= m_file.widthOf(m_file.lines[line]); };
            const auto lacksSeparator = [&](int row) {
                return content(row).find(content(line).front()) == std::string_view::npos;
            };
            const bool liesBetweenRows = after == first + 1 && rowsBeside.size() == 2;
            if (std::ranges::all_of(rowsBeside, isNoWider) ||
                (liesBetweenRows && std::ranges::all_of(rowsBeside, lacksSeparator)))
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

void LineSurvey::takeAsRows(std::string_view characters)
{
    const int count = m_file.lineCount();
    for (int line = 0; line < count; ++line) {
        if (!is(line, LineKind::Words) || content(line).find_first_not_of(characters) != std::string_view::npos)
            continue;
        const bool isAlone = skipBlanks(line - 1, -1) < 0 && skipBlanks(line + 1, 1) >= count;
        if (isAlone || (line > 0 && width(line - 1) == width(line)) ||
            (line + 1 < count && width(line + 1) == width(line)))
            m_kinds[line] = LineKind::Row;
    }
}

void LineSurvey::takeAsQueries(LineRange lines)
{
    for (int line = lines.first; line <= lines.last; ++line) {
        if (!is(line, LineKind::Blank))
            m_kinds[line] = LineKind::Query;
    }
}

bool LineSurvey::isBetweenWalls(int first, int last) const
{
    return last - first >= 2 && width(first) == width(last) && indentLength(first) == indentLength(last) &&
           isSolid(content(first)) && isSolid(content(last));
}

int LineSurvey::skipBlanks(int line, int step) const
{
    while (is(line, LineKind::Blank))
        line += step;
    return line;
}

} // namespace gridwright
