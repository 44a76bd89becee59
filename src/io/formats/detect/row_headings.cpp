#include "core/grid/grid_limits.h"
#include "io/formats/codecs/values.h"
#include "io/formats/detect/row_model.h"
#include "io/formats/detect/sampling.h"

// The members of RowModel that recognise headings: lines above the grid that give its size or name its columns.

namespace gridwright {

/// If the line gives a size that fits the rows below it, returns those rows. Other lines of numbers may stand between
/// the size and the rows.
std::optional<LineRange> RowModel::rowsHeadedBy(int line, LineRange run) const
{
    const auto mayHoldNumbers = [this](int other) {
        constexpr std::size_t longest = 48;
        const std::string_view text = m_survey->content(other);
        return !text.empty() && text.size() <= longest && (isDigit(text[0]) || isOneOf(text[0], "(\""));
    };
    const auto isHeaderLine = [&](int other) {
        const HeaderLine header = headerOfLine(mayHoldNumbers(other) ? m_survey->content(other) : "");
        return !header.numbers.empty() && (!header.symbols.empty() || widthOf(other) != m_width);
    };
    if (!mayHoldNumbers(line))
        return std::nullopt;
    SizeHeader header{headerOfLine(m_survey->content(line)).numbers};
    const bool mayBeAsWide = line == run.first && header.numbers.size() == 2;
    if ((!mayBeAsWide && !isHeaderLine(line)) || header.numbers.front().starts_with('0'))
        return std::nullopt;
    header.numbers.resize(std::min<std::size_t>(header.numbers.size(), 2));

    // Where the wall is a digit and the floor is spaces, a row may look like numbers.
    const auto isNoRow = [&](int other) {
        return isHeaderLine(other) && (!m_floorIsSpaces || m_hasVariedNumbers || knownShareOf(other) < 1);
    };
    int top = line + 1;
    while (top < run.last && top - line < mostHeadingLines && isHeaderLine(top))
        ++top;
    int below = top;
    const auto [least, most] =
        std::minmax({header.size(SizeOrder::WidthFirst).width, header.size(SizeOrder::WidthFirst).height});
    while (below <= run.last && below - top <= std::min(most, limits::gridSide) && !isNoRow(below))
        ++below;
    for (int first = top; first > line && (first == top || !isNoRow(first)); --first) {
        if (below - first >= (isHeaderLine(line) ? 1 : 2) && header.fitTo({m_width, below - first}))
            return LineRange{first, below - 1};
    }
    // The size may also count blank rows and columns.
    const bool mayFit = m_floorIsSpaces && isHeaderLine(line) && header.numbers.size() == 2 &&
                        (line == run.first || isNoRow(line)) && most >= std::max(m_width, below - top) &&
                        least >= std::min(m_width, below - top);
    while (top > line + 1 && !isNoRow(top - 1))
        --top;
    return mayFit ? std::optional(LineRange{top, top - 1}) : std::nullopt;
}

void RowModel::findHeadings(LineRange run)
{
    // In a long run it is enough to look at the top and near the seed to tell where the grid ends.
    constexpr int near = 100;
    for (int line = run.first; line < std::min(run.last, m_seed + near); ++line) {
        if (line >= run.first + mostHeadingLines)
            line = std::max(line, m_seed - near);
        const std::optional<LineRange> rows = rowsHeadedBy(line, run);
        if (!rows)
            continue;
        for (; line < rows->first; ++line)
            m_headings.insert(line);
        m_counted[rows->last] = rows->first;
        line = rows->last;
    }
}

/// A data frame or a spreadsheet names its columns 0, 1, 2 or A, B, C, or with words.
bool RowModel::countsColumns(int line) const
{
    if (m_split.separator == 0 || line >= m_seed)
        return false;
    std::vector<std::string> names;
    FieldReader reader(m_survey->file().lines[line], m_split.separator);
    for (std::size_t column = 0; !reader.atEnd() && column < sampledCells; ++column) {
        if (const std::string_view field = reader.next(); !isEmptyField(field))
            names.push_back(valueOfField(field).value_or(std::string(field)));
    }
    const auto follows = [](const std::string& a, const std::string& b) {
        const std::size_t digits = a.find_first_of("0123456789");
        if (digits == std::string::npos)
            return symbolCount(a) > 1 || symbolCount(b) > 1 ? !containsDigit(b) : a[0] + 1 == b[0];
        return b == a.substr(0, digits) + std::to_string(valueOfDigits(std::string_view(a).substr(digits)) + 1LL);
    };
    if (names.size() < 3 || std::set(names.begin(), names.end()).size() < names.size() ||
        std::ranges::adjacent_find(names, std::not_fn(follows)) != names.end())
        return false;
    const auto isKnown = [&](const std::string& name) {
        return m_linesWith.contains(name) && m_linesWith.at(name) > (m_learned.contains(line) ? 1 : 0);
    };
    const bool lacksCorner = names.size() + 1 == keysOf(m_seed).size();
    const int others =
        static_cast<int>(m_linesWith.size()) - static_cast<int>(std::ranges::count_if(names, std::not_fn(isKnown)));
    // A row of heights may also be a, b, c.
    if (symbolCount(names[0]) == 1 && !isDigit(names[0][0]) && (m_lettersAreCells || holdsSpacedLetters()))
        return lacksCorner;
    // A real row of costs may also begin with 1, 2, 3, so digits need more evidence.
    return !isDigit(names[0][0]) || lacksCorner ||
           (names.size() > 3 && others <= 3 && !std::ranges::all_of(names, isKnown));
}

} // namespace gridwright
