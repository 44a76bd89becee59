#include "formats/detect/row_model.h"

#include "formats/codecs/values.h"
#include "formats/legend/usual_symbols.h"

namespace gridwright {

namespace {

constexpr std::size_t cellsLookedAt = 64;
constexpr int mostHeadingLines = 5;
/// The keys of a field that is a word, and of one that looks like several cells.
constexpr std::string_view wordKey = "word";
constexpr std::string_view runKey = "run";

std::vector<int> sampledLines(const LineSurvey& survey, LineRange run)
{
    constexpr int most = 24;
    std::vector<int> sample;
    // An even stride would see only the rooms of a maze, or only its walls.
    for (int line = run.first; line <= run.last; line += (1 + run.count() / most) | 1) {
        if (const int filled = survey.pastBlanks(line, 1); filled <= run.last)
            sample.push_back(line = filled);
    }
    return sample;
}

std::string keyOfSymbol(std::string_view symbol)
{
    const WallKind kind = wallKindOf(symbol);
    return std::string(kind == WallKind::Line ? "|" : kind == WallKind::Block ? "█" : symbol);
}

std::string keyOfField(std::string_view field)
{
    const std::optional<std::string> value = valueOfField(field);
    const bool isPackedOnes = field.size() > 2 && field.find_first_not_of('1') == std::string_view::npos;
    if (value && !isPackedOnes && (field.size() == 1 || !isOneOf(field[0], ".+")))
        return keyOfSymbol(*value);
    const bool isWord = containsAnyOf(field, "/aeiouANR") && !containsAnyOf(field.substr(1), "#%@*+|.");
    return std::string(isWord ? wordKey : runKey);
}

bool isNumberKey(std::string_view key)
{
    return isDigit(key.back()) || key.ends_with("inf");
}

/// A digit, or two letters in a row.
bool holdsName(std::string_view line)
{
    const QString start = toQString(line.substr(0, 4 * cellsLookedAt));
    const auto areLetters = [](QChar a, QChar b) { return a != b && a.isLetter() && b.isLetter(); };
    return containsAnyOf(line.substr(0, cellsLookedAt), "0123456789") ||
           std::ranges::adjacent_find(start, areLetters) != start.end();
}

/// As in `000 00` and `1   11`, where the digit is a wall, and no row holds numbers.
bool isOneDigitInRuns(const LineSurvey& survey, const std::vector<int>& sample)
{
    std::array<int, 2> digits{};
    std::array<int, 2> pairs{};
    int visible = 0;
    for (const int line : sample) {
        char last = ' ';
        for (const char byte : survey.content(line).substr(0, cellsLookedAt)) {
            if (byte == '.' && isDigit(last))
                return false;
            visible += byte != ' ' ? 1 : 0;
            if (std::exchange(last, byte) == byte && isOneOf(byte, "01"))
                ++pairs[byte - '0'];
            if (isOneOf(byte, "01"))
                ++digits[byte - '0'];
        }
    }
    const int digit = digits[1] > digits[0] ? 1 : 0;
    return digits[digit] * 10 >= visible * 7 && digits[1 - digit] * 8 <= visible && pairs[digit] * 5 >= digits[digit] &&
           pairs[digit] > 1;
}

/// As in `# S     #` and `#,S, , ,#`.
bool isInterleavedBy(const LineSurvey& survey, LineRange run, char separator)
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
            if (isCell ? symbol == "0" || symbol == "," || symbol == ";" : symbol[0] != separator)
                return false;
            hasSpaces = hasSpaces || (isCell && symbol == " ");
            hasMarks = hasMarks || (isCell && symbol != " " && wallKindOf(symbol) == WallKind::None);
        }
    }
    // A few hashes on spaces may fall on even columns by chance.
    const auto isWall = [hasMarks](std::string_view row) {
        return wordCount(row) * 3 >= symbolCount(row) && wordCount(row) >= (hasMarks ? 2U : 4U);
    };
    return hasSpaces && isWall(top) && (hasMarks || isWall(survey.content(run.last)));
}

} // namespace

