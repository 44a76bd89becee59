#include "io/classroom/answers/statements.h"

#include "core/base/enum_set.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <optional>

namespace gridwright {

namespace {

using Senses = EnumSet<Sense>;

constexpr Senses routeSenses{Sense::Route, Sense::Routes, Sense::Solution};
constexpr Senses measureSenses{Sense::Length, Sense::Steps, Sense::Cost};
constexpr Senses otherMeasureSenses{Sense::Visited, Sense::OtherList, Sense::OtherMeasure, Sense::Impossible};
constexpr Senses successSenses{Sense::Found, Sense::Reach, Sense::Solved};
constexpr Senses emptySenses{Sense::Filler, Sense::To, Sense::Best, Sense::No, Sense::Yes};

Senses sensesIn(TokenSpan tokens)
{
    Senses senses;
    for (const Token& token : tokens) {
        if (token.is(Token::Kind::Word))
            senses.insert(token.sense);
    }
    return senses;
}

/// Returns the last of the tokens that has one of these senses, or null.
const Token* lastWith(TokenSpan tokens, Senses wanted)
{
    const auto found = std::find_if(tokens.rbegin(), tokens.rend(), [wanted](const Token& token) {
        return token.is(Token::Kind::Word) && wanted.has(token.sense);
    });
    return found == tokens.rend() ? nullptr : &*found;
}

/// Returns the sense of the first word that means anything, if there is one.
std::optional<Sense> firstSenseIn(TokenSpan tokens)
{
    const auto found = std::ranges::find_if(
        tokens, [](const Token& token) { return token.is(Token::Kind::Word) && !emptySenses.has(token.sense); });
    return found == tokens.end() ? std::nullopt : std::optional(found->sense);
}

std::vector<TokenSpan> clausesOf(TokenSpan line)
{
    std::vector<TokenSpan> clauses;
    std::size_t start = 0;
    for (std::size_t index = 0; index <= line.size(); ++index) {
        const bool isLast = index + 1 >= line.size();
        if (index == line.size() || line[index].isSign(u",;|!") ||
            (line[index].isSign(u".") && (isLast || !line[index + 1].isJoined))) {
            if (index > start)
                clauses.push_back(line.subspan(start, index - start));
            start = index + 1;
        }
    }
    return clauses;
}

/// Whether the number at that index is a part of something else: a name, a heading, a date, a time or a ruler.
bool isNoQuantity(TokenSpan clause, std::size_t index)
{
    const Token& number = clause[index];
    if (number.text.startsWith(u"12345") ||
        (number.text.size() > 1 && number.text[0] == u'0' && number.text[1].isDigit()))
        return true;
    const TokenSpan after = clause.subspan(index + 1);
    const bool hasMore = after.size() > 1;
    if (!after.empty() && after.front().isJoined &&
        (after.front().isSign(u":%") || (hasMore && after.front().isSign(u"-/.") && after[1].isJoined) ||
         (hasMore && index == 0 && after.front().isSign(u")"))))
        return true;
    // Such as the 0 of "0m0.031s".
    if (hasMore && after.front().isJoined && after.front().is(Token::Kind::Word) && after[1].isJoined &&
        after[1].is(Token::Kind::Number))
        return true;
    if (index == 0)
        return false;
    const Token& before = clause[index - 1];
    if (before.isSign(u"#") || (number.isJoined && before.isSign(u"-/._")))
        return true;
    if (number.isJoined && before.isSign(u":") && index > 1 && clause[index - 2].is(Token::Kind::Number) &&
        !after.empty())
        return true;
    constexpr Senses headings{Sense::Title, Sense::Maze, Sense::Solution, Sense::Route, Sense::Answer};
    const bool isUnitNext = !after.empty() && Senses{Sense::Steps, Sense::Cells}.has(after.front().sense);
    return before.is(Token::Kind::Word) && ((headings.has(before.sense) && !isUnitNext) ||
                                            (number.isJoined && before.text.back().script() != QChar::Script_Han));
}

/// Says what a number is, going by the words before it and after it. Nothing means that it is no length.
std::optional<Claim::Kind> kindOfClaim(TokenSpan label, TokenSpan after)
{
    const Token* const unit = !after.empty() && after.front().is(Token::Kind::Word) ? &after.front() : nullptr;
    if (unit &&
        (unit->sense == Sense::Unit || unit->text == u"s" || unit->text == u"x" || otherMeasureSenses.has(unit->sense)))
        return std::nullopt;
    // "Breadth-first search path length" is a length, but "Search steps" is not.
    const Token* const topic = lastWith(label, otherMeasureSenses | routeSenses | Senses{Sense::Length, Sense::Best});
    const bool isSizeOfRoute =
        topic && topic->text.compare(u"size", Qt::CaseInsensitive) == 0 && lastWith(label, routeSenses);
    const bool tookSteps =
        topic && topic->text.compare(u"took", Qt::CaseInsensitive) == 0 && unit && unit->sense == Sense::Steps;
    if (topic && otherMeasureSenses.has(topic->sense) && !isSizeOfRoute && !tookSteps)
        return std::nullopt;

    const Senses counts = measureSenses | Senses{Sense::Cells};
    const bool isCounted = unit && counts.has(unit->sense);
    if (isCounted && otherMeasureSenses.has(firstSenseIn(after.subspan(1)).value_or(Sense::Unknown)))
        return std::nullopt;
    const Token* const measure = isCounted ? unit : lastWith(label, counts);
    if (measure && measure->sense == Sense::Cells)
        return topic ? std::optional(Claim::Kind::Cells) : std::nullopt;
    if (measure)
        return measure->sense == Sense::Cost ? Claim::Kind::Cost : Claim::Kind::Length;
    const Senses senses = sensesIn(label);
    if (senses.has(Sense::Routes) || (unit && routeSenses.has(unit->sense)))
        return std::nullopt;
    if (senses.hasAnyOf(routeSenses | Senses{Sense::Answer, Sense::Best}))
        return Claim::Kind::Length;
    if (senses.hasAnyOf({Sense::End, Sense::Myself, Sense::OtherTopic, Sense::Error, Sense::Warning, Sense::File}))
        return std::nullopt;
    return label.empty() && !unit ? Claim::Kind::Bare : Claim::Kind::Offhand;
}

/// Whether the words before a number make it a bound or a guess, or the point at which a search broke off.
bool hedgesNumber(TokenSpan label)
{
    const auto givesUp = [](const Token& verb, const Token& next) {
        return verb.sense == Sense::Give && next.text.compare(u"up", Qt::CaseInsensitive) == 0;
    };
    const Senses senses = sensesIn(label);
    return senses.hasAnyOf({Sense::Hedge, Sense::Excuse}) ||
           std::ranges::adjacent_find(label, givesUp) != label.end() ||
           (senses.has(Sense::After) && senses.hasAnyOf({Sense::No, Sense::Error}));
}

/// Whether the path that a clause denies may be that of a file, as in "No path given" or "Path not found: a.txt". In
/// "No path in a.txt", the file is the maze.
bool mayDenyAFile(TokenSpan fromNegation)
{
    const Senses senses = sensesIn(fromNegation);
    if (senses.has(Sense::Given) && !senses.hasAnyOf(successSenses | Senses{Sense::Maze, Sense::End}))
        return true;
    const auto name = std::ranges::find_if(fromNegation, [](const Token& token) {
        return token.isJoined && (token.isSign(u"\\/") || token.text == u"txt");
    });
    return name != fromNegation.end() && std::any_of(fromNegation.begin(), name, [](const Token& token) {
               return token.isSign(u":") || token.isQuote();
           });
}

/// Whether a line that does not deny a path tells that the program could not do its work.
bool tellsOfFailure(TokenSpan line)
{
    const Senses senses = sensesIn(line);
    const bool countsNone = line.back().is(Token::Kind::Number) && line.back().value == 0;
    const auto negation = std::ranges::find(line, Sense::No, &Token::sense);
    const std::optional<Sense> denied = firstSenseIn({negation, line.end()});
    const bool isUsage = line.front().text.compare(u"usage", Qt::CaseInsensitive) == 0;
    return isUsage || (senses.has(Sense::Error) && !countsNone && denied != Sense::Error) ||
           (denied && senses.hasAnyOf({Sense::File, Sense::Load, Sense::Given})) ||
           (denied == Sense::OtherList && senses.has(Sense::Maze));
}

/// Whether the line has a label such as "Path:" right before a cell or a move.
bool beginsARoute(TokenSpan line)
{
    const auto item = std::ranges::find_if(
        line, [](const Token& token) { return token.is(Token::Kind::Pair) || token.is(Token::Kind::MovePart); });
    auto label = item;
    while (label != line.begin() && (label - 1)->is(Token::Kind::Sign))
        --label;
    return item != line.end() && label != item && label != line.begin() && routeSenses.has((label - 1)->sense);
}

class StatementReader {
public:
    explicit StatementReader(TokenSpan tokens) : m_lines(linesOf(tokens)), m_senses(sensesIn(tokens))
    {
        std::erase_if(m_lines, [](TokenSpan line) { return line.empty(); });
    }

