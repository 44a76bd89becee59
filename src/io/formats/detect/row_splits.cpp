#include "io/formats/codecs/cell_words.h"
#include "io/formats/codecs/values.h"
#include "io/formats/detect/row_model.h"
#include "io/formats/detect/sampling.h"
#include "io/formats/legend/usual_symbols.h"

// Decides how lines are split into cells.

namespace gridwright {

namespace {

/// Whether the lines look like `000 00` or `1   11`. There the digit is the wall and the spaces are floor, so the
/// spaces do not separate numbers.
bool isOneDigitInRuns(const LineSurvey& survey, const std::vector<int>& sample)
{
    std::array<int, 2> digits{};
    std::array<int, 2> pairs{};
    int visible = 0;
    for (const int line : sample) {
        char last = ' ';
        for (const char byte : survey.content(line).substr(0, sampledCells)) {
            if (byte == '.' && isDigit(last))
                return false;
            visible += byte != ' ' ? 1 : 0;
            if (isOneOf(byte, "01")) {
                ++digits[byte - '0'];
                if (byte == last)
                    ++pairs[byte - '0'];
            }
            last = byte;
        }
    }
    const int digit = digits[1] > digits[0] ? 1 : 0;
    constexpr double leastShareOfWallDigit = 0.7;
    constexpr double mostShareOfOtherDigit = 0.125;
    constexpr double leastShareInPairs = 0.2;
    return shareOf(digits[digit], visible) >= leastShareOfWallDigit &&
           shareOf(digits[1 - digit], visible) <= mostShareOfOtherDigit &&
           shareOf(pairs[digit], digits[digit]) >= leastShareInPairs && pairs[digit] > 1;
}

/// Whether every second character is a space that separates the cells, as in `# S     #`.
bool isInterleaved(const LineSurvey& survey, LineRange run)
{
    const std::string_view top = survey.content(run.first);
    if (std::string_view rest = top;
        run.count() < 3 || top.size() < 5 || wallKindOf(takeSymbol(rest)) == WallKind::None)
        return false;
    bool hasSpaces = false;
    bool hasMarks = false;
    for (int line = run.first; line <= run.last; ++line) {
        std::string_view row = survey.content(line);
        if ((survey.indentLength(line) - survey.indentLength(run.first)) % 2 != 0)
            return false;
        for (bool isCell = true; !row.empty(); isCell = !isCell) {
            const std::string_view symbol = plainSymbol(takeSymbol(row));
            const bool isAllowed = isCell ? symbol != "0" && symbol != "," && symbol != ";" : symbol == " ";
            if (!isAllowed)
                return false;
            hasSpaces = hasSpaces || (isCell && symbol == " ");
            hasMarks = hasMarks || (isCell && symbol != " " && wallKindOf(symbol) == WallKind::None);
        }
    }
    // A few hashes among spaces may fall on even columns by chance, so a whole line of wall is needed.
    const auto isWall = [hasMarks](std::string_view row) {
        return wordCount(row) * 3 >= symbolCount(row) && wordCount(row) >= (hasMarks ? 2U : 4U);
    };
    return hasSpaces && isWall(top) && (hasMarks || isWall(survey.content(run.last)));
}

/// Whether the walls are bars and dashes or underscores. The spaces between them are then part of the drawing.
bool isDrawnWithLines(const LineSurvey& survey, LineRange lines)
{
    const std::string_view last = survey.content(lines.last);
    if (last.starts_with("|_") || lines.count() < 3)
        return last.starts_with("|_");
    const std::string_view above = survey.content(lines.last - 1);
    return last.find_first_not_of("-_ ") == std::string_view::npos && containsAnyOf(above, "|") &&
           !containsAnyOf(above, "-_");
}

/// Whether blank values are the floor, as in `#, ,S` and in a spreadsheet that has only its walls filled in. In a table
/// of 0 and 1 or of costs, a blank value is a mistake.
bool hasBlankFloor(const LineSurvey& survey, const std::vector<int>& sample, char separator)
{
    int fields = 0;
    int blanks = 0;
    std::map<std::string, int> counts;
    for (const int line : sample) {
        const std::string_view start = survey.file().lines[line].substr(0, 4 * sampledCells);
        FieldReader reader(start, separator);
        for (int left = rowLengthWithBlankCells(start, separator); left > 0; --left) {
            const std::string_view field = reader.next();
            ++fields;
            if (isEmptyField(field))
                ++blanks;
            else
                ++counts[keyOfField(field)];
        }
    }
    if (blanks == 0)
        return false;

    // In a text whose floor is drawn with the separator, each line has another number of them.
    std::map<std::ptrdiff_t, std::size_t> linesOfLength;
    std::size_t evenLines = 0;
    for (const int line : sample)
        evenLines = std::max(evenLines, ++linesOfLength[std::ranges::count(survey.file().lines[line], separator)]);
    int repeatedSymbols = 0;
    int otherNumbers = 0;
    for (const auto& [key, count] : counts) {
        repeatedSymbols += count > 1 && key != "." ? 1 : 0;
        otherNumbers += key != "0" && key != "1" && isNumberKey(key) ? count : 0;
    }
    // Two numbers may be the marks, or the size.
    if (sample.size() < 2 || evenLines * 4 < sample.size() * 3 || otherNumbers > 2)
        return false;
    if (counts.contains("0"))
        return !counts.contains("1") && shareOf(blanks, fields) >= Clues::leastBlankValuesBesideZero;
    // Dots are either the floor, in which a value or two may be missing, or a route that has covered most of the
    // blanks.
    const bool hasOtherFloor = repeatedSymbols > 1 || (counts.contains(".") && blanks <= 2);
    return !hasOtherFloor || shareOf(blanks, fields) >= Clues::leastBlankValues;
}

} // namespace

void RowModel::weighSplit(std::vector<int> sample)
{
    const bool isOneDigit = m_split == Split{' '} && isOneDigitInRuns(*m_survey, sample);
    std::erase_if(sample, [this](int line) { return line != m_seed && isHeading(line); });
    const std::size_t left =
        std::erase_if(sample, [this](int line) { return line != m_seed && weighLine(line, m_seed).total() < 0; });
    m_splitEvidence.add(Clues::linesLeft, Clues::linesLeftBySplit * shareOf(left, left + sample.size()));

    int even = 0;
    int apart = 0;
    int cells = 0;
    double bad = 0;
    for (const int line : sample) {
        const std::vector<Key>& keys = keysOf(line);
        even += widthOf(line) == m_width ? 1 : 0;
        apart += keys.size() > 1 ? 1 : 0;
        cells += static_cast<int>(keys.size());
        for (const Key& key : keys) {
            if (key == runKey)
                bad += 1;
            else if (key == wordKey)
                bad += Clues::noValuesPerWord;
        }
    }
    const double evenShare = shareOf(even, sample.size());
    m_splitEvidence.add(Clues::evenRows,
                        m_floorIsSpaces ? std::max(evenShare, Clues::evenRowsLeastOnSpaces) : evenShare);
    if (m_split.separator == 0)
        return;
    m_splitEvidence.add(Clues::valuesApart, shareOf(apart, sample.size()) *
                                                (m_split.isInterleaved ? Clues::valuesApartInterleaved : evenShare));
    // Two or three symbols that are far apart are more likely marks on a floor of spaces.
    const std::string_view seed = m_survey->content(m_seed);
    const bool isSparse =
        m_linesWithNumbers == 0 && m_width < 4 && std::cmp_greater_equal(seed.size(), 2 * m_width) && isAscii(seed);
    m_splitEvidence.add(Clues::noValues, shareOf(bad, cells));
    if (m_split == Split{' '} && !isRowOfCellWords(seed))
        m_splitEvidence.addIf(isOneDigit || isSparse || lacksFloor(), Clues::spacesAreFloor);
}

/// Whether the cells have no floor. A floor is a usual floor symbol, a number, or a second symbol that repeats.
bool RowModel::lacksFloor() const
{
    int repeating = 0;
    bool hasFloor = false;
    for (const auto& [key, count] : m_cellsWith) {
        repeating += count > 1 && key != runKey && key != wordKey ? 1 : 0;
        hasFloor = hasFloor || usualAsFloor(key) > 0 || (isNumberKey(key) && (count > 1 || m_cellsWith.size() > 2));
    }
    return !hasFloor && repeating < 2 && !holdsSpacedLetters() &&
           !std::ranges::all_of(m_cellsWith, isNumberKey, &decltype(m_cellsWith)::value_type::first);
}

/// Whether the rows look like a map of heights: several different letters, with one separator between them.
bool RowModel::holdsSpacedLetters() const
{
    const auto isLetter = [](const auto& entry) {
        return entry.first.size() == 1 && QChar::isLower(static_cast<char32_t>(entry.first[0]));
    };
    const std::size_t leastLetters = m_lettersAreCells ? 1 : 3;
    return m_learned.size() > 1 && std::cmp_equal(m_survey->content(m_seed).size(), 2 * m_width - 1) &&
           std::cmp_greater_equal(std::ranges::count_if(m_cellsWith, isLetter), leastLetters);
}

std::vector<RowModel> proposeSplits(const LineSurvey& survey, LineRange run, Letters letters)
{
    std::vector<RowModel> models{RowModel(survey, run, {}, letters)};
    const std::vector<int> sample = sampledLines(survey, run);
    const auto offer = [&](LineRange lines, Split split) {
        RowModel model(survey, lines, split, letters);
        if (model.width() < 2 || (split.separator == ' ' && isDrawnWithLines(survey, lines)))
            return;
        if (models.size() == 1)
            models.push_back(std::move(model));
        else if (model.splitEvidence().total() > models[1].splitEvidence().total())
            models[1] = std::move(model);
    };
    LineRange rows{survey.skipBlanks(run.first, 1), survey.skipBlanks(run.last, -1)};
    while (rows.first < rows.last && models[0].weighLine(rows.first, models[0].seed()).total() < 0)
        rows.first = survey.skipBlanks(rows.first + 1, 1);
    for (const char separator : {'\t', ';', ',', ' '}) {
        // Counting the fields of long lines is slow, so a separator is tried only if it fits the beginnings of the
        // lines.
        std::size_t fields = 0;
        std::size_t bytes = 0;
        std::size_t inRuns = 0;
        for (const int line : sample) {
            const std::string_view start = survey.content(line).substr(0, 2 * sampledCells);
            if (!isOneOf(separator, start))
                continue;
            for (FieldReader reader(start, separator); !reader.atEnd(); ++fields) {
                const std::string_view field = reader.next();
                const bool isCutOff = reader.atEnd() && start.size() < survey.content(line).size();
                bytes += field.size();
                inRuns += field.size() > 1 && !isCutOff && !isEmptyField(field) && keyOfField(field) == runKey
                              ? field.size()
                              : 0;
            }
        }
        constexpr std::size_t leastBytesPerByteInRuns = 3;
        constexpr std::size_t manyFields = 16;
        if (fields > 0 && (inRuns * leastBytesPerByteInRuns < bytes || (inRuns < bytes && fields < manyFields)))
            offer(run, {.separator = separator,
                        .hasBlankCells = separator != ' ' && hasBlankFloor(survey, sample, separator)});
        if (fields > 0 && separator == ' ' && isInterleaved(survey, rows))
            offer(rows, {.separator = separator, .isInterleaved = true});
    }
    if (models.size() == 2 && models[1].splitEvidence().total() > models[0].splitEvidence().total())
        std::swap(models[0], models[1]);
    return models;
}

} // namespace gridwright
