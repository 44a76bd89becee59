#include "core/search/method.h"
#include "io/classroom/printed_text.h"

#include <QHash>
#include <QRegularExpression>

namespace gridwright {

namespace {

using Subject = PrintedList::Subject;
constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// One cell, or the moves that stand together on a line.
template <typename Item>
struct Piece {
    qsizetype start = 0;
    qsizetype end = 0;
    std::vector<Item> items;
};

/// The words of the text's last clause.
QString labelOf(QStringView text)
{
    static const QRegularExpression others(R"([^\p{L}]+)");
    static const QRegularExpression earlierClauses(R"(.*[,;](?=.*\p{L}))");
    static const QRegularExpression headings(R"(\b(up|down|left|right|north|east|south|west)\b)", anyCase);
    constexpr qsizetype longest = 80;
    return text.right(longest)
        .toString()
        .remove(earlierClauses)
        .remove(headings)
        .replace(others, " ")
        .trimmed()
        .toLower();
}

Subject subjectOf(const QString& label)
{
    static const QRegularExpression other("frontier|queue|stack|open|push|neighbo|wall|obstacle|parent|child|add");
    static const QRegularExpression visited("visit|explor|expan|closed|pop|seen|current|order|\\btrace\\b");
    static const QRegularExpression route("path|route|solution|moves|directions|actions|answer|backtrace");
    // "Path through the open cells" may be either.
    if (const qsizetype at = label.indexOf(route);
        at >= 0 && (label.indexOf(other) > at || label.indexOf(visited) > at))
        return Subject::Unnamed;
    return label.contains(other)     ? Subject::Other
           : label.contains(visited) ? Subject::Visited
           : label.contains(route)   ? Subject::Route
                                     : Subject::Unnamed;
}

/// The words that begin a new list between two pieces, which may be none. Nothing where the list goes on.
std::optional<QString> labelBetween(QStringView gap, bool isFirst)
{
    if (!isFirst &&
        std::ranges::none_of(gap, [](QChar each) { return each.isLetter() || each == u':' || each == u'['; }))
        return std::nullopt;
    const QList<QStringView> lines = gap.split(u'\n');
    // What follows a piece on its line is a remark on that piece.
    for (qsizetype line = lines.size() - 1; line >= (isFirst || lines.size() == 1 ? 0 : 1); --line) {
        // A number on a line of its own has taken the label before it.
        static const QRegularExpression number(R"(^\s*\d+\s*$)");
        if (isFirst && line + 1 < lines.size() && lines[line].contains(number))
            break;
        if (const QString label = labelOf(lines[line]); !label.isEmpty())
            return !isFirst && label == u"to" ? std::nullopt : std::optional(label);
    }
    return isFirst || gap.contains(u'[') || lines.front().contains(u':') ? std::optional(QString()) : std::nullopt;
}

/// A label with several items after it heads a list. One that comes again before each item gathers those.
template <typename Item>
std::vector<PrintedList> listsOf(const QString& text, const std::vector<Piece<Item>>& pieces)
{
    static const QRegularExpression namesAnEnd(
        R"(^(\w+ )?(start|goal|end|exit|source|target|size|dimensions|nearest)(ing)?( (at|is|cell|node|point|pos|position))?$)");
    static const QRegularExpression namesBothEnds(R"(^(?!mov).*\b(from|between)$)");
    std::vector<std::pair<QString, std::vector<Item>>> runs;
    qsizetype end = 0;
    for (const Piece<Item>& piece : pieces) {
        std::optional<QString> label = labelBetween(QStringView(text).sliced(end, piece.start - end), runs.empty());
        if (!label && runs.back().first.contains(namesAnEnd) &&
            QStringView(text).sliced(end, piece.start - end).contains(u'\n'))
            label = QString();
        if (label)
            runs.emplace_back(*label, std::vector<Item>());
        runs.back().second.insert(runs.back().second.end(), piece.items.begin(), piece.items.end());
        end = piece.end;
    }

    std::vector<PrintedList> lists;
    QHash<QString, std::size_t> gathered;
    for (auto& [label, items] : runs) {
        if ((items.size() == 1 && label.contains(namesAnEnd)) || (items.size() <= 2 && label.contains(namesBothEnds)))
            continue;
        if (items.size() == 1 && gathered.contains(label)) {
            std::get<std::vector<Item>>(lists[gathered[label]].items).push_back(items.front());
            continue;
        }
        if (items.size() == 1)
            gathered[label] = lists.size();
        lists.push_back({std::move(items), subjectOf(label)});
    }
    return lists;
}

/// With one letter of NESW for each compass point.
QString compassLetters(QString word)
{
    static const std::vector<std::pair<QString, QString>> names{
        {"north", "N"}, {"east", "E"}, {"south", "S"}, {"west", "W"}, {"up", "N"}, {"right", "E"},
        {"down", "S"},  {"left", "W"}, {"u", "N"},     {"r", "E"},    {"d", "S"},  {"l", "W"},
        {"^", "N"},     {">", "E"},    {"v", "S"},     {"<", "W"},    {"↑", "N"},  {"→", "E"},
        {"↓", "S"},     {"←", "W"},    {"⬆", "N"},     {"➡", "E"},    {"⬇", "S"},  {"⬅", "W"},
        {"↗", "NE"},    {"↘", "SE"},   {"↙", "SW"},    {"↖", "NW"},   {"-", ""},   {"_", ""}};
    word = word.toLower();
    for (const auto& [name, letters] : names)
        word.replace(name, letters);
    return word.toUpper();
}

std::vector<Direction> movesOf(QStringList words, const Rules& rules)
{
    // Around moves of another alphabet, S and E are the ends.
    static const QRegularExpression onScreen("^([udlr]+|up|down|left|right)$", anyCase);
    if (words.size() > 2 && words.front() == u"S" && words.back() == u"E" &&
        words.filter(onScreen).size() == words.size() - 2)
        words = words.mid(1, words.size() - 2);
    const bool hasLetters = std::ranges::any_of(
        words, [](const QString& word) { return word.front().isLetter() && word.toLower() != u"v"; });
    // Two letters are one diagonal among single moves, and two moves among longer runs.
    static const QRegularExpression longRun("^([udlr]{3,}|[nesw]{3,})$", anyCase);
    const bool isPacked =
        words.size() == 1 ? rules.moves != Moves::Eight && words.front().size() == 2 : !words.filter(longRun).isEmpty();
    std::vector<Direction> moves;
    for (const QString& word : words) {
        const std::string letters = compassLetters(word).toStdString();
        if (word == u"*")
            moves.push_back(Direction::Portal);
        else if (const auto diagonal = letters.size() == 2 && !isPacked ? orderOf(letters + ',') : std::nullopt)
            moves.push_back(diagonal->front());
        else if (!hasLetters || word.front().isLetter())
            std::ranges::transform(letters, std::back_inserter(moves), [](char letter) {
                return static_cast<Direction>(std::string_view("NESW").find(letter));
            });
    }
    return moves;
}

/// How many moves the words give at most in one manner: a word each, or all in one. "We see" gives few.
std::size_t unbrokenOf(const QStringList& words)
{
    return std::max(words.size(), std::ranges::max(words, {}, [](const QString& word) { return word.size(); }).size());
}

/// Whether words that could be moves are that, and not a part of a sentence.
bool standsApart(QStringView before, QStringView after, std::size_t moves)
{
    static const QRegularExpression opens(
        R"((^\W*|[:=\[(]|\b(mov(e|ed|ing)|go(ing)?|went|step( \d+)?)|^\s*\d+[.)]?)[\s'"]*$)", anyCase);
    static const QRegularExpression closes(R"(^[\s'".,;!\->]*($|[\])}(]|"\w))");
    constexpr std::size_t tooManyForChance = 5;
    constexpr qsizetype context = 20;
    return moves >= tooManyForChance || (before.right(context).contains(opens) && after.left(context).contains(closes));
}

