#include "io/formats/detect/row_model.h"

#include "io/formats/codecs/cell_words.h"
#include "io/formats/codecs/values.h"
#include "io/formats/detect/sampling.h"
#include "io/formats/legend/usual_symbols.h"

namespace gridwright {

namespace {

/// Whether the line has a digit, or two different letters next to each other.
bool holdsName(std::string_view line)
{
    const QString start = toQString(line.substr(0, 4 * sampledCells));
    const auto areLetters = [](QChar a, QChar b) { return a != b && a.isLetter() && b.isLetter(); };
    return containsDigit(line.substr(0, sampledCells)) || std::ranges::adjacent_find(start, areLetters) != start.end();
}

} // namespace

RowModel::RowModel(const LineSurvey& survey, LineRange run, Split split, Letters letters)
    : m_survey(&survey), m_split(split), m_lettersAreCells(letters == Letters::AreCells)
{
    std::vector<int> sample = sampledLines(survey, run);
    chooseWidth(sample);
    learnSymbols(sample);
    findHeadings(run);
    weighSplit(std::move(sample));
}

int RowModel::widthOf(int line) const
{
    if (m_split.separator == 0 || m_split.isInterleaved)
        return static_cast<int>(m_survey->width(line));
    if (isPackedRow(line))
        return m_width;
    if (m_split.hasBlankCells)
        return static_cast<int>(std::ranges::count(m_survey->file().lines[line], m_split.separator)) + 1;
    const auto [known, isNew] = m_widths.try_emplace(line);
    if (isNew)
        known->second = rowLength(m_survey->file().lines[line], m_split.separator);
    return known->second;
}

bool RowModel::isPackedRow(int line) const
{
    const std::string_view text = m_survey->content(line);
    return !m_split.hasBlankCells && m_width > 2 &&
           std::cmp_equal(m_survey->width(line) - m_survey->indentLength(line), m_width) && wordCount(text) == 1;
}

const std::vector<RowModel::Key>& RowModel::keysOf(int line) const
{
    std::vector<Key>& keys = m_keys[line];
    if (!keys.empty())
        return keys;
    std::string_view text = m_survey->content(line);
    if (m_split.separator == 0 || m_split.isInterleaved || isPackedRow(line)) {
        while (!text.empty() && keys.size() < sampledCells) {
            if (const std::string_view symbol = plainSymbol(takeSymbol(text)); symbol[0] != m_split.separator)
                keys.push_back(keyOfSymbol(symbol));
        }
        return keys;
    }
    const bool holdsWords = isRowOfCellWords(text) || isRowOfCellWords(m_survey->content(m_seed));
    for (FieldReader reader(text.substr(0, 32 * sampledCells), m_split.separator);
         !reader.atEnd() && keys.size() < sampledCells;) {
        const std::string_view field = reader.next();
        if (m_split.hasBlankCells && isEmptyField(field))
            keys.emplace_back(" ");
        else if (holdsWords && isCellName(field) && !valueOfField(field))
            keys.emplace_back(field);
        else if (!field.empty())
            keys.push_back(keyOfField(field));
    }
    return keys;
}

/// Chooses the width and the seed. It also removes header lines from the sample.
void RowModel::chooseWidth(std::vector<int>& sample)
{
    const auto holdsFewNumbers = [this](int line) {
        const std::size_t count = headerOfLine(m_survey->content(line)).numbers.size();
        return count == 1 || count == 2;
    };
    const auto body = std::ranges::find_if_not(sample, holdsFewNumbers);
    if (body != sample.end() && body - sample.begin() <= mostHeadingLines) {
        const bool lacksDigits = std::none_of(body, sample.end(), [this](int line) {
            return containsDigit(m_survey->content(line).substr(0, sampledCells));
        });
        const auto isHeaderLine = [&, width = widthOf(*body)](int line) {
            return lacksDigits || widthOf(line) != width;
        };
        sample.erase(std::remove_if(sample.begin(), body, isHeaderLine), body);
    }
    std::map<int, std::vector<int>> linesOfWidth;
    for (const int line : sample)
        linesOfWidth[widthOf(line)].push_back(line);
    // Many lines of one width count most. Very short lines count less, because titles and numbers are short too.
    static constexpr int fullWeightWidth = 8;
    const auto weightOf = [](const auto& entry) {
        return std::pair(std::ssize(entry.second) * std::ssize(entry.second) * std::min(entry.first, fullWeightWidth),
                         entry.first);
    };
    const auto& [width, lines] = *std::ranges::max_element(linesOfWidth, {}, weightOf);
    m_width = width;
    m_seed = lines[lines.size() / 2];
}

void RowModel::learnSymbols(const std::vector<int>& sample)
{
    const auto learn = [this](int line, const std::vector<Key>& keys) {
        m_learned.insert(line);
        m_linesWithNumbers += std::ranges::any_of(keys, isNumberKey) ? 1 : 0;
        for (const Key& key : keys)
            ++m_cellsWith[key];
        for (const Key& key : std::set<Key>(keys.begin(), keys.end()))
            ++m_linesWith[key];
    };
    std::vector<int> others;
    for (const int line : sample) {
        if (widthOf(line) == m_width)
            learn(line, keysOf(line));
        else
            others.push_back(line);
    }
    // Rows may have lost their trailing spaces, so a line of another width is learned too if it starts with a known
    // symbol. Underscores count as known among bars, because the two draw walls together.
    const auto isKnown = [this](const Key& key) {
        return m_linesWith.contains(key) || (key == "_" && m_linesWith.contains("|"));
    };
    for (const int line : others) {
        const std::vector<Key>& keys = keysOf(line);
        if (!keys.empty() && isKnown(keys.front()) && numbersOfLine(m_survey->content(line)).empty())
            learn(line, keys);
    }

    int numbers = 0;
    int kindsOfCells = 0;
    for (const auto& [key, cells] : m_cellsWith) {
        numbers += isNumberKey(key) ? 1 : 0;
        if (key == "." || key == "0")
            kindsOfCells += 2;
        else if (cells > 1)
            ++kindsOfCells;
    }
    constexpr int leastVariedNumbers = 5;
    m_hasVariedNumbers = numbers >= leastVariedNumbers;
    m_hasSpaces = m_cellsWith.contains(" ");
    m_floorIsSpaces =
        m_split.isInterleaved || m_split.hasBlankCells || (m_split.separator == 0 && (m_hasSpaces || kindsOfCells < 2));
}

double RowModel::knownShareOf(int line) const
{
    constexpr std::size_t mostRemembered = 64;
    if (m_keys.size() > mostRemembered)
        m_keys.clear();
    const int own = m_learned.contains(line) ? 1 : 0;
    const bool fits = widthOf(line) == m_width;
    const bool hasDigits = m_linesWithNumbers > own;
    std::vector<Key> keys = keysOf(line);
    if (m_floorIsSpaces)
        std::erase(keys, " ");
    const auto isUsual = [&](const Key& key) {
        const bool isMark = keys.size() <= 2 && !isNumberKey(key) &&
                            usualAsStart(key) + usualAsEnd(key) >= (m_floorIsSpaces ? Usual::possibleMark : 1);
        const bool isBit = hasDigits && (key == "0" || key == "1") && std::abs(widthOf(line) - m_width) == 1;
        const bool isWallOrDot = (key == "#" || key == ".") && m_floorIsSpaces && !holdsName(m_survey->content(line));
        if (isMark || isBit || isWallOrDot)
            return true;
        if (!fits || key.size() != 1)
            return false;
        const bool isLetterCell = m_lettersAreCells && QChar::isLetter(static_cast<char32_t>(key[0]));
        return isOneOf(key[0], "SE#.") || (hasDigits && isDigit(key[0])) || isLetterCell;
    };
    int shared = 0;
    int strange = 0;
    for (const Key& key : keys) {
        const auto lines = m_linesWith.find(key);
        const bool isShared =
            (lines != m_linesWith.end() && lines->second > own) || (m_hasVariedNumbers && isNumberKey(key));
        if (isShared && key != wordKey && key != runKey)
            ++shared;
        else if (!isUsual(key))
            ++strange;
    }
    constexpr int marks = 2;
    const bool mayFit = fits || (m_floorIsSpaces && !holdsName(m_survey->content(line)));
    return mayFit && shared > 0 && strange <= marks ? 1 : 1 - shareOf(strange, keys.size());
}

/// Whether the line has a usual mark for an end, and no other row has one for that end.
bool RowModel::holdsMissingMark(int line) const
{
    if (holdsName(m_survey->content(line)))
        return false;
    const std::vector<Key>& keys = keysOf(line);
    const int own = m_learned.contains(line) ? 1 : 0;
    for (const auto usualAsMark : {usualAsStart, usualAsEnd}) {
        const auto isMark = [usualAsMark](const Key& key) { return usualAsMark(key) >= Usual::certainMark; };
        int linesWithMark = 0;
        for (const auto& [key, lines] : m_linesWith)
            linesWithMark += isMark(key) ? lines : 0;
        if (std::ranges::count_if(keys, isMark) == 1 && linesWithMark <= own)
            return true;
    }
    return false;
}

/// A row of wall is an outer wall only in a grid that has walls at its sides too.
bool RowModel::seedHasSideWalls() const
{
    const std::vector<Key>& keys = keysOf(m_seed);
    return keys.empty() || std::max(usualAsFloor(keys.front()), usualAsFloor(keys.back())) < Usual::likelyFloor;
}

Evidence RowModel::weighLine(int line, int inner) const
{
    const std::string_view text = m_survey->content(line);
    if (text.empty())
        return {};
    const int width = widthOf(line);
    const int difference = std::abs(width - m_width);
    const double known = knownShareOf(line);
    const bool underlines = text.find_first_not_of(text[0]) == std::string_view::npos && isOneOf(text[0], "=-_~");
    const std::size_t numbers = numbersOfLine(text).size();

    Evidence evidence;
    if (difference == 0)
        evidence.add(Clues::sameWidth);
    else if (m_floorIsSpaces)
        evidence.add(Clues::otherWidth, Clues::otherWidthOnSpaces);
    else
        evidence.add(Clues::otherWidth,
                     std::min(Clues::otherWidthLeast + shareOf(difference, m_width), Clues::otherWidthMost));
    evidence.add(Clues::knownSymbols, known).add(Clues::strangeSymbols, 1 - known);
    if (known < 1) {
        const bool isBeyondWall =
            isSolid(m_survey->content(inner)) && (difference > 0 || holdsName(text) || seedHasSideWalls());
        evidence.add(Clues::beyondWall, isBeyondWall ? 1 - known : 0);
        evidence.addIf(difference == 0 && holdsMissingMark(line), Clues::missingMark);
    }
    evidence.addIf(m_survey->is(line, LineKind::Words) || (underlines && known == 0), Clues::words);
    const bool isShortRow =
        difference == 1 && known == 1 && !m_hasVariedNumbers && (numbers == 1 || m_split.separator != 0);
    const bool isRowOnSpaces = m_floorIsSpaces && known == 1;
    const bool differsFromRows = known == 0 || difference > 1 || (difference == 1 && numbers <= 2);
    evidence.addIf(numbers > 0 && differsFromRows && !isShortRow && !isRowOnSpaces, Clues::fewNumbers);
    const auto counted = m_counted.lower_bound(line);
    evidence.addIf(counted != m_counted.end() && counted->second <= line, Clues::counted);
    const std::string_view seed = m_survey->content(m_seed);
    const bool hasSideWalls = m_split.separator == 0 && text.front() == seed.front() && text.back() == seed.back() &&
                              usualAsFloor(seed.substr(0, 1)) == 0;
    evidence.addIf(difference == 0 && known < 1 && hasSideWalls, Clues::framed);
    return evidence.addIf(isHeading(line), Clues::heading);
}

Evidence RowModel::weighSymbols() const
{
    int cells = 0;
    int usual = 0;
    int different = 0;
    const bool lettersAreCells = m_lettersAreCells || holdsSpacedLetters();
    for (const auto& [key, count] : m_cellsWith) {
        if (key == " ")
            continue;
        const bool isUsual = usualAsWall(key) + usualAsFloor(key) > 0 || usualAsStart(key) + usualAsEnd(key) >= 1 ||
                             isNumberKey(key) || !isAscii(key) ||
                             (lettersAreCells && key.size() == 1 && QChar::isLetter(static_cast<char32_t>(key[0])));
        cells += count;
        usual += isUsual ? count : 0;
        ++different;
    }
    const std::string only = different == 1 ? m_cellsWith.rbegin()->first : "#";
    const bool isPlainSymbol =
        only == "#" || only == "." || isNumberKey(only) || !isAscii(only) || (m_hasSpaces && m_learned.size() > 1);
    // In a jumble, few cells hold a usual symbol, and the symbols hardly repeat.
    constexpr int mostCellsPerUsualSymbol = 3;
    constexpr int leastCellsPerSymbol = 3;
    const bool isJumble = usual * mostCellsPerUsualSymbol < cells && cells < leastCellsPerSymbol * different;
    return Evidence()
        .add(Clues::gridSymbols, shareOf(usual, cells))
        .addIf(!isPlainSymbol || isJumble, Clues::noPattern);
}

} // namespace gridwright
