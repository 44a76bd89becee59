#include "core/grid/grid_limits.h"
#include "io/formats/codecs/cell_words.h"
#include "io/formats/codecs/json_text.h"
#include "io/formats/codecs/value_spelling.h"
#include "io/formats/codecs/values.h"
#include "io/formats/detect/line_kinds.h"

#include <QJsonArray>

#include <cmath>
#include <deque>

// The `matrix` format as it is written in programs: a list of lists, or a list of strings with one symbol for each
// cell. In a bare list, the rows have brackets but there are none around them all. In JSON, each row may be wrapped in
// an object.
//
//   [[0, 1, 0],        ["S.#",        [0, 1, 0]        [{"row": [0, 1, 0]},
//    [0, 0, 0]]         "..E"]        [0, 0, 0]         {"row": [0, 0, 0]}]

namespace gridwright {

namespace {

constexpr std::string_view openingBrackets = "[({";
constexpr std::string_view closingBrackets = "])}";
constexpr std::string_view listBlanks = " \t\r\n";
constexpr std::size_t notFound = std::string_view::npos;

/// Returns the first offset from `at` on that is not in a blank, a comma or a comment.
std::size_t skipFiller(std::string_view text, std::size_t at)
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

std::size_t closingQuote(std::string_view text, std::size_t openAt)
{
    for (std::size_t at = openAt + 1; at < text.size() && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == text[openAt])
            return at;
    }
    return notFound;
}

/// Returns the offset of the bracket or quote that closes the row. Returns `notFound` if the row has a nested list or
/// never ends.
std::size_t endOfRow(std::string_view text, std::size_t openAt)
{
    if (isOneOf(text[openAt], "\"'"))
        return closingQuote(text, openAt);
    if (!isOneOf(text[openAt], openingBrackets))
        return notFound;
    const char closing = closingBrackets[openingBrackets.find(text[openAt])];
    for (std::size_t at = openAt + 1; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == closing)
            return at;
        if (byte == '"' || byte == '\'')
            at = closingQuote(text, at);
        if (at == notFound || byte == text[openAt])
            break;
    }
    return notFound;
}

/// Finds the line number of a byte of the text. The bytes must be asked for in ascending order.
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

/// Returns the row that an element of a list holds. That is the element itself, unless it is a JSON object. In an
/// object, the row must have the name of a row, or be a long list with nothing beside it. Other lists, such as the
/// doors of a room, look just like rows, and for those the result is empty.
std::string_view rowOfElement(std::string_view element)
{
    const auto members = jsonMembers(element);
    if (members.empty() || !containsAnyOf(between(members[0].first, members[0].second), ":"))
        return element;
    static const QStringList rowNames{"row", "line", "cells", "cols", "columns", "tiles", "squares", "values", "data"};
    std::vector<std::string_view> rows;
    for (const auto& [key, value] : members) {
        const QString name = toQString(key).toLower();
        const auto isInName = [&name](const QString& word) { return name.contains(word); };
        constexpr std::size_t mostSidesOfRoom = 6;
        const bool isLongAndAlone = members.size() == 1 && jsonElements(value).size() > mostSidesOfRoom;
        if (isOneOf(value.front(), "[\"") && (isLongAndAlone || std::ranges::any_of(rowNames, isInName)))
            rows.push_back(value);
    }
    return rows.size() == 1 && endOfRow(rows[0], 0) == rows[0].size() - 1 ? rows[0] : std::string_view();
}

/// Whether the first element of the list at that offset is a row of values or a string.
bool opensWithRow(std::string_view text, std::size_t openAt)
{
    const std::size_t first = skipFiller(text, openAt + 1);
    const std::size_t last = first < text.size() ? endOfRow(text, first) : notFound;
    if (last == notFound)
        return first + 1 < text.size() && text[first] == '[' && (isDigit(text[first + 1]) || text[first + 1] == '[');
    const std::string_view element = text.substr(first, last - first + 1);
    const std::string_view inside = insideOf(element);
    if (rowOfElement(element).empty())
        return false;
    if (isOneOf(text[first], openingBrackets))
        return isRowOfCellWords(inside) || containsAnyOf(inside, "0123456789\"',") || inside.find("True") != notFound ||
               inside.find("False") != notFound;
    const std::size_t next = text.find_first_not_of(listBlanks, last + 1);
    return symbolCount(inside) > 1 && next != notFound && isOneOf(text[next], ",]");
}