/// Two or more of "R3", "right x3" or "3R" in a row become single moves.
QString withRunsSpelledOut(const QString& text)
{
    static const QString name = "((?i:north|east|south|west|up|down|left|right)|[UDLRNESW])";
    static const QString counted = name + R"( ?[x×*]? ?(\d{1,4}+))";
    static const QString counting = R"((\d{1,4}+)(?: ?[x×*] ?| steps? )?)" + name;
    static const QRegularExpression runs(
        QStringLiteral(R"((?<![\w.])(?:%1(?:[\s,;]*%1)++|%2(?:[\s,;]*%2)++)(?!\w))").arg(counted, counting));
    static const std::array<QRegularExpression, 2> run{QRegularExpression(counted), QRegularExpression(counting)};
    constexpr qsizetype mostAdded = 1 << 22;
    QString spelled;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& all : runs.globalMatch(text)) {
        spelled += QStringView(text).sliced(end, all.capturedStart() - end);
        end = all.capturedEnd();
        const int countsFirst = all.capturedView().front().isDigit() ? 1 : 0;
        for (const QRegularExpressionMatch& one : run[countsFirst].globalMatch(all.captured())) {
            if (spelled.size() < text.size() + mostAdded)
                spelled +=
                    QString(one.captured(1 + countsFirst) + u' ').repeated(one.captured(2 - countsFirst).toInt());
        }
    }
    return spelled.append(QStringView(text).sliced(end));
}