    Statements read() &&
    {
        // A line that comes again and again with another cell is a log, and says nothing about the whole answer.
        QHash<QString, int> shapes;
        for (const TokenSpan line : m_lines)
            ++shapes[shapeOf(line)];
        for (std::size_t index = 0; index < m_lines.size(); ++index) {
            if (const QString shape = shapeOf(m_lines[index]); shape.isEmpty() || shapes[shape] == 1)
                readLine(index);
        }
        m_said.apologises = m_said.apologises || m_senses.has(Sense::Excuse) ||
                            (m_senses.has(Sense::Sorry) && m_senses.has(Sense::Myself));
        return std::move(m_said);
    }

private:
    /// Returns the words of a line that has a cell, apart from directions. For any other line it is empty.
    static QString shapeOf(TokenSpan line)
    {
        QString shape;
        if (std::ranges::count(line, Token::Kind::Pair, &Token::kind) == 0)
            return shape;
        for (const Token& token : line) {
            if (token.is(Token::Kind::Pair))
                shape += u'@';
            else if (token.is(Token::Kind::Word) && compassLettersOf(token.text).empty())
                shape += token.text;
        }
        return shape;
    }

    void readLine(std::size_t index)
    {
        const TokenSpan line = m_lines[index];
        const Senses senses = sensesIn(line);
        const auto isListed = [](const Token& token) {
            return token.is(Token::Kind::Pair) || token.is(Token::Kind::MovePart);
        };
        constexpr std::ptrdiff_t mostNumbers = 3;
        if (senses.isEmpty() && std::ranges::none_of(line, isListed) &&
            std::ranges::count(line, Token::Kind::Number, &Token::kind) > mostNumbers) {
            m_said.unreadTokens += static_cast<int>(line.size());
            return;
        }
        if (senses.isEmpty() && std::ranges::none_of(line, isListed) && line.size() > 2)
            m_said.unreadTokens += static_cast<int>(std::ranges::count(line, Token::Kind::Sign, &Token::kind));
        const bool hasOpenWords = senses.hasAnyOf({Sense::Unknown, Sense::Hedge, Sense::Give});
        m_said.hasUnknownWords = m_said.hasUnknownWords || (hasOpenWords && !senses.has(Sense::File));
        m_said.hasStubRoute = m_said.hasStubRoute || beginsARoute(line);
        const int denialsBefore = m_denials;

        // A value on a line of its own takes the label that ends the line before it.
        const bool hasLabelAbove = index > 0 && line.size() == 1 && m_lines[index - 1].back().isSign(u":") &&
                                   !sensesIn(m_lines[index - 1]).isEmpty();
        for (const TokenSpan clause : clausesOf(line)) {
            if (!senses.hasAnyOf({Sense::OtherTopic, Sense::File}))
                readVerdict(clause, senses);
            readEmptyValue(clause);
            readNumbers(clause, hasLabelAbove ? m_lines[index - 1] : TokenSpan(), clause.data() == line.data());
        }
        m_said.reportsFailure = m_said.reportsFailure || (m_denials == denialsBefore && tellsOfFailure(line));
        // "Path:" with nothing after it.
        const bool isLabelNext = index + 1 == m_lines.size() || m_lines[index + 1].front().is(Token::Kind::Word);
        if (line.size() == 2 && line[0].sense == Sense::Route && line[1].isSign(u":") && isLabelNext)
            m_said.givesNothing = true;
    }

