#include "io/classroom/answers/printed_lists.h"

#include "core/base/enum_set.h"
#include "core/rules/move_names.h"
#include "core/search/method.h"

#include <QHash>

#include <algorithm>

namespace gridwright {

namespace {

/// One cell, or the moves that stand together on a line. It covers the tokens from `start` up to `end`.
template <typename Item>
struct Piece {
    std::size_t start = 0;
    std::size_t end = 0;
    std::vector<Item> items;
};

bool holdsKind(TokenSpan tokens, Token::Kind kind)
{
    return std::ranges::count(tokens, kind, &Token::kind) > 0;
}

bool holdsSign(TokenSpan tokens, QStringView signs)
{
    return std::ranges::any_of(tokens, [signs](const Token& token) { return token.isSign(signs); });
}

/// The words before a list: those of the last clause of a line, apart from directions.
struct ListLabel {
    QString words;
    std::vector<Sense> senses;

    explicit ListLabel(TokenSpan line = {})
    {
        bool isNewClause = false;
        for (const Token& token : line) {
            isNewClause = isNewClause || token.isSign(u",;");
            if (!token.is(Token::Kind::Word) ||
                (token.sense == Sense::Unknown && !compassLettersOf(token.text).empty()))
                continue;
            if (std::exchange(isNewClause, false))
                *this = ListLabel();
            words += token.text.toString().toLower() + u' ';
            senses.push_back(token.sense);
        }
    }

    /// The index of the first word that has one of these senses, or else the number of words.
    std::size_t find(EnumSet<Sense> wanted) const
    {
        return std::ranges::find_if(senses, [wanted](Sense sense) { return wanted.has(sense); }) - senses.begin();
    }
    bool has(EnumSet<Sense> wanted) const { return find(wanted) < senses.size(); }