RowModel::RowModel(const LineSurvey& survey, LineRange run, Split split, bool lettersAreCells)
    : m_survey(&survey), m_split(split), m_lettersAreCells(lettersAreCells)
{
    std::vector<int> sample = sampledLines(survey, run);
    chooseWidth(sample);
    learnSymbols(sample);
    findHeadings(run);
    m_isOneDigitInRuns = split == Split{' '} && isOneDigitInRuns(survey, sample);
    std::erase_if(sample, [this](int line) { return line != m_seed && isHeading(line); });
    const std::size_t left =
        std::erase_if(sample, [this](int line) { return line != m_seed && weighLine(line, m_seed).total() < 0; });
    m_splitEvidence.add(Clues::linesLeft, 2 * shareOf(left, left + sample.size()));
    weighSplit(sample);
}

int RowModel::widthOf(int line) const
{
    if (m_split.separator == 0 || m_split.isInterleaved)
        return static_cast<int>(m_survey->width(line));
    const std::string_view text = m_survey->file().lines[line];
    return isPackedRow(line) ? m_width : rowLength(text, m_split.separator);
}

bool RowModel::isPackedRow(int line) const
{
    const std::string_view text = m_survey->content(line);
    return m_width > 2 && std::cmp_equal(m_survey->file().widthOf(text), m_width) && wordCount(text) == 1;
}

std::vector<RowModel::Key> RowModel::keysOf(int line) const
{
    std::vector<Key> keys;
    std::string_view text = m_survey->content(line);
    if (m_split.separator == 0 || m_split.isInterleaved || isPackedRow(line)) {
        while (!text.empty() && keys.size() < cellsLookedAt) {
            if (const std::string_view symbol = plainSymbol(takeSymbol(text)); symbol[0] != m_split.separator)
                keys.push_back(keyOfSymbol(symbol));
        }
        return keys;
    }
    for (FieldReader reader(text.substr(0, 32 * cellsLookedAt), m_split.separator);
         !reader.atEnd() && keys.size() < cellsLookedAt;) {
        if (const std::string_view field = reader.next(); !field.empty())
            keys.push_back(keyOfField(field));
    }
    return keys;
}