/// Cells that cannot be taken for other numbers. The groups are the first coordinate's name, and the two values.
constexpr auto plainCell =
    R"re([(\[{<]\s*["']?()(-?\d{1,6})(?:\.0)?["']?\s*(?:[,;| ]|\]\[)\s*["']?(-?\d{1,6})(?:\.0)?["']?(?:, ?[\d.]+(?=\)))?\s*[)\]}>])re"
    R"re(|(?:[({]\s*)?["']?\b(row|r|col|column|c|x|y)["']?\s*[:=]?\s*(-?\d{1,6})\s*[,;]?\s*["']?(?:row|r|col|column|c|x|y)["']?\s*[:=]?\s*(-?\d{1,6}))re";

/// Steps that each name both their cells, as in "(1, 1) to (1, 2)", name every cell twice.
std::vector<Piece<Position>> withStepsChained(const QString& text, const std::vector<Piece<Position>>& pieces)
{
    static const QRegularExpression leadsTo(R"(^[^\w\n]*(to)?[^\w\n]*$)");
    const auto beginsStep = [&](std::size_t index) {
        const qsizetype end = pieces[index].end;
        return text.sliced(end, pieces[index + 1].start - end).contains(leadsTo);
    };
    const auto joinsSteps = [&](std::size_t index) {
        return index >= 2 && index + 1 < pieces.size() && pieces[index].items == pieces[index - 1].items &&
               beginsStep(index - 2) && beginsStep(index);
    };
    std::vector<Piece<Position>> chained;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (joinsSteps(index) && (joinsSteps(index - 2) || joinsSteps(index + 2)))
            chained.back().end = pieces[index].end;
        else
            chained.push_back(pieces[index]);
    }
    return chained;
}

} // namespace

QString withCellsAs(QString text, const QString& word)
{
    static const QRegularExpression cell(QString::fromUtf8(plainCell), anyCase);
    return text.replace(cell, word);
}