    ListSubject subject() const
    {
        const EnumSet<Sense> route{Sense::Route, Sense::Routes, Sense::Solution, Sense::Answer, Sense::Steps};
        const EnumSet<Sense> others{Sense::OtherList, Sense::Visited};
        if (!has(others))
            return has(route) ? ListSubject::Route : ListSubject::Unnamed;
        // "Path through the open cells" may be either.
        if (find(route) < find(others))
            return ListSubject::Unnamed;
        return has({Sense::OtherList}) ? ListSubject::Other : ListSubject::Visited;
    }
    /// Such as "Start:" or "Size".
    bool namesOneCell() const { return has({Sense::End, Sense::OtherMeasure}) && subject() == ListSubject::Unnamed; }
    /// Such as "The path from", but not "Move from".
    bool namesBothEnds() const { return !senses.empty() && senses.back() == Sense::From && !has({Sense::Go}); }
};

/// Returns the label with which a new list begins between two pieces. Nothing means that the list goes on.
std::optional<ListLabel> labelBetween(TokenSpan gap, bool isFirst)
{
    if (!isFirst && !holdsKind(gap, Token::Kind::Word) && !holdsSign(gap, u":["))
        return std::nullopt;
    const std::vector<TokenSpan> lines = linesOf(gap);
    // What follows a piece on its line is a remark on that piece.
    const std::size_t firstLine = isFirst || lines.size() == 1 ? 0 : 1;
    for (std::size_t line = lines.size(); line-- > firstLine;) {
        // A value on a line of its own has taken the label before it.
        const bool isValue = lines[line].size() == 1 && lines[line].front().is(Token::Kind::Number);
        if (line + 1 < lines.size() && (holdsKind(lines[line], Token::Kind::MovePart) || (isFirst && isValue)))
            break;
        ListLabel label(lines[line]);
        if (!isFirst && label.senses == std::vector{Sense::To})
            return std::nullopt;
        // A line such as "Nodes explored: 14" is complete, and says nothing about the list below it.
        const bool isComplete =
            line + 1 < lines.size() && !lines[line].empty() && lines[line].back().is(Token::Kind::Number);
        if (!label.senses.empty())
            return isComplete && label.subject() != ListSubject::Route ? ListLabel() : label;
    }
    if (isFirst || holdsSign(gap, u"[") || holdsSign(lines.front(), u":"))
        return ListLabel();
    return std::nullopt;
}

/// A label with several items after it heads a list. One that comes again before each item gathers those items.
template <typename Item>
std::vector<PrintedList<Item>> listsOf(TokenSpan tokens, const std::vector<Piece<Item>>& pieces)
{
    std::vector<std::pair<ListLabel, PrintedList<Item>>> runs;
    std::size_t end = 0;
    for (const Piece<Item>& piece : pieces) {
        const TokenSpan gap = tokens.subspan(end, piece.start - end);
        const bool isNewLine = holdsKind(gap, Token::Kind::LineEnd);
        std::optional<ListLabel> label = labelBetween(gap, runs.empty());
        if (!label && isNewLine && runs.back().first.namesOneCell())
            label = ListLabel();
        if (label)
            runs.emplace_back(*label, PrintedList<Item>{.subject = label->subject()});
        PrintedList<Item>& list = runs.back().second;
        if (!label && isNewLine)
            list.lineStarts.push_back(list.items.size());
        list.items.insert(list.items.end(), piece.items.begin(), piece.items.end());
        end = piece.end;
    }

    std::vector<PrintedList<Item>> lists;
    QHash<QString, std::size_t> gathered;
    for (auto& [label, list] : runs) {
        const std::size_t size = list.items.size();
        if ((size == 1 && label.namesOneCell()) || (size <= 2 && label.namesBothEnds()))
            continue;
        if (size == 1 && gathered.contains(label.words)) {
            lists[gathered[label.words]].items.push_back(list.items.front());
            continue;
        }
        if (size == 1)
            gathered[label.words] = lists.size();
        lists.push_back(std::move(list));
    }
    return lists;
}

/// Steps that each name both their cells, as in "(1, 1) to (1, 2)", name every cell twice.
std::vector<Piece<Position>> withStepsChained(TokenSpan tokens, std::vector<Piece<Position>> pieces)
{
    const auto beginsStep = [&](std::size_t index) {
        const TokenSpan gap = tokens.subspan(pieces[index].end, pieces[index + 1].start - pieces[index].end);
        return std::ranges::all_of(gap, [](const Token& token) {
            return token.is(Token::Kind::Sign) || token.is(Token::Kind::Arrow) || token.sense == Sense::To;
        });
    };
    const auto joinsSteps = [&](std::size_t index) {
        return index >= 2 && index < pieces.size() - 1 && pieces[index].items == pieces[index - 1].items &&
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

/// A word or an arrow that may be a move, or several.
struct MoveWord {
    std::size_t end = 0; ///< The index of the token after it.
    QStringView text;
    std::string letters; ///< It is empty for the * of a step through a portal.
    int times = 1;

    bool isSign() const { return !text.front().isLetter() || text.front().toLower() == u'v'; }
    bool isSpelledOut() const { return text.size() > std::ssize(letters); }
};

/// Finds the pieces of moves in the tokens.
class MoveReader {
public:
    MoveReader(Tokens& tokens, const Rules& rules) : m_tokens(tokens), m_rules(rules) {}

    std::vector<Piece<Direction>> readAll()
    {
        std::vector<Piece<Direction>> pieces;
        for (std::size_t start = 0; start < m_tokens.size();) {
            std::vector<MoveWord> words = countedRunAt(start);
            const bool isCounted = !words.empty();
            if (!isCounted)
                words = wordsAt(start);
            if (words.empty()) {
                ++start;
                continue;
            }
            Piece<Direction> piece{start, words.back().end, movesOf(words)};
            start = piece.end;
            if (piece.items.empty() || !(isCounted || standsApart(piece, words)))
                continue;
            for (std::size_t index = piece.start; index < piece.end; ++index)
                m_tokens[index].kind = Token::Kind::MovePart;
            pieces.push_back(std::move(piece));
        }
        return pieces;
    }

private:
    /// Outside the text, there are only line ends.
    const Token& at(std::size_t index) const { return index < m_tokens.size() ? m_tokens[index] : m_tokens.back(); }

    std::string lettersAt(std::size_t index) const
    {
        const Token& token = at(index);
        return token.is(Token::Kind::Word) || token.is(Token::Kind::Sign) ? compassLettersOf(token.text)
                                                                          : std::string();
    }

    std::optional<MoveWord> wordAt(std::size_t index) const
    {
        MoveWord word{index + 1, at(index).text, lettersAt(index)};
        const bool isPortal = at(index).isSign(u"*") && !at(index).isJoined && !at(index + 1).isJoined;
        if (word.letters.empty())
            return isPortal ? std::optional(word) : std::nullopt;
        // The s of "step(s)" and of "0.2s" is no move.
        const bool followsWord =
            at(index - 1).isSign(u"(") && at(index - 1).isJoined && at(index - 2).is(Token::Kind::Word);
        const bool touchesNumber = (at(index).isJoined && at(index - 1).is(Token::Kind::Number)) ||
                                   (at(index + 1).isJoined && at(index + 1).is(Token::Kind::Number));
        if (followsWord || touchesNumber)
            return std::nullopt;
        // "north-east" is one move, but "down-right-down" is three.
        const auto isHyphen = [this](std::size_t sign) { return at(sign).isSign(u"-_") && at(sign).isJoined; };
        const std::string second = isHyphen(index + 1) ? lettersAt(index + 2) : std::string();
        if (word.isSpelledOut() && (word.letters == "N" || word.letters == "S") && (second == "E" || second == "W") &&
            !isHyphen(index - 1) && !isHyphen(index + 3)) {
            word.letters += second;
            word.end = index + 3;
            word.text = QStringView(word.text.begin(), at(index + 2).text.end());
        }
        return word;
    }

    std::vector<MoveWord> wordsAt(std::size_t index) const
    {
        std::vector<MoveWord> words;
        while (const std::optional<MoveWord> word = wordAt(index)) {
            words.push_back(*word);
            index = word->end;
            while (at(index).isSign(u",;|-") || at(index).isQuote() || at(index).is(Token::Kind::Arrow))
                ++index;
        }
        return words;
    }

    /// Reads "R3", "right x3", "3R" or "3 steps right".
    std::optional<MoveWord> countedAt(std::size_t index, bool isCountFirst) const
    {
        constexpr double mostTimes = 9999;
        const Token& middle = at(index + 1);
        const bool hasTimes = middle.isSign(u"×*") || middle.text == u"x" ||
                              (isCountFirst && (middle.sense == Sense::Steps || middle.text == u"step"));
        const std::size_t last = index + (hasTimes ? 2 : 1);
        const Token& count = at(isCountFirst ? index : last);
        const std::size_t name = isCountFirst ? last : index;
        // A number before a space only numbers the lines.
        if (!count.is(Token::Kind::Number) || !at(name).is(Token::Kind::Word) ||
            (isCountFirst && !hasTimes && !middle.isJoined))
            return std::nullopt;
        const MoveWord word{last + 1, at(name).text, lettersAt(name),
                            static_cast<int>(std::clamp(count.value, 0.0, mostTimes))};
        const bool isName = word.letters.size() == 1 && (word.isSpelledOut() || word.text.front().isUpper());
        return isName && word.times == count.value ? std::optional(word) : std::nullopt;
    }

    /// Returns two or more counted moves in a row, or none.
    std::vector<MoveWord> countedRunAt(std::size_t index) const
    {
        const bool isCountFirst = at(index).is(Token::Kind::Number);
        std::vector<MoveWord> words;
        while (const std::optional<MoveWord> word = countedAt(index, isCountFirst)) {
            words.push_back(*word);
            index = word->end;
            while (index < m_tokens.size() && (at(index).isSign(u",;") || at(index).is(Token::Kind::LineEnd)))
                ++index;
        }
        return words.size() > 1 ? words : std::vector<MoveWord>();
    }

    std::vector<Direction> movesOf(std::span<const MoveWord> words)
    {
        // Around moves of another alphabet, S and E are the ends.
        const auto isOnScreen = [](const MoveWord& word) {
            return QStringView(u"udlr").contains(word.text.front().toLower());
        };
        if (words.size() > 2 && words.front().text == u"S" && words.back().text == u"E" &&
            std::ranges::all_of(words.subspan(1, words.size() - 2), isOnScreen))
            words = words.subspan(1, words.size() - 2);
        // Between words, an arrow is only a separator.
        const bool areSigns = std::ranges::all_of(words, &MoveWord::isSign);
        // Two letters are one diagonal among single moves, and two moves among longer runs.
        const bool isPacked =
            words.size() == 1
                ? m_rules.moves != Moves::Eight && words.front().text.size() == 2
                : std::ranges::any_of(words, [](const MoveWord& word) { return word.letters.size() > 2; });
        std::vector<Direction> moves;
        for (const MoveWord& word : words) {
            const auto diagonal = word.letters.size() == 2 && !isPacked ? orderOf(word.letters + ',') : std::nullopt;
            if (word.letters.empty()) {
                moves.push_back(Direction::Portal);
            } else if (diagonal) {
                moves.push_back(diagonal->front());
            } else if (areSigns || !word.isSign()) {
                const int times = std::min(word.times, m_repeatsLeft + 1);
                m_repeatsLeft -= std::max(times - 1, 0);
                for (const char letter : word.letters)
                    moves.insert(moves.end(), times, static_cast<Direction>(std::string_view("NESW").find(letter)));
            }
        }
        return moves;
    }

    /// Whether words that could be moves are that, and not a part of a sentence such as "we see".
    bool standsApart(const Piece<Direction>& piece, const std::vector<MoveWord>& words) const
    {
        constexpr std::size_t tooManyForChance = 6;
        const auto isLong = [](const MoveWord& word) { return word.letters.size() >= tooManyForChance; };
        if (piece.items.size() >= tooManyForChance &&
            (words.size() >= tooManyForChance || std::ranges::any_of(words, isLong)))
            return true;
        std::size_t before = piece.start - 1;
        while (at(before).isQuote() || at(before).isSign(u".)-") || at(before).is(Token::Kind::Arrow))
            --before;
        if (at(before).is(Token::Kind::Number))
            --before;
        std::size_t after = piece.end;
        while (at(after).isQuote() || at(after).isSign(u".,;!-") || at(after).is(Token::Kind::Arrow))
            ++after;
        const bool opens = at(before).is(Token::Kind::LineEnd) || at(before).isSign(u":=[(") ||
                           at(before).sense == Sense::Go || at(before).sense == Sense::Title;
        const bool isNextKey = at(after).is(Token::Kind::Word) && at(after).isJoined && at(after - 1).isQuote();
        return opens && (at(after).is(Token::Kind::LineEnd) || at(after).is(Token::Kind::Pair) ||
                         at(after).isSign(u"])}(") || isNextKey);
    }

    Tokens& m_tokens;
    const Rules& m_rules;
    int m_repeatsLeft = 1 << 22; ///< This limits the memory that a short text can ask for.
};

bool separatesMoves(const Token& token)
{
    return token.is(Token::Kind::Arrow) || token.isQuote() || token.isSign(u",;.[]()");
}

/// Reads the rest of a line as the names of a lattice's moves. The piece is empty if any other word stands there.
Piece<std::string> latticeNamesFrom(TokenSpan tokens, std::size_t start)
{
    static const QStringList words{"N", "E", "S", "W", "NE", "SE", "SW", "NW", "UP", "DOWN", "CW", "CCW", "IN", "OUT"};
    Piece<std::string> piece{start, start};
    for (; !tokens[piece.end].is(Token::Kind::LineEnd); ++piece.end) {
        const Token& token = tokens[piece.end];
        const QString text = token.text.toString().toUpper();
        if (token.is(Token::Kind::Number) && token.isJoined && !piece.items.empty() && piece.items.back() == "OUT")
            piece.items.back() += text.toStdString();
        else if (words.contains(text) || token.isSign(u"*"))
            piece.items.push_back(text.toStdString());
        else if (!separatesMoves(token))
            return {};
    }
    const bool isOnlyStars = std::ranges::count(piece.items, "*") == std::ssize(piece.items);
    return isOnlyStars ? Piece<std::string>() : piece;
}

/// Reads the rest of a line as the commands of a robot, such as "F R F", "FFLF" or "forward, left, forward". The piece
/// is empty if any other word stands there, or if the robot never goes forward, since L and R alone are moves.
Piece<char> commandsFrom(TokenSpan tokens, std::size_t start)
{
    static const QStringList names{"FORWARD", "LEFT", "RIGHT"};
    Piece<char> piece{start, start};
    for (; !tokens[piece.end].is(Token::Kind::LineEnd); ++piece.end) {
        const Token& token = tokens[piece.end];
        if (separatesMoves(token))
            continue;
        const QString text = token.text.toString().toUpper();
        const std::string letters = (names.contains(text) ? text.first(1) : text).toStdString();
        if (!token.is(Token::Kind::Word) || letters.find_first_not_of("FLR") != std::string::npos)
            return {};
        piece.items.insert(piece.items.end(), letters.begin(), letters.end());
    }
    return piece.items.size() > 1 && std::ranges::count(piece.items, 'F') > 0 ? piece : Piece<char>();
}

/// Finds the pieces that fill a line, or the part of a line after its label. Their tokens become MovePart tokens.
template <typename Item>
std::vector<Piece<Item>> takeLinesOf(Tokens& tokens, Piece<Item> (*readFrom)(TokenSpan, std::size_t))
{
    std::vector<Piece<Item>> pieces;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (index > 0 && !tokens[index - 1].is(Token::Kind::LineEnd) && !tokens[index - 1].isSign(u":="))
            continue;
        if (Piece<Item> piece = readFrom(tokens, index); !piece.items.empty()) {
            for (std::size_t part = piece.start; part < piece.end; ++part)
                tokens[part].kind = Token::Kind::MovePart;
            pieces.push_back(std::move(piece));
        }
    }
    return pieces;
}

/// The moves that a robot makes under those commands. It keeps its heading from one line to the next.
PrintedList<Direction> movesUnder(const PrintedList<char>& commands, Direction facing)
{
    constexpr int sides = 4;
    PrintedList<Direction> moves{.subject = commands.subject};
    for (const char command : commands.items) {
        if (command == 'F')
            moves.items.push_back(facing);
        else
            facing = static_cast<Direction>((static_cast<int>(facing) + (command == 'R' ? 1 : sides - 1)) % sides);
    }
    return moves;
}

} // namespace

std::vector<PrintedList<Position>> printedCells(TokenSpan tokens)
{
    std::vector<Piece<Position>> pieces;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].is(Token::Kind::Pair))
            pieces.push_back({index, index + 1, {tokens[index].cell}});
    }
    return listsOf(tokens, withStepsChained(tokens, std::move(pieces)));
}

