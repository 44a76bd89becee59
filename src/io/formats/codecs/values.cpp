#include "io/formats/codecs/values.h"

#include "core/grid/grid_limits.h"
#include "io/formats/codecs/cell_words.h"
#include "io/formats/codecs/json_text.h"

#include <QJsonArray>

#include <cmath>
#include <set>
#include <unordered_map>

namespace gridwright {

namespace {

std::string_view unquoted(std::string_view field)
{
    return isQuoted(field) ? trimmed(field.substr(1, field.size() - 2)) : field;
}

/// Returns the number in its plainest spelling. It accepts a decimal comma, a typographic minus, truth values, infinity
/// and NumPy's scalars.
std::optional<std::string> plainNumber(std::string_view text)
{
    constexpr std::size_t longest = 40;
    if (text.size() > longest)
        return std::nullopt;
    if (text.starts_with("np.") && text.ends_with(')') && containsAnyOf(text, "("))
        return plainNumber(text.substr(text.find('(') + 1, text.size() - text.find('(') - 2));
    if (!containsDigit(text)) {
        static const QByteArrayList truths{"false", "true", "np.false_", "np.true_"};
        if (const qsizetype truth = truths.indexOf(QByteArrayView(text).toByteArray().toLower()); truth >= 0)
            return truth % 2 == 0 ? "0" : "1";
        static const QByteArrayList infinities{"inf",      "infinity",     "np.inf",
                                               "math.inf", "float('inf')", "float(\"inf\")"};
        const bool hasSign = text.starts_with('-') || text.starts_with('+');
        const bool isInfinite =
            infinities.contains(QByteArrayView(text.substr(hasSign ? 1 : 0)).toByteArray().toLower());
        return isInfinite ? std::optional(text.starts_with('-') ? "-inf" : "inf") : std::nullopt;
    }
    QByteArray spelled(text.data(), static_cast<qsizetype>(text.size()));
    spelled.replace("\u2212", "-").replace(',', '.');
    // 0101 is a row of packed cells, not a hundred and one.
    const bool isPacked = text.size() > 2 && text[0] == '0' && isDigit(text[1]);
    bool isValid = false;
    const double number = spelled.toDouble(&isValid);
    if (!isValid || isPacked || !std::isfinite(number))
        return std::nullopt;
    return numberText(number);
}

/// Remembers what each field stands for, since a large grid has only a few different ones.
class FieldTable {
public:
    /// `holdsWords` says that the rows consist of words such as WALL.
    FieldTable(Cells& cells, ValueStyle& style, bool holdsWords)
        : m_cells(cells), m_style(style), m_holdsWords(holdsWords)
    {
    }

    bool needsPlane() const
    {
        return m_cells.numbers.isEmpty() && (m_numbers > limits::numberSymbols || m_cells.symbols.overflowed());
    }

    Cell count(std::string_view field, Position at)
    {
        if (m_style.hasBlankCells && isEmptyField(field))
            return m_cells.symbols.count(" ", at);
        if (const std::optional<Cell> shared = m_cells.numbers.isEmpty() ? std::nullopt : countInPlane(field, at))
            return *shared;
        if (field.size() == 1 && m_isPlain[static_cast<unsigned char>(field[0])])
            return m_cells.symbols.count(field, at);
        if (const auto known = m_values.find(field); known != m_values.end())
            return m_cells.symbols.count(known->second, at);

        const std::string value = valueOf(field).value_or(std::string(missingText));
        if (value == missingText)
            m_cells.noteBadCell(at, field);
        else if (m_style.fields.size() < limits::symbols && m_style.fields.try_emplace(value, field).second)
            m_numbers += isNumber(value) ? 1 : 0;
        constexpr std::size_t mostRemembered = 4096;
        if (field.size() == 1 && value == field)
            m_isPlain[static_cast<unsigned char>(field[0])] = true;
        else if (m_values.size() < mostRemembered)
            m_values.emplace(field, value);
        return m_cells.symbols.count(value, at);
    }

private:
    /// Like valueOfField(), but it also decides which words are cells.
    std::optional<std::string> valueOf(std::string_view field)
    {
        const std::string_view word = unquoted(field);
        std::optional<std::string> value = valueOfField(field);
        const bool isKnownWord = symbolOfWord(word).has_value();
        // A word among other values is more likely a label, as in a line "start 0 0" that is as long as the rows.
        if (isKnownWord && !m_holdsWords && !m_style.isList)
            return std::nullopt;
        const bool isOtherWord = !value && m_holdsWords && isCellName(word);
        if (isOtherWord)
            value = letterFor(word);
        if (!value)
            return std::nullopt;
        if (isKnownWord || isOtherWord)
            m_valuesOfWords.insert(*value);

        // A word must not share its symbol with another field, because a save would write both in the same way.
        const auto first = m_style.fields.find(*value);
        const bool isShared = first != m_style.fields.end() &&
                              toQString(unquoted(first->second)).compare(toQString(word), Qt::CaseInsensitive) != 0;
        return isShared && m_valuesOfWords.contains(*value) ? std::nullopt : value;
    }