    /// Reads whether the clause says that there is a path, or that there is none.
    void readVerdict(TokenSpan clause, Senses ofLine)
    {
        const Senses senses = sensesIn(clause);
        const bool isAboutRoute = senses.hasAnyOf(routeSenses | Senses{Sense::End, Sense::Maze}) ||
                                  senses.isWithin(emptySenses | successSenses | Senses{Sense::Answer, Sense::Title});
        auto negation = std::ranges::find(clause, Sense::No, &Token::sense);
        // In French, "7 pas" are seven steps.
        if (negation != clause.end() && negation != clause.begin() && negation->text == u"pas" &&
            (negation - 1)->is(Token::Kind::Number))
            negation = clause.end();
        const auto isZero = [](const Token& token) { return token.is(Token::Kind::Number) && token.value == 0; };
        const bool countsZero = isZero(clause.back()) || (isZero(clause.front()) && senses.has(Sense::Routes));
        if (senses.has(Sense::Impossible)) {
            // "Unreachable: 0" counts cells.
            if (!senses.has(Sense::Cells) && !clause.back().is(Token::Kind::Number))
                deny(ofLine);
        } else if (negation != clause.end()) {
            const std::optional<Sense> denied = firstSenseIn({negation, clause.end()});
            const Senses objects = routeSenses | Senses{Sense::End, Sense::Reach, Sense::Solved};
            if (denied == Sense::Solve)
                denySolving(senses, ofLine);
            else if (denied == Sense::End && ofLine.hasAnyOf({Sense::Error, Sense::Warning, Sense::Load, Sense::Given,
                                                              Sense::Found, Sense::Unknown}))
                m_said.mayMeanNoPath = true; // "No exit found" may be about the mark of the exit.
            else if ((denied && objects.has(*denied)) ||
                     (isAboutRoute && (!denied || denied == Sense::Find || denied == Sense::Found)))
                deny(ofLine, mayDenyAFile({negation, clause.end()}));
        } else if (isAboutRoute && senses.hasAnyOf(successSenses | Senses{Sense::Routes}) && countsZero &&
                   !senses.hasAnyOf(measureSenses)) {
            deny(ofLine);
        } else if (isAboutRoute && !senses.has(Sense::Nothing)) {
            const bool asks = senses.has(Sense::Question) || clause.back().isSign(u"?");
            // "The start can reach 11 cells" says nothing about the end.
            const bool countsCells = senses.has(Sense::Cells) && !senses.hasAnyOf(routeSenses);
            m_said.saysFound =
                m_said.saysFound || senses.has(Sense::Yes) || (senses.hasAnyOf(successSenses) && !asks && !countsCells);
        }
    }

