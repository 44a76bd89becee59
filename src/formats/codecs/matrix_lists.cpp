#include "formats/codecs/values.h"
#include "grid/grid_limits.h"

// The `matrix` format as programs have it: a list of lists, or a list of strings that each hold a packed row.

namespace gridwright {

namespace {

constexpr std::string_view openingBrackets = "[({";
constexpr std::string_view closingBrackets = "])}";
constexpr std::string_view listBlanks = " \t\r\n";
constexpr std::size_t nowhere = std::string_view::npos;

/// The first place from `at` that holds no blank, comma or comment.
std::size_t pastFiller(std::string_view text, std::size_t at)
{
    while (at < text.size()) {
        if (text[at] == '#' || text.substr(at).starts_with("//"))
            at = std::min(text.find_first_of("\r\n", at), text.size());
        else if (text[at] == ',' || isOneOf(text[at], listBlanks))
            ++at;
        else
            break;
    }
    return at;
}

std::size_t closingQuote(std::string_view text, std::size_t opening)
{
    for (std::size_t at = opening + 1; at < text.size() && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == text[opening])
            return at;
    }
    return nowhere;
}

/// Where the row that opens there closes, unless something in it nests or never ends.
std::size_t endOfRow(std::string_view text, std::size_t opening)
{
    if (isOneOf(text[opening], "\"'"))
        return closingQuote(text, opening);
    if (!isOneOf(text[opening], openingBrackets))
        return nowhere;
    const char closing = closingBrackets[openingBrackets.find(text[opening])];
    for (std::size_t at = opening + 1; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == closing)
            return at;
        if (byte == '"' || byte == '\'')
            at = closingQuote(text, at);
        if (at == nowhere || byte == text[opening])
            break;
    }
    return nowhere;
}

/// Finds the lines of places that are asked for in ascending order.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : m_reader(text) {}

    int lineOf(const char* place)
    {
        while (!m_reader.atEnd() && (m_line == 0 || place >= m_reader.ending().data() + m_reader.ending().size())) {
            m_reader.next();
            ++m_line;
        }
        return m_line;
    }

private:
    LineReader m_reader;
    int m_line = 0;
};

std::string_view insideOf(std::string_view row)
{
    return row.substr(1, row.size() - 2);
}

/// Whether a list that opens there holds a row of values, or a string, first.
bool opensWithRow(std::string_view text, std::size_t opening)
{
    const std::size_t first = pastFiller(text, opening + 1);
    const std::size_t last = first < text.size() ? endOfRow(text, first) : nowhere;
    if (last == nowhere)
        return first + 1 < text.size() && text[first] == '[' && (isDigit(text[first + 1]) || text[first + 1] == '[');
    const std::string_view inside = text.substr(first + 1, last - first - 1);
    if (isOneOf(text[first], openingBrackets))
        return containsAnyOf(inside, "0123456789\"',");
    const std::size_t next = text.find_first_not_of(listBlanks, last + 1);
    return symbolCount(inside) > 1 && next != nowhere && isOneOf(text[next], ",]");
}

/// Rows in brackets, one a line, without a list around them.
bool isBareRow(std::string_view line)
{
    line = trimmed(line);
    line.remove_suffix(line.ends_with(',') ? 1 : 0);
    return line.size() > 2 && isOneOf(line[0], "[{") && endOfRow(line, 0) == line.size() - 1 &&
           !containsAnyOf(line.substr(1), "[:") && containsAnyOf(line, ", ") && containsAnyOf(line, "0123456789\"'");
}

/// What lies between two rows, without comments, for writing new ones.
std::string fillerOf(std::string_view gap)
{
    const std::size_t comment = gap.find_first_of("#/");
    const std::size_t lastBreak = gap.find_last_of("\r\n");
    if (comment == nowhere || lastBreak == nowhere)
        return std::string(gap);
    const std::size_t breakStart = gap.substr(0, lastBreak + 1).ends_with("\r\n") ? lastBreak - 1 : lastBreak;
    return std::string(trimmedRight(gap.substr(0, comment))).append(gap.substr(breakStart));
}

std::optional<FormatIssue> readStringRows(const Input& input, Cells& cells)
{
    std::vector<std::string_view> rows;
    std::vector<int> lengths;
    for (const std::string_view row : cells.layout.rows) {
        rows.push_back(insideOf(row));
        lengths.push_back(static_cast<int>(input.file.widthOf(rows.back())));
    }
    const int width = *std::max_element(lengths.begin(), lengths.end());
    if (width == 0 || !limits::allowsGrid(width, std::ssize(rows)))
        return FormatIssue{width == 0 ? FormatIssue::Kind::NoGrid : FormatIssue::Kind::TooLarge};
    if (std::optional<FormatIssue> issue = readPackedRows(input, rows, width, cells))
        return issue;
    padRows(cells, lengths, missingText);
    cells.checkLengths(lengths);
    cells.spelling.rowWriter = [quote = cells.layout.rows[0][0]](const Board& board, const std::string& lineBreak) {
        return [quote, packed = packedSpelling().rowWriter(board, lineBreak)](std::string& text,
                                                                              std::span<const Cell> values, int row) {
            packed(text += quote, values, row);
            text += quote;
        };
    };
    return std::nullopt;
}