    /// Returns an unused capital without a usual meaning, which is the word's initial if possible.
    std::optional<std::string> letterFor(std::string_view word) const
    {
        constexpr std::string_view plainCapitals = "CHJKLNQUVY";
        const char initial =
            static_cast<char>(QChar::toUpper(static_cast<char32_t>(word[word.find_last_of(".:") + 1])));
        for (const char letter : initial + std::string(plainCapitals)) {
            if (isOneOf(letter, plainCapitals) && !m_style.fields.contains(std::string(1, letter)))
                return std::string(1, letter);
        }
        return std::nullopt;
    }

    std::optional<Cell> countInPlane(std::string_view field, Position at)
    {
        std::optional<double> number =
            field.starts_with('0') && field.size() > 1 && isDigit(field[1]) ? std::nullopt : numberOf(field);
        if (!number)
            number = numberOf(valueOfField(field).value_or(""));
        if (!number)
            return std::nullopt;
        if (m_style.firstNumber.empty())
            m_style.firstNumber = field;
        m_style.numbersAreAlike = m_style.numbersAreAlike && decimalsOf(field) == decimalsOf(m_style.firstNumber);
        m_cells.numbers.set(at, *number);
        return m_cells.symbols.count(*number < 0 ? anyNegative : anyCost, at);
    }