    void deny(Senses ofLine, bool mayMeanAFile = false)
    {
        ++m_denials;
        if (ofLine.has(Sense::Excuse))
            m_said.apologises = true;
        else if (mayMeanAFile || ofLine.has(Sense::Myself) || m_senses.has(Sense::Excuse))
            m_said.mayMeanNoPath = true;
        else
            m_said.saysNoPath = true;
    }

    /// A program may print "Could not solve the maze", but "I could not solve this one" is an apology.
    void denySolving(Senses ofClause, Senses ofLine)
    {
        if (ofLine.has(Sense::Myself) || m_senses.has(Sense::Sorry))
            m_said.apologises = true;
        else if (ofClause.has(Sense::Maze))
            deny(ofLine);
        else
            m_said.mayMeanNoPath = true;
    }

    /// Reads None or an empty list, alone or as the value of a route or a length.
    void readEmptyValue(TokenSpan clause)
    {
        const auto isEmptyList = [](const Token& open, const Token& close) {
            return (open.isSign(u"[") && close.isSign(u"]")) ||
                   (open.isQuote() && close.text == open.text && close.isJoined);
        };
        const auto list = std::ranges::adjacent_find(clause, isEmptyList);
        const auto value = std::min(list, std::ranges::find(clause, Sense::Nothing, &Token::sense));
        if (value == clause.end() || firstSenseIn({value + 1, clause.end()}))
            return;
        const TokenSpan label(clause.begin(), value);
        const Token* const topic =
            lastWith(label, routeSenses | measureSenses | otherMeasureSenses | Senses{Sense::Answer});
        if (topic ? otherMeasureSenses.has(topic->sense)
                  : !sensesIn(label).isWithin(emptySenses | Senses{Sense::Maze, Sense::Title}))
            return;
        m_said.givesNothing = true;
        m_said.hasEmptyRoute = m_said.hasEmptyRoute || value == list || (topic && routeSenses.has(topic->sense));
    }