std::vector<PrintedList<Direction>> printedMoves(Tokens& tokens, const Rules& rules)
{
    const std::vector<Piece<char>> commands = takeLinesOf(tokens, commandsFrom);
    std::vector<PrintedList<Direction>> lists = listsOf(tokens, MoveReader(tokens, rules).readAll());
    for (const PrintedList<char>& list : listsOf(tokens, commands))
        lists.push_back(movesUnder(list, rules.facing.value_or(Direction::Up)));
    return lists;
}

std::vector<PrintedList<std::string>> printedMoveNames(Tokens& tokens, const Rules& rules)
{
    // Beside left and right, up and down are directions on the page, and no stairs.
    const bool speaksOfThePage = std::ranges::any_of(tokens, [](const Token& token) {
        return token.text.compare(u"left", Qt::CaseInsensitive) == 0 ||
               token.text.compare(u"right", Qt::CaseInsensitive) == 0;
    });
    std::vector<Piece<std::string>> pieces;
    if (!speaksOfThePage)
        pieces = takeLinesOf(tokens, latticeNamesFrom);
    if (pieces.empty()) {
        for (const Piece<Direction>& compass : MoveReader(tokens, rules).readAll()) {
            pieces.push_back({compass.start, compass.end});
            for (const Direction move : compass.items)
                pieces.back().items.emplace_back(moveNames[static_cast<std::size_t>(move)]);
        }
    }
    return listsOf(tokens, pieces);
}

} // namespace gridwright