/// Whether the line is one row of a bare list.
bool isBareRow(std::string_view line)
{
    line = trimmed(line);
    line.remove_suffix(line.ends_with(',') ? 1 : 0);
    return line.size() > 2 && isOneOf(line[0], "[{") && endOfRow(line, 0) == line.size() - 1 &&
           !containsAnyOf(line.substr(1), "[:") && containsAnyOf(line, ", ") &&
           (containsAnyOf(line, "0123456789\"'") || isRowOfCellWords(line));
}

/// Returns the text between two rows without its comments. New rows are separated with it.
std::string fillerOf(std::string_view gap)
{
    const std::size_t comment = gap.find_first_of("#/");
    const std::size_t lastBreak = gap.find_last_of("\r\n");
    if (comment == notFound || lastBreak == notFound)
        return std::string(gap);
    const std::size_t breakStart = gap.substr(0, lastBreak + 1).ends_with("\r\n") ? lastBreak - 1 : lastBreak;
    return std::string(trimmedRight(gap.substr(0, comment))).append(gap.substr(breakStart));
}

/// Replaces the escapes in a string. A string that is not valid in JSON is returned unchanged.
std::string unescaped(std::string_view inside)
{
    const QJsonValue text = parseJsonValue('"' + std::string(inside) + '"');
    return text.isString() ? text.toString().toStdString() : std::string(inside);
}