    void readNumbers(TokenSpan clause, TokenSpan labelAbove, bool beginsLine)
    {
        std::size_t labelStart = 0;
        for (std::size_t index = 0; index < clause.size(); ++index) {
            const Token& number = clause[index];
            if (!number.is(Token::Kind::Number) || isNoQuantity(clause, index))
                continue;
            const TokenSpan label = labelAbove.empty() ? clause.subspan(labelStart, index - labelStart) : labelAbove;
            TokenSpan after = clause.subspan(index + 1);
            after = {after.begin(), std::ranges::find(after, Token::Kind::Number, &Token::kind)};
            // In "Steps: 7 Time: 3", the word after the 7 is the next label.
            if (std::ranges::any_of(after, [](const Token& token) { return token.isSign(u":="); }) &&
                after.front().sense != Sense::Unit)
                after = {};
            std::optional<Claim::Kind> kind = kindOfClaim(label, after);
            if (kind == Claim::Kind::Bare && (index > 0 || !beginsLine))
                kind = Claim::Kind::Offhand;
            const bool hasUnit =
                !after.empty() && (measureSenses | Senses{Sense::Cells, Sense::Unit}).has(after.front().sense);
            labelStart = index + (hasUnit ? 2 : 1);
            if (kind)
                addClaim(*kind, number, label);
        }
    }

    void addClaim(Claim::Kind kind, const Token& number, TokenSpan label)
    {
        if (number.value == -1 || number.value == INT32_MAX) {
            (sensesIn(label).has(Sense::Process) ? m_said.mayMeanNoPath : m_said.givesNothing) = true;
            return;
        }
        const qsizetype point = number.text.indexOf(u'.');
        const auto decimals = static_cast<int>(point < 0 ? 0 : number.text.size() - point - 1);
        const bool isWhole = number.value == std::floor(number.value) && decimals != 2 && decimals != 3;
        m_said.claims.push_back({kind, number.value, isWhole ? 0 : decimals, hedgesNumber(label)});
    }

    std::vector<TokenSpan> m_lines;
    Senses m_senses;
    Statements m_said;
    int m_denials = 0;
};

} // namespace

bool Claim::gives(double length) const
{
    constexpr double exactness = 1e-9;
    constexpr double floatPrecision = 1e-6;
    // Many languages write 7036 as 7.036.
    if (decimals == 3 && value >= 1 && std::abs(length - value * 1000) < floatPrecision)
        return true;
    const double rounding = decimals == 0 ? 0 : 0.5 * std::pow(10, -decimals) + floatPrecision * length;
    return std::abs(length - value) <= rounding + exactness;
}

Statements statementsOf(TokenSpan tokens)
{
    return StatementReader(tokens).read();
}

} // namespace gridwright