    Cells& m_cells;
    ValueStyle& m_style;
    bool m_holdsWords;
    int m_numbers = 0; ///< How many different numbers there are.
    std::set<std::string> m_valuesOfWords;
    std::array<bool, 256> m_isPlain{};
    std::unordered_map<std::string_view, std::string> m_values;
};

/// Learns the separator with its blanks from the shortest gap between two fields. It also learns the text after the
/// last field.
void learnPunctuation(std::string_view row, char separator, int length, ValueStyle& style)
{
    FieldReader reader(row, separator);
    std::string_view last = reader.next();
    style.separator = std::string(1, separator);
    for (int column = 1; column < length; ++column) {
        const std::string_view field = reader.next();
        if (const std::string_view gap = between(last, field); column == 1 || gap.size() < style.separator.size())
            style.separator = gap;
        last = field;
    }
    style.suffix.insert(0, row.substr(spanning(row, last).size()));
}

} // namespace

FieldReader::FieldReader(std::string_view row, char separator)
    : m_rest(separator == ' ' ? trimmed(row) : row), m_separator(separator), m_atEnd(m_rest.empty())
{
}

std::string_view FieldReader::next()
{
    if (m_rest.size() > 2 && m_rest[1] == m_separator && isDigit(m_rest[0]) && m_rest[2] > ' ') {
        const std::string_view digit = m_rest.substr(0, 1);
        m_rest.remove_prefix(2);
        return digit;
    }
    const auto endsField = [this](std::size_t index) {
        return index >= m_rest.size() || m_rest[index] == m_separator ||
               (m_separator == ' ' && (m_rest[index] == '\t' || m_rest.substr(index).starts_with(noBreakSpace)));
    };
    const auto isPadding = [this](char byte) { return byte != m_separator && isOneOf(byte, " \t\r\n"); };
    std::size_t start = 0;
    while (start < m_rest.size() && isPadding(m_rest[start]))
        ++start;
    // A separator inside quotes does not end the field if the quoted text is a value, such as "," or "0,5".
    std::size_t end = start;
    if (end < m_rest.size() && isOneOf(m_rest[end], "\"'")) {
        constexpr std::size_t longestQuoted = 40;
        const std::size_t closing = m_rest.substr(start, longestQuoted).find(m_rest[start], 1);
        if (closing != std::string_view::npos && valueOfField(m_rest.substr(start, closing + 1)))
            end += closing;
    }
    while (!endsField(end))
        ++end;
    std::string_view field = m_rest.substr(start, end - start);
    while (!field.empty() && isPadding(field.back()))
        field.remove_suffix(1);
    if (field.size() > noBreakSpace.size())
        field = trimmed(field);

    m_atEnd = end >= m_rest.size();
    m_rest = m_separator == ' ' ? trimmedLeft(m_rest.substr(end)) : m_rest.substr(std::min(end + 1, m_rest.size()));
    return field;
}

int rowLength(std::string_view row, char separator)
{
    int length = 0;
    FieldReader reader(row, separator);
    for (int count = 1; !reader.atEnd() && count <= limits::gridSide + 1; ++count) {
        if (!reader.next().empty())
            length = count;
    }
    return reader.atEnd() || trimmed(reader.rest()).find_first_not_of(separator) == std::string_view::npos
               ? length
               : limits::gridSide + 1;
}

int rowLengthWithBlankCells(std::string_view row, char separator)
{
    const int length = rowLength(row, separator);
    if (!row.ends_with(std::string{separator, ' '}) || length > limits::gridSide)
        return length;
    int fields = 0;
    for (FieldReader reader(row, separator); !reader.atEnd() && fields <= limits::gridSide; ++fields) {
        const std::string_view field = reader.next();
        if (!field.empty() && between(row.substr(0, 0), field).ends_with(' '))
            return length;
    }
    return fields;
}

std::optional<std::string> valueOfField(std::string_view field)
{
    std::string decoded;
    if (isQuoted(field)) {
        const char quote = field.front();
        field = field.substr(1, field.size() - 2);
        // CSV writes a quote twice. Python writes \', which is not an escape in JSON.
        if (field == std::string(2, quote) || field == "\\'") {
            field.remove_prefix(1);
        } else if (field.size() > 1 && field.starts_with('\\')) {
            decoded = parseJsonValue('"' + std::string(field) + '"').toString().toStdString();
            field = decoded;
        } else if (!trimmed(field).empty()) {
            field = trimmed(field);
        }
    }
    if (field.empty() || static_cast<unsigned char>(field[0]) < ' ')
        return std::nullopt;
    std::string_view rest = field;
    const std::string_view symbol = takeSymbol(rest);
    if (rest.empty())
        return std::string(plainSymbol(symbol));
    if (const std::optional<std::string_view> ofWord = symbolOfWord(field))
        return std::string(*ofWord);
    return plainNumber(field);
}

bool isNumber(std::string_view value)
{
    return isAscii(value) && (isDigit(value[0]) || value.size() > 1);
}

std::pair<int, bool> decimalsOf(std::string_view field)
{
    const std::size_t point = field.find_first_of(".,");
    const std::string_view rest = point == std::string_view::npos ? "" : field.substr(point + 1);
    return {static_cast<int>(std::ranges::find_if_not(rest, isDigit) - rest.begin()), containsAnyOf(field, "eE")};
}

std::optional<FormatIssue> readValueRows(const Input& input, const std::vector<std::string_view>& rows, char separator,
                                         Cells& cells, ValueStyle& style)
{
    const auto height = static_cast<int>(rows.size());
    std::vector<int> lengths;
    int width = 0;
    for (int row = 0; row < height; ++row) {
        lengths.push_back(style.hasBlankCells ? rowLengthWithBlankCells(rows[row], separator)
                                              : rowLength(rows[row], separator));
        width = std::max(width, lengths.back());
        if (!limits::allowsGrid(width, height))
            return FormatIssue{FormatIssue::Kind::TooLarge};
        if (!input.proceed(row, 2 * height))
            return FormatIssue{FormatIssue::Kind::Cancelled};
    }
    if (width == 0)
        return FormatIssue{FormatIssue::Kind::NoGrid};

    const std::string_view fullRow = rows[std::ranges::find(lengths, width) - lengths.begin()];
    const auto isPacked = [&](int row) {
        return !style.hasBlankCells && width > 2 && lengths[row] == 1 &&
               std::cmp_equal(symbolCount(trimmed(rows[row])), width);
    };
    std::vector<bool> packed(rows.size());
    for (int row = height - 1; row >= 0; --row) {
        packed[row] = isPacked(row);
        if (packed[row])
            lengths[row] = width;
    }
    if (const auto first = std::ranges::find(packed, true); first != packed.end())
        cells.warnings.push_back({FormatIssue::Kind::PackedRow, cells.layout.lineOfRow[first - packed.begin()]});

    cells.grid = Grid::uninitialised({width, height});
    const bool holdsWords =
        isRowOfCellWords(rows.front()) || isRowOfCellWords(rows[rows.size() / 2]) || isRowOfCellWords(rows.back());
    std::optional<FieldTable> table(std::in_place, cells, style, holdsWords);
    for (int row = 0; row < height && !cells.symbols.overflowed(); ++row) {
        if (row % 64 == 0 && !input.control.proceed(0.5 + 0.5 * row / height))
            return FormatIssue{FormatIssue::Kind::Cancelled};
        const std::span<Cell> target = cells.grid.writableRow(row);
        FieldReader reader(rows[row], separator);
        std::string_view symbols = packed[row] ? trimmed(rows[row]) : "";
        for (int column = 0; column < lengths[row]; ++column)
            target[column] = table->count(symbols.empty() ? reader.next() : takeSymbol(symbols), {row, column});
        // There are too many numbers to give each a symbol, so reading starts again with a NumberPlane.
        if (table->needsPlane()) {
            cells.numbers = NumberPlane(cells.grid.size());
            cells.symbols = {};
            style.fields.clear();
            table.emplace(cells, style, holdsWords);
            row = -1;
        }
    }
    if (style.hasBlankCells)
        padRows(cells, lengths, " ");
    else
        cells.equaliseRows(lengths);
    learnPunctuation(fullRow, separator, width, style);
    return std::nullopt;
}

} // namespace gridwright