std::optional<FormatIssue> readStringRows(const Input& input, Cells& cells)
{
    std::deque<std::string> decoded;
    std::vector<std::string_view> rows;
    std::vector<int> lengths;
    for (const std::string_view row : cells.layout.rows) {
        rows.push_back(containsAnyOf(row, "\\") ? decoded.emplace_back(unescaped(insideOf(row))) : insideOf(row));
        lengths.push_back(static_cast<int>(symbolCount(rows.back())));
    }
    const int width = *std::max_element(lengths.begin(), lengths.end());
    if (width == 0 || !limits::allowsGrid(width, std::ssize(rows)))
        return FormatIssue{width == 0 ? FormatIssue::Kind::NoGrid : FormatIssue::Kind::TooLarge};
    const TextFile characters{.isAscii = input.file.isAscii && decoded.empty()};
    if (std::optional<FormatIssue> issue =
            readPackedRows({input.bytes, characters, input.block, input.control}, rows, width, cells))
        return issue;
    cells.equaliseRows(lengths);
    cells.spelling.rowWriter = [quote = cells.layout.rows[0][0]](const Board& board, const std::string& lineBreak) {
        return [quote, packed = packedSpelling().rowWriter(board, lineBreak)](std::string& text,
                                                                              std::span<const Cell> values, int row) {
            std::string plain;
            packed(plain, values, row);
            text += quote;
            for (const char byte : plain) {
                if (byte == quote || byte == '\\')
                    text += '\\';
                text += byte;
            }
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

/// Returns the next offset from `from` on at which a list of rows opens.
std::optional<std::size_t> nextList(std::string_view text, std::size_t from)
{
    constexpr std::size_t searched = 1 << 14;
    constexpr int mostTries = 64;
    const std::string_view head = text.substr(0, from + searched);
    std::size_t at = head.find_first_of(openingBrackets, from);
    for (int tries = 0; at != notFound && tries < mostTries; at = head.find_first_of(openingBrackets, at + 1)) {
        const std::string_view before = trimmedRight(head.substr(0, at));
        const bool startsLine = before.empty() || isOneOf(before.back(), "\r\n");
        if (!startsLine && !isOneOf(before.back(), "=(:"))
            continue;
        ++tries;
        const bool isCall = text[at] == '(' && text.substr(at + 1).starts_with("[[");
        if ((!isCall && opensWithRow(text, at)) || (startsLine && isBareRow(LineReader(text.substr(at)).next())))
            return at;
    }
    return std::nullopt;
}

struct List {
    std::size_t openAt = 0;
    std::size_t end = 0; ///< The offset of its closing bracket, or of the fault.
    bool isBare = false;
    std::vector<std::string_view> rows;
    std::optional<FormatIssue::Kind> fault;
    Evidence evidence;
};

List listAt(std::string_view text, std::size_t openAt)
{
    using Kind = FormatIssue::Kind;
    List list{.openAt = openAt, .end = openAt, .isBare = !opensWithRow(text, openAt)};
    const char closing = closingBrackets[openingBrackets.find(text[openAt])];
    std::size_t& at = list.end;
    at = list.isBare ? openAt : skipFiller(text, openAt + 1);
    while (!list.fault && at < text.size() && (list.isBare ? text[at] == text[openAt] : text[at] != closing)) {
        const std::size_t last = endOfRow(text, at);
        const std::string_view row =
            last == notFound ? text.substr(at, 3) : rowOfElement(text.substr(at, last - at + 1));
        const bool isString = !row.empty() && isOneOf(row[0], "\"'");
        if (!isString && row.substr(0, 200).find("...") != notFound && !containsAnyOf(row.substr(0, 200), "\"'"))
            list.fault = Kind::RowsLeftOut;
        else if (last == notFound || row.empty() || (!list.rows.empty() && isString != isOneOf(list.rows[0][0], "\"'")))
            list.fault = Kind::BadList;
        else if (list.rows.size() == limits::gridSide)
            list.fault = Kind::TooLarge;
        else
            at = skipFiller(text, last + 1);
        list.rows.push_back(row);
    }
    if (!list.fault && (list.rows.empty() || (!list.isBare && at == text.size())))
        list.fault = Kind::BadList;
    return list;
}

Evidence weighList(std::string_view text, const List& list)
{
    constexpr std::size_t nameLength = 24;
    const std::string_view before = text.substr(0, list.openAt).substr(list.openAt - std::min(list.openAt, nameLength));
    const QString name = toQString(before.substr(before.find_last_of("\n,{") + 1)).toLower();
    const auto isCalled = [&name](std::initializer_list<QStringView> words) {
        return std::ranges::any_of(words, [&name](QStringView word) { return name.contains(word); });
    };
    const std::string_view first = list.rows.empty() ? "" : list.rows.front().substr(0, 1000);
    const bool holdsStrings = first.starts_with('"') || first.starts_with('\'');
    const std::size_t width = holdsStrings ? first.size() - 2 : wordCount(first);
    const bool isNamedGrid = isCalled({u"grid", u"maze", u"map", u"matrix", u"board", u"layout", u"level"});
    const bool isNamedOther = isCalled({u"path", u"route", u"solution", u"dir", u"move", u"edge", u"name"});
    const bool holdsPairs = !holdsStrings && width == 2 && !isNamedGrid &&
                            (list.rows.size() > 2 || isCalled({u"wall", u"obstacle", u"start", u"end", u"goal"}));
    const bool holdsWords = holdsStrings && kindOfLine(first) == LineKind::Words;
    Evidence evidence;
    evidence.add(Clues::size, std::log2(std::max<double>(1, static_cast<double>(width * list.rows.size()))));
    evidence.add(Clues::area).addIf(isNamedGrid && !isNamedOther, Clues::fenced);
    return evidence.add(Clues::positions, holdsPairs || isNamedOther || holdsWords ? 1 : 0);
}

/// Returns the lists that look most like grids, in the file's order. The text must hold at least one list.
std::vector<List> gridLists(std::string_view text)
{
    constexpr std::size_t mostLists = 2000;
    std::vector<List> lists;
    for (auto at = nextList(text, 0); at && lists.size() < mostLists; at = nextList(text, lists.back().end + 1)) {
        List& list = lists.emplace_back(listAt(text, *at));
        list.evidence = weighList(text, list);
        if (list.fault || list.end >= text.size())
            break;
    }
    const auto pointsOf = [](const List& list) { return list.evidence.total(); };
    const List best = *std::ranges::max_element(lists, {}, pointsOf);
    std::erase_if(lists, [&best](const List& list) {
        return list.openAt != best.openAt &&
               (list.fault || list.rows.size() < 2 || list.evidence.pointsOf(Clues::positions) < 0 ||
                list.evidence.pointsOf(Clues::fenced) < best.evidence.pointsOf(Clues::fenced));
    });
    return lists;
}

QString textAroundList(std::string_view text, const List& list)
{
    constexpr std::size_t near = 2048;
    const std::string_view before = text.substr(0, list.openAt);
    const std::string_view after = text.substr(std::min(list.end, text.size()));
    QString around;
    for (const std::string_view side : {before, after}) {
        around += toQString(side.substr(0, near)) + u'\n';
        around += side.size() > near ? toQString(side.substr(side.size() - near)) + u'\n' : QString();
    }
    return around;
}

} // namespace

bool holdsList(const Input& input)
{
    const std::vector<std::string_view> sample = sampleOf(input.file, input.block);
    const auto isPunctuated = [](std::string_view line) { return containsAnyOf(line.substr(0, 200), "[]{}(,\"'"); };
    return !input.block.hasExactHeader && (sample.size() <= 1 || std::ranges::any_of(sample, isPunctuated)) &&
           nextList(input.file.text(), 0);
}

CellsOrIssue readList(const Input& input)
{
    const std::string_view text = input.file.text();
    const std::vector<List> lists = gridLists(text);
    Cells cells{.mazes = static_cast<int>(lists.size())};
    cells.maze = std::clamp(input.part.maze, 1, cells.mazes);
    cells.others = otherMazes(cells.mazes, cells.maze);
    const List& list = lists[cells.maze - 1];
    LineCounter counter(text);
    if (list.fault)
        return FormatIssue{*list.fault, list.fault == FormatIssue::Kind::TooLarge
                                            ? 0
                                            : counter.lineOf(&text[std::min(list.end, text.size() - 1)])};
    const std::vector<std::string_view>& rows = list.rows;
    cells.layout.rows = rows;
    for (const std::string_view row : rows)
        cells.layout.lineOfRow.push_back(counter.lineOf(row.data()));
    if (list.isBare && list.end < text.size() && counter.lineOf(&text[list.end]) <= cells.layout.lineOfRow.back() + 1)
        cells.warnings.push_back({FormatIssue::Kind::SkippedLine, counter.lineOf(&text[list.end])});

    const bool holdsStrings = isOneOf(rows[0][0], "\"'");
    if (std::optional<FormatIssue> issue =
            holdsStrings ? readStringRows(input, cells) : readBracketedRows(input, cells))
        return std::move(*issue);
    const bool isBinary = std::ranges::all_of(cells.symbols.tallies(), [](const Tally& symbol) {
        return !numberOf(symbol.text) || symbol.text == "0" || symbol.text == "1";
    });
    if (list.evidence.pointsOf(Clues::positions) < 0 && !input.isForced && (holdsStrings || !isBinary))
        cells.warnings.push_back({FormatIssue::Kind::MuchUnread, cells.layout.lineOfRow.front()});
    cells.hints.readPhrases(textAroundList(text, list));
    if (rows.size() > 1)
        cells.spelling.betweenRows = fillerOf(between(rows[0], rows[1]));
    else
        cells.spelling.betweenRows = list.isBare ? input.file.newline : ", ";
    if (!list.isBare) {
        cells.spelling.beforeRows = text[list.openAt] + fillerOf(between(text.substr(list.openAt, 1), rows.front()));
        cells.spelling.afterRows = fillerOf(between(rows.back(), text.substr(list.end))) + text[list.end];
    }
    return cells;
}

} // namespace gridwright