std::optional<FormatIssue> readBracketedRows(const Input& input, Cells& cells)
{
    const std::string_view first = cells.layout.rows.front();
    std::vector<std::string_view> rows;
    for (const std::string_view row : cells.layout.rows)
        rows.push_back(insideOf(row));
    FieldReader spaced(rows[0], ' ');
    FieldReader commas(rows[0], ',');
    const bool isSpaced = !valueOfField(commas.next()) && valueOfField(spaced.next()) && !spaced.atEnd();
    ValueStyle style{.prefix = std::string(first.substr(0, first.find_first_not_of(listBlanks, 1))),
                     .suffix = std::string(1, first.back()),
                     .isList = true};
    if (std::optional<FormatIssue> issue = readValueRows(input, rows, isSpaced ? ' ' : ',', cells, style))
        return issue;
    cells.spelling = valueSpelling(std::move(style));
    return std::nullopt;
}

} // namespace

std::optional<std::size_t> findList(const Input& input)
{
    const std::vector<std::string_view> sample = sampleOf(input.file, input.block);
    const auto isPunctuated = [](std::string_view line) { return containsAnyOf(line.substr(0, 200), "[]{}(,\"'"); };
    if (input.block.isPinned || (sample.size() > 1 && std::none_of(sample.begin(), sample.end(), isPunctuated)))
        return std::nullopt;

    constexpr std::size_t searched = 1 << 14;
    constexpr int mostTries = 16;
    const std::string_view text = input.file.text();
    const std::string_view head = text.substr(0, searched);
    std::size_t at = head.find_first_of(openingBrackets);
    for (int tries = 0; at != nowhere && tries < mostTries; at = head.find_first_of(openingBrackets, at + 1)) {
        const std::string_view before = trimmedRight(head.substr(0, at));
        const bool startsLine = before.empty() || isOneOf(before.back(), "\r\n");
        if (!startsLine && !isOneOf(before.back(), "=(:"))
            continue;
        ++tries;
        const bool isCall = text[at] == '(' && text.substr(at + 1).starts_with("[[");
        if (!isCall && opensWithRow(text, at))
            return at;
        if (startsLine && isBareRow(LineReader(text.substr(at)).next()))
            return at;
    }
    return std::nullopt;
}

CellsOrIssue readList(const Input& input, std::size_t opening)
{
    const std::string_view text = input.file.text();
    const bool isBare = !opensWithRow(text, opening);
    const char closing = closingBrackets[openingBrackets.find(text[opening])];
    Cells cells;
    std::vector<std::string_view>& rows = cells.layout.rows;
    LineCounter counter(text);
    std::size_t at = isBare ? opening : pastFiller(text, opening + 1);
    while (at < text.size() && (isBare ? text[at] == text[opening] : text[at] != closing)) {
        const std::size_t last = endOfRow(text, at);
        const int line = counter.lineOf(&text[at]);
        if (last == nowhere || (!rows.empty() && isOneOf(text[at], "\"'") != isOneOf(rows[0][0], "\"'")))
            return FormatIssue{FormatIssue::Kind::BadList, line};
        if (rows.size() == limits::gridSide)
            return FormatIssue{FormatIssue::Kind::TooLarge};
        rows.push_back(text.substr(at, last - at + 1));
        cells.layout.lineOfRow.push_back(line);
        at = pastFiller(text, last + 1);
    }
    if (rows.empty() || (!isBare && at == text.size()))
        return FormatIssue{FormatIssue::Kind::BadList, counter.lineOf(&text.back())};
    if (isBare && at < text.size() && counter.lineOf(&text[at]) <= cells.layout.lineOfRow.back() + 1)
        cells.warnings.push_back({FormatIssue::Kind::SkippedLine, counter.lineOf(&text[at])});

    const bool holdsStrings = isOneOf(rows[0][0], "\"'");
    if (std::optional<FormatIssue> issue =
            holdsStrings ? readStringRows(input, cells) : readBracketedRows(input, cells))
        return std::move(*issue);
    cells.spelling.betweenRows = rows.size() > 1 ? fillerOf(between(rows[0], rows[1]))
                                 : isBare        ? input.file.newline
                                                 : ", ";
    if (!isBare) {
        cells.spelling.opening = text[opening] + fillerOf(between(text.substr(opening, 1), rows.front()));
        cells.spelling.closing = fillerOf(between(rows.back(), text.substr(at))) + closing;
    }
    return cells;
}

} // namespace gridwright