/// Also takes the numbers above the rows out of the sample.
void RowModel::chooseWidth(std::vector<int>& sample)
{
    const auto holdsFewNumbers = [this](int line) {
        const std::size_t count = headerOfLine(m_survey->content(line)).numbers.size();
        return count == 1 || count == 2;
    };
    const auto body = std::ranges::find_if_not(sample, holdsFewNumbers);
    if (body != sample.end() && body - sample.begin() <= mostHeadingLines) {
        const bool lacksDigits = std::none_of(body, sample.end(), [this](int line) {
            return containsAnyOf(m_survey->content(line).substr(0, cellsLookedAt), "0123456789");
        });
        const auto isAside = [&, width = widthOf(*body)](int line) { return lacksDigits || widthOf(line) != width; };
        sample.erase(std::remove_if(sample.begin(), body, isAside), body);
    }
    std::map<int, std::vector<int>> linesOfWidth;
    for (const int line : sample)
        linesOfWidth[widthOf(line)].push_back(line);
    const auto weightOf = [](const auto& entry) {
        return std::pair(std::ssize(entry.second) * std::ssize(entry.second) * std::min(entry.first, 8), entry.first);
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
    for (const int line : sample)
        widthOf(line) == m_width ? learn(line, keysOf(line)) : others.push_back(line);
    // Where rows may have lost their trailing floor, a shorter line that has the same wall is a row too.
    for (const int line : others) {
        const std::vector<Key> keys = keysOf(line);
        if (!keys.empty() && m_linesWith.contains(keys.front()) && numbersOfLine(m_survey->content(line)).empty())
            learn(line, keys);
    }

    int numbers = 0;
    int grounds = 0;
    for (const auto& [key, cells] : m_cellsWith) {
        numbers += isNumberKey(key) ? 1 : 0;
        grounds += key == "." || key == "0" ? 2 : cells > 1 ? 1 : 0;
    }
    m_hasVariedNumbers = numbers >= 5;
    m_hasSpaces = m_cellsWith.contains(" ");
    m_floorIsSpaces = m_split.isInterleaved || (m_split.separator == 0 && (m_hasSpaces || grounds < 2));
}

void RowModel::weighSplit(const std::vector<int>& sample)
{
    int even = 0;
    int apart = 0;
    int cells = 0;
    double bad = 0;
    for (const int line : sample) {
        const std::vector<Key> keys = keysOf(line);
        even += widthOf(line) == m_width ? 1 : 0;
        apart += keys.size() > 1 ? 1 : 0;
        cells += static_cast<int>(keys.size());
        for (const Key& key : keys)
            bad += key == runKey ? 1 : key == wordKey ? 0.3 : 0;
    }
    const double evenShare = shareOf(even, sample.size());
    m_splitEvidence.add(Clues::evenRows, m_floorIsSpaces ? std::max(evenShare, 0.75) : evenShare);
    if (m_split.separator == 0)
        return;
    m_splitEvidence.add(Clues::valuesApart, shareOf(apart, sample.size()) * (m_split.isInterleaved ? 1.2 : evenShare));
    // Two or three symbols far apart are rather marks on a floor of spaces.
    const bool isSparse = m_split == Split{' '} && m_linesWithNumbers == 0 && m_width < 4 &&
                          std::cmp_greater_equal(m_survey->content(m_seed).size(), 2 * m_width) &&
                          isAscii(m_survey->content(m_seed));
    m_splitEvidence.add(Clues::noValues, shareOf(bad, cells));

    m_splitEvidence.addIf(m_isOneDigitInRuns || isSparse || (m_split == Split{' '} && lacksFloor()),
                          Clues::spacesAreFloor);
}

/// Beside walls and marks, a floor is a usual floor symbol, or a second symbol that repeats.
bool RowModel::lacksFloor() const
{
    int repeating = 0;
    bool hasFloor = false;
    for (const auto& [key, count] : m_cellsWith) {
        repeating += count > 1 && key != runKey && key != wordKey ? 1 : 0;
        hasFloor = hasFloor || usualAsFloor(key) > 0 || (isNumberKey(key) && (count > 1 || m_cellsWith.size() > 2));
    }
    return !hasFloor && repeating < 2 &&
           !std::ranges::all_of(m_cellsWith, isNumberKey, &decltype(m_cellsWith)::value_type::first);
}

/// The rows that a size at that line gives, if it fits them. Other numbers may stand between the two.
std::optional<LineRange> RowModel::rowsHeadedBy(int line, LineRange run) const
{
    const auto isAside = [this](int other) {
        const HeaderLine header = headerOfLine(m_survey->content(other));
        return !header.numbers.empty() && (!header.symbols.empty() || widthOf(other) != m_width);
    };
    SizeHeader header{headerOfLine(m_survey->content(line)).numbers};
    const bool mayBeAsWide = line == run.first && header.numbers.size() == 2;
    if ((!mayBeAsWide && !isAside(line)) || header.numbers.front().starts_with('0'))
        return std::nullopt;
    header.numbers.resize(std::min<std::size_t>(header.numbers.size(), 2));

    // Where the wall is a digit and the floor is spaces, a row may look like numbers.
    const auto isNoRow = [&](int other) { return isAside(other) && (!m_floorIsSpaces || knownShareOf(other) < 1); };
    int top = line + 1;
    while (top < run.last && top - line < mostHeadingLines && isAside(top))
        ++top;
    int below = top;
    while (below <= run.last && !isNoRow(below))
        ++below;
    for (int first = top; first > line && (first == top || !isNoRow(first)); --first) {
        if (below - first >= (isAside(line) ? 1 : 2) && header.fitTo({m_width, below - first}))
            return LineRange{first, below - 1};
    }
    // It may count blank rows and columns too.
    const auto [least, most] = std::minmax({header.size(false).width, header.size(false).height});
    const bool mayFit = m_floorIsSpaces && isAside(line) && header.numbers.size() == 2 &&
                        (line == run.first || isNoRow(line)) && most >= std::max(m_width, below - top) &&
                        least >= std::min(m_width, below - top);
    while (top > line + 1 && !isNoRow(top - 1))
        --top;
    return mayFit ? std::optional(LineRange{top, top - 1}) : std::nullopt;
}

void RowModel::findHeadings(LineRange run)
{
    for (int line = run.first; line < run.last; ++line) {
        const std::optional<LineRange> rows = rowsHeadedBy(line, run);
        if (!rows)
            continue;
        for (; line < rows->first; ++line)
            m_headings.insert(line);
        m_counted[rows->last] = rows->first;
        line = rows->last;
    }
}

/// As a data frame or a spreadsheet names them.
bool RowModel::countsColumns(int line) const
{
    if (m_split.separator == 0 || line >= m_seed)
        return false;
    std::vector<std::string> names;
    FieldReader reader(m_survey->file().lines[line], m_split.separator);
    for (std::size_t column = 0; !reader.atEnd() && column < cellsLookedAt; ++column) {
        if (const std::string_view field = reader.next(); !field.empty() && field != "\"\"")
            names.push_back(valueOfField(field).value_or(std::string(field)));
    }
    const auto follows = [](const std::string& a, const std::string& b) {
        const std::size_t digits = a.find_first_of("0123456789");
        if (digits == std::string::npos)
            return symbolCount(a) > 1 || symbolCount(b) > 1 ? !containsAnyOf(b, "0123456789") : a[0] + 1 == b[0];
        return b == a.substr(0, digits) + std::to_string(valueOfDigits(std::string_view(a).substr(digits)) + 1LL);
    };
    if (names.size() < 3 || std::ranges::adjacent_find(names, std::not_fn(follows)) != names.end())
        return false;
    const auto isKnown = [&](const std::string& name) {
        return m_linesWith.contains(name) && m_linesWith.at(name) > (m_learned.contains(line) ? 1 : 0);
    };
    const bool lacksCorner = names.size() + 1 == keysOf(m_seed).size();
    const int others =
        static_cast<int>(m_linesWith.size()) - static_cast<int>(std::ranges::count_if(names, std::not_fn(isKnown)));
    // A table of costs may well begin with 1, 2, 3.
    return !isDigit(names[0][0]) || lacksCorner ||
           (names.size() > 3 && others <= 3 && !std::ranges::all_of(names, isKnown));
}

double RowModel::knownShareOf(int line) const
{
    const int own = m_learned.contains(line) ? 1 : 0;
    const bool fits = widthOf(line) == m_width;
    const bool hasDigits = m_linesWithNumbers > own;
    std::vector<Key> keys = keysOf(line);
    if (m_floorIsSpaces)
        std::erase(keys, " ");
    const auto isUsual = [&](const Key& key) {
        const bool isMark =
            keys.size() <= 2 && !isNumberKey(key) && usualAsStart(key) + usualAsEnd(key) >= (m_floorIsSpaces ? 0.3 : 1);
        const bool isBit = hasDigits && (key == "0" || key == "1") && std::abs(widthOf(line) - m_width) == 1;
        const bool isGround = (key == "#" || key == ".") && m_floorIsSpaces && !holdsName(m_survey->content(line));
        return isMark || isBit || isGround ||
               (fits && key.size() == 1 &&
                (isOneOf(key[0], "SE#.") || (hasDigits && isDigit(key[0])) ||
                 (m_lettersAreCells && QChar::isLetter(static_cast<char32_t>(key[0])))));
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

Evidence RowModel::weighLine(int line, int inner) const
{
    const std::string_view text = m_survey->content(line);
    const int width = widthOf(line);
    const int difference = std::abs(width - m_width);
    const double known = knownShareOf(line);
    const bool underlines = text.find_first_not_of(text[0]) == std::string_view::npos && isOneOf(text[0], "=-_~");
    const std::size_t numbers = numbersOfLine(text).size();

    Evidence evidence;
    if (difference == 0)
        evidence.add(Clues::sameWidth);
    else
        evidence.add(Clues::otherWidth, m_floorIsSpaces ? 0.1 : std::min(0.2 + shareOf(difference, m_width), 0.9));
    evidence.add(Clues::knownSymbols, known).add(Clues::strangeSymbols, 1 - known);
    evidence.add(Clues::beyondWall, isSolid(m_survey->content(inner)) ? 1 - known : 0);
    evidence.addIf(m_survey->is(line, LineKind::Words) || (underlines && known == 0), Clues::words);
    const bool isShortRow =
        difference == 1 && known == 1 && !m_hasVariedNumbers && (numbers == 1 || m_split.separator != 0);
    evidence.addIf(numbers > 0 && (difference > 0 || known == 0) && !isShortRow &&
                       (numbers <= 2 || difference > 1 || known == 0) && !(m_floorIsSpaces && known == 1),
                   Clues::fewNumbers);
    const auto counted = m_counted.lower_bound(line);
    evidence.addIf(counted != m_counted.end() && counted->second <= line, Clues::counted);
    const std::string_view seed = m_survey->content(m_seed);
    evidence.addIf(difference == 0 && known < 1 && m_split.separator == 0 && text.front() == seed.front() &&
                       text.back() == seed.back() && usualAsFloor(seed.substr(0, 1)) == 0,
                   Clues::framed);
    return evidence.addIf(isHeading(line), Clues::heading);
}

Evidence RowModel::weighSymbols() const
{
    int cells = 0;
    int usual = 0;
    int different = 0;
    for (const auto& [key, count] : m_cellsWith) {
        if (key == " ")
            continue;
        const bool isUsual = usualAsWall(key) + usualAsFloor(key) > 0 || usualAsStart(key) + usualAsEnd(key) >= 1 ||
                             isNumberKey(key) || !isAscii(key);
        cells += count;
        usual += isUsual ? count : 0;
        ++different;
    }
    const std::string only = different == 1 ? m_cellsWith.rbegin()->first : "#";
    const bool isPlainSymbol =
        only == "#" || only == "." || isNumberKey(only) || !isAscii(only) || (m_hasSpaces && m_learned.size() > 1);
    const bool isJumble = usual * 3 < cells && cells < 3 * different;
    return Evidence()
        .add(Clues::gridSymbols, shareOf(usual, cells))
        .addIf(!isPlainSymbol || isJumble, Clues::noPattern);
}

std::vector<RowModel> proposeSplits(const LineSurvey& survey, LineRange run, bool lettersAreCells)
{
    std::vector<RowModel> models{RowModel(survey, run, {}, lettersAreCells)};
    const std::vector<int> sample = sampledLines(survey, run);
    const auto offer = [&](LineRange lines, Split split) {
        RowModel model(survey, lines, split, lettersAreCells);
        if (model.width() < 2)
            return;
        if (models.size() == 1)
            models.push_back(std::move(model));
        else if (model.splitEvidence().total() > models[1].splitEvidence().total())
            models[1] = std::move(model);
    };
    LineRange rows = run;
    while (rows.first < rows.last && models[0].weighLine(rows.first, models[0].seed()).total() < 0)
        rows.first = survey.pastBlanks(rows.first + 1, 1);
    for (const char separator : {'\t', ';', ',', ' '}) {
        // Counting the fields of long lines is slow, so their beginnings must show that it is worth it.
        int fields = 0;
        int values = 0;
        for (const int line : sample) {
            const std::string_view start = survey.content(line).substr(0, 4 * cellsLookedAt);
            for (FieldReader reader(isOneOf(separator, start) ? start : "", separator); !reader.atEnd(); ++fields) {
                const std::string_view field = reader.next();
                values += field.size() == 1 || (!field.empty() && keyOfField(field) != runKey) ? 1 : 0;
            }
        }
        if (values * 4 > fields * 3 || (values > 0 && fields < 32))
            offer(run, {separator});
        if (fields > 0 && separator != '\t' && isInterleavedBy(survey, rows, separator))
            offer(rows, {separator, true});
    }
    if (models.size() == 2 && models[1].splitEvidence().total() > models[0].splitEvidence().total())
        std::swap(models[0], models[1]);
    return models;
}

} // namespace gridwright