std::vector<PrintedList> printedCells(const QString& text)
{
    static const QRegularExpression wrapper(R"(np\.u?int\d+\((-?\d+)\))");
    static const QRegularExpression cell(
        "(?|" + QString::fromUtf8(plainCell) +
            R"re(|(?:^|(?<=[:>→])|(?<=\d[,;])(?= ?\d+ \d))[ \t]*"?()(-?\d{1,6})"?[ \t]*[,; \t][ \t]*"?(-?\d{1,6})"?[ \t,;]*$)re"
            R"re(|(?<![\w.])()(\d{1,6}) (\d{1,6})(?= ?(?:[,;→]|->) ?\d+ \d))re"
            R"re(|(?<![\w.,])(?<!\d, )()(\d{1,6}), ?(\d{1,6})(?![\w.]|, ?\d)))re",
        anyCase | QRegularExpression::MultilineOption);
    const QString plain = QString(text).replace(wrapper, "\\1");
    std::vector<Piece<Position>> pieces;
    for (const QRegularExpressionMatch& match : cell.globalMatch(plain)) {
        const Position at{match.capturedView(2).toInt(), match.capturedView(3).toInt()};
        const bool isTurned = match.capturedView(1).startsWith(u'c', Qt::CaseInsensitive) ||
                              match.capturedView(1).startsWith(u'y', Qt::CaseInsensitive);
        pieces.push_back({match.capturedStart(), match.capturedEnd(), {isTurned ? Position{at.column, at.row} : at}});
    }
    return listsOf(plain, withStepsChained(plain, pieces));
}

std::vector<PrintedList> printedMoves(const QString& printed, const Rules& rules)
{
    static const QRegularExpression enumerator(
        R"(<\w+\.([a-z_]+): [^>\n]{1,12}>|\b(?:dir|direction|action|move|heading)s?(?:\.|_|::)([a-z]))", anyCase);
    static const QRegularExpression prompt("^>>> ", QRegularExpression::MultilineOption);
    const QString text = withRunsSpelledOut(QString(printed).remove(prompt).replace(enumerator, R"(\1\2)"));
    static const QRegularExpression move(
        R"((?<![\p{L}\d])(?<!\w['(])((?:north|east|south|west|up|down|left|right){3,}+|(?:north|south|up|down)[-_]?(?:east|west|left|right)|north|east|south|west|up|down|left|right|[udlr]++|[nesw]++)(?![\p{L}\d]))"
        R"(|((?<![-=])>|[<^↑→↓←⬆➡⬇⬅↗↘↙↖]|(?<![a-uw-z])v(?![a-uw-z])|(?<!\S)\*(?!\S)))",
        anyCase);
    static const QRegularExpression between(R"(^(?:[ \t,;'"|\-\x{FE0F}]|[-=]>)*$)");
    std::vector<Piece<Direction>> pieces;
    QStringList words;
    qsizetype start = 0;
    qsizetype end = 0;
    const auto finish = [&] {
        const QStringView before = QStringView(text).first(start).right(40);
        const QStringView after = QStringView(text).sliced(end).left(40);
        std::vector<Direction> moves = words.isEmpty() ? std::vector<Direction>() : movesOf(words, rules);
        if (!moves.empty() && standsApart(before.sliced(before.lastIndexOf(u'\n') + 1),
                                          after.left(after.indexOf(u'\n')), std::min(moves.size(), unbrokenOf(words))))
            pieces.push_back({start, end, std::move(moves)});
        words.clear();
    };
    for (const QRegularExpressionMatch& match : move.globalMatch(text)) {
        if (!QStringView(text).sliced(end, match.capturedStart() - end).contains(between))
            finish();
        start = words.isEmpty() ? match.capturedStart() : start;
        end = match.capturedEnd();
        words << match.captured(match.lastCapturedIndex());
    }
    finish();
    return listsOf(text, pieces);
}

std::vector<Position> visitedCells(const QString& text, bool isXY)
{
    const std::vector<PrintedList> lists = printedCells(text.left(crashIn(text)));
    const auto best = std::ranges::max_element(lists, {}, [](const PrintedList& list) {
        return std::tuple(list.subject == Subject::Visited && list.size() > 1,
                          list.subject == Subject::Unnamed && list.size() > 1, list.size());
    });
    auto cells = best == lists.end() ? std::vector<Position>() : std::get<std::vector<Position>>(best->items);
    for (Position& at : cells)
        at = isXY ? Position{at.column, at.row} : at;
    return cells;
}

} // namespace gridwright
