#include "io/classroom/answers/tokens.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace gridwright {

namespace {

using TokenKind = Token::Kind;

bool isAsciiDigit(QChar each)
{
    return each >= u'0' && each <= u'9';
}

bool isWrittenWithoutSpaces(QChar each)
{
    const QChar::Script script = each.script();
    return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana;
}

bool isCoordinate(const Token& token)
{
    constexpr double limit = 1e6;
    return token.is(TokenKind::Number) && token.value == std::floor(token.value) && std::abs(token.value) < limit;
}

bool isAxis(const Token& token)
{
    return token.sense == Sense::FirstAxis || token.sense == Sense::SecondAxis;
}

Position cellOf(const Token& first, const Token& second)
{
    return {static_cast<int>(first.value), static_cast<int>(second.value)};
}

/// Goes through the tokens from the last to the first, and passes over quotes and line ends.
class BackwardReader {
public:
    explicit BackwardReader(const Tokens& tokens) : m_tokens(tokens), m_start(tokens.size()) {}

    /// Takes the next token if it passes the test. Otherwise it returns null.
    template <typename Test>
    const Token* take(Test test)
    {
        constexpr std::size_t mostSkipped = 3;
        for (std::size_t index = m_start; index > 0 && m_start - index <= mostSkipped; --index) {
            const Token& token = m_tokens[index - 1];
            if (token.isQuote() || token.is(TokenKind::LineEnd))
                continue;
            if (!test(token))
                return nullptr;
            m_start = index - 1;
            return &token;
        }
        return nullptr;
    }
    const Token* takeSign(QStringView signs)
    {
        return take([signs](const Token& token) { return token.isSign(signs); });
    }
    const Token* takeKind(TokenKind kind)
    {
        return take([kind](const Token& token) { return token.is(kind); });
    }
    /// The index of the last token that was taken.
    std::size_t start() const { return m_start; }

private:
    const Tokens& m_tokens;
    std::size_t m_start;
};

/// Some tokens at the end of a list, from `start` on, that are to become one.
struct Folded {
    std::size_t start = 0;
    Token token;
};

/// Reads (1, 2), [1][2], {1; 2} or <1 2>. A third value, such as a cost or a heading, is passed over.
std::optional<Folded> bracketedCellAtEnd(const Tokens& tokens, bool hasThirdValue)
{
    BackwardReader reader(tokens);
    if (!reader.takeSign(hasThirdValue ? u")" : u")]}>"))
        return std::nullopt;
    if (hasThirdValue &&
        !((reader.takeKind(TokenKind::Number) || reader.takeKind(TokenKind::Word)) && reader.takeSign(u",")))
        return std::nullopt;
    const Token* const second = reader.take(isCoordinate);
    if (!reader.takeSign(u",;|") && reader.takeSign(u"[") && !reader.takeSign(u"]"))
        return std::nullopt;
    const Token* const first = reader.take(isCoordinate);
    if (!first || !second || !reader.takeSign(u"([{<"))
        return std::nullopt;
    return Folded{reader.start(), {.kind = TokenKind::Pair, .cell = cellOf(*first, *second)}};
}

/// Reads row=1, col=2 or "x": 1, "y": 2.
std::optional<Folded> namedCellAtEnd(const Tokens& tokens)
{
    BackwardReader reader(tokens);
    const Token* const second = reader.take(isCoordinate);
    reader.takeSign(u":=");
    const Token* const secondName = reader.take(isAxis);
    reader.takeSign(u",;");
    const Token* const first = reader.take(isCoordinate);
    reader.takeSign(u":=");
    const Token* const firstName = reader.take(isAxis);
    if (!first || !second || !firstName || !secondName || firstName->sense == secondName->sense)
        return std::nullopt;
    const bool isTurned = firstName->sense == Sense::SecondAxis;
    return Folded{reader.start(),
                  {.kind = TokenKind::Pair, .cell = isTurned ? cellOf(*second, *first) : cellOf(*first, *second)}};
}

/// Reads np.int64(7), which is how NumPy prints a number in a list.
std::optional<Folded> wrappedNumberAtEnd(const Tokens& tokens)
{
    BackwardReader reader(tokens);
    const Token* const number = reader.takeSign(u")") ? reader.takeKind(TokenKind::Number) : nullptr;
    const bool isWrapped = number && reader.takeSign(u"(") && reader.takeKind(TokenKind::Number) &&
                           reader.takeKind(TokenKind::Word) && reader.takeSign(u".") &&
                           reader.take([](const Token& token) { return token.text == u"np"; });
    return isWrapped ? std::optional(Folded{reader.start(), *number}) : std::nullopt;
}

/// Reads Direction.UP, DIR_UP or Dir::Up as the word after the type's name.
std::optional<Folded> enumeratorAtEnd(const Tokens& tokens)
{
    BackwardReader reader(tokens);
    const Token* const word =
        reader.take([](const Token& token) { return token.is(TokenKind::Word) && token.isJoined; });
    const bool hasType = word && reader.take([](const Token& token) {
        return token.isSign(u"._") || token.text == u"::";
    }) && reader.take([](const Token& token) { return token.sense == Sense::Go || token.sense == Sense::Route; });
    return hasType && !compassLettersOf(word->text).empty() ? std::optional(Folded{reader.start(), *word})
                                                            : std::nullopt;
}

/// Reads <UP: 2>, which is what is left of Python's <Direction.UP: 2>.
std::optional<Folded> describedEnumeratorAtEnd(const Tokens& tokens)
{
    BackwardReader reader(tokens);
    const auto isValue = [](const Token& token) { return !token.is(TokenKind::Sign); };
    const bool hasValue = reader.takeSign(u">") && reader.take(isValue) && reader.takeSign(u":");
    const Token* const word = hasValue ? reader.takeKind(TokenKind::Word) : nullptr;
    return word && reader.takeSign(u"<") ? std::optional(Folded{reader.start(), *word}) : std::nullopt;
}

/// Whole numbers on one line, with nothing but separators between them.
struct NumberRun {
    std::vector<std::size_t> numbers; ///< The indexes of their tokens.
    std::vector<QString> gaps;        ///< The separators between them, with a space if one comes before the number.

    NumberRun(TokenSpan line, std::size_t first) : numbers{first}
    {
        QString gap;
        for (std::size_t index = first + 1; index < line.size(); ++index) {
            const Token& token = line[index];
            if (isCoordinate(token)) {
                numbers.push_back(index);
                gaps.push_back(token.isJoined ? gap : QString(gap + u' '));
                gap.clear();
            } else if (token.isSign(u",;|→") || token.is(TokenKind::Arrow)) {
                gap += token.text;
            } else if (!token.isQuote()) {
                break;
            }
        }
    }

    /// Returns the value if the run is written like 1,234,567.
    std::optional<double> asOneNumber(TokenSpan line) const
    {
        constexpr qsizetype groupDigits = 3;
        double value = line[numbers.front()].value;
        if (gaps.empty() || value <= 0 || line[numbers.front()].text.size() > groupDigits)
            return std::nullopt;
        for (std::size_t index = 1; index < numbers.size(); ++index) {
            if (gaps[index - 1] != u"," || line[numbers[index]].text.size() != groupDigits)
                return std::nullopt;
            value = value * 1000 + line[numbers[index]].value;
        }
        return value;
    }

    /// Whether the numbers come in twos: 1,1 1,2 or 1 1, 1 2, or one pair that is no part of a sentence.
    bool isOfPairs(TokenSpan line) const
    {
        if (numbers.size() == 2) {
            const TokenSpan rest = line.subspan(numbers.back() + 1);
            return gaps.front() == u"," || std::ranges::all_of(rest, [](const Token& each) {
                       return each.is(TokenKind::Sign) || each.is(TokenKind::Arrow);
                   });
        }
        for (std::size_t index = 0; index < gaps.size(); ++index) {
            if ((gaps[index] == gaps.front()) != (index % 2 == 0))
                return false;
        }
        return numbers.size() % 2 == 0;
    }
};

/// Whether the number at that index belongs to the word before it, as in "maze1" or "Step 3".
bool numbersAWord(TokenSpan line, std::size_t index)
{
    if (index == 0 || !line[index - 1].is(TokenKind::Word))
        return false;
    return line[index].isJoined || line[index - 1].sense == Sense::Title || line[index - 1].sense == Sense::Maze;
}

/// Makes one token of each cell without brackets, and of each number with thousands separators. Beside a cell in
/// brackets, as in (f, g, (r, c)), other numbers are no cells.
Tokens withBarePairsFolded(TokenSpan line)
{
    const bool mayHaveCells = std::ranges::count(line, TokenKind::Pair, &Token::kind) == 0;
    Tokens folded;
    for (std::size_t index = 0; index < line.size(); ++index) {
        if (!isCoordinate(line[index]) || numbersAWord(line, index)) {
            folded.push_back(line[index]);
            continue;
        }
        const NumberRun run(line, index);
        const std::optional<double> number = run.asOneNumber(line);
        if (mayHaveCells && run.isOfPairs(line)) {
            for (std::size_t pair = 0; pair < run.numbers.size(); pair += 2) {
                folded.push_back({.kind = TokenKind::Pair,
                                  .mayBeNumber = number.has_value(),
                                  .value = number.value_or(0),
                                  .cell = cellOf(line[run.numbers[pair]], line[run.numbers[pair + 1]])});
            }
        } else if (number) {
            folded.emplace_back(line[index]).value = *number;
        } else {
            folded.insert(folded.end(), line.begin() + index, line.begin() + run.numbers.back() + 1);
        }
        index = run.numbers.back();
    }
    return folded;
}

/// 1,234 is a cell only if the cell before it or after it lies close by.
void settleThousands(Tokens& tokens)
{
    constexpr int farthest = 2;
    Token* earlier = nullptr;
    for (Token& token : tokens) {
        if (!token.is(TokenKind::Pair))
            continue;
        const Position gap = earlier ? token.cell - earlier->cell : Position();
        if (earlier && gap != Position() && std::max(std::abs(gap.row), std::abs(gap.column)) <= farthest)
            token.mayBeNumber = earlier->mayBeNumber = false;
        earlier = &token;
    }
    // In a search's trace, a cell may lie far from both of them.
    const auto isSureCell = [](const Token& token) {
        return token.is(TokenKind::Pair) && !token.mayBeNumber && token.value > 0;
    };
    if (std::ranges::any_of(tokens, isSureCell))
        return;
    for (Token& token : tokens) {
        if (token.mayBeNumber)
            token.kind = TokenKind::Number;
    }
}

class Tokenizer {
public:
    explicit Tokenizer(QStringView text) : m_text(text) {}

    Tokens run() &&
    {
        while (m_at < m_text.size()) {
            const QChar first = m_text[m_at];
            if (first == u'\n') {
                endLine();
                ++m_at;
            } else if (first.isSpace() || first.isMark()) {
                ++m_at;
            } else if (first.isLetter()) {
                readWord();
            } else if (isAsciiDigit(first) ||
                       (first == u'-' && isAsciiDigit(charAt(m_at + 1)) && !charAt(m_at - 1).isLetterOrNumber())) {
                readNumber();
            } else {
                readSign();
            }
        }
        endLine();
        settleThousands(m_tokens);
        return std::move(m_tokens);
    }

private:
    QChar charAt(qsizetype index) const { return index >= 0 && index < m_text.size() ? m_text[index] : QChar(u'\n'); }

    template <typename Test>
    qsizetype endOfRun(qsizetype from, Test test) const
    {
        while (from < m_text.size() && test(m_text[from]))
            ++from;
        return from;
    }

    Token& add(TokenKind kind, qsizetype end)
    {
        m_tokens.push_back(
            {.kind = kind, .isJoined = !charAt(m_at - 1).isSpace(), .text = m_text.sliced(m_at, end - m_at)});
        m_at = end;
        return m_tokens.back();
    }

    bool fold(std::optional<Folded> folded)
    {
        if (!folded)
            return false;
        folded->token.isJoined = m_tokens[folded->start].isJoined;
        m_tokens.resize(folded->start);
        m_tokens.push_back(folded->token);
        m_lineStart = std::min(m_lineStart, folded->start);
        return true;
    }

    void addWord(qsizetype end)
    {
        Token& word = add(TokenKind::Word, end);
        word.sense = senseOf(word.text);
    }

    void readWord()
    {
        if (isWrittenWithoutSpaces(m_text[m_at])) {
            addWord(m_at + lengthOfFirstWord(m_text.sliced(m_at)));
            return;
        }
        const auto isLetter = [](QChar each) { return each.isLetter() && !isWrittenWithoutSpaces(each); };
        qsizetype end = endOfRun(m_at, isLetter);
        if ((charAt(end) == u'\'' || charAt(end) == u'’') && isLetter(charAt(end + 1)))
            end = endOfRun(end + 1, isLetter);
        // "pathLength" is two words, but "RightRightDown" is one.
        const bool spellsMoves = !compassLettersOf(m_text.sliced(m_at, end - m_at)).empty();
        for (qsizetype index = m_at + 1; index < end && !spellsMoves; ++index) {
            if (m_text[index].isUpper() && m_text[index - 1].isLower())
                addWord(index);
        }
        addWord(end);
        fold(enumeratorAtEnd(m_tokens));
    }

    void readNumber()
    {
        qsizetype end = endOfRun(m_at + 1, isAsciiDigit);
        if (charAt(end) == u'.' && isAsciiDigit(charAt(end + 1)))
            end = endOfRun(end + 1, isAsciiDigit);
        if (charAt(end).toLower() == u'e' && QStringView(u"+-").contains(charAt(end + 1)) &&
            isAsciiDigit(charAt(end + 2)))
            end = endOfRun(end + 2, isAsciiDigit);
        Token& number = add(TokenKind::Number, end);
        number.value = number.text.toDouble();
        fold(namedCellAtEnd(m_tokens));
    }

    void readSign()
    {
        const QChar sign = m_text[m_at];
        constexpr QStringView prompt = u">>> ";
        if (m_tokens.size() == m_lineStart && m_text.sliced(m_at).startsWith(prompt)) {
            m_at += prompt.size();
            return;
        }
        const bool standsAlone = QStringView(u"()[]{}<>^,'\"↑→↓←⬆➡⬇⬅↗↘↙↖").contains(sign);
        const qsizetype end = standsAlone ? m_at + 1 : endOfRun(m_at, [sign](QChar each) { return each == sign; });
        if ((sign == u'-' || sign == u'=') && charAt(end) == u'>') {
            add(TokenKind::Arrow, end + 1);
            return;
        }
        Token& token = add(TokenKind::Sign, end);
        if (const qsizetype wide = QStringView(u"：，（）").indexOf(sign); wide >= 0)
            token.text = QStringView(u":,()").sliced(wide, 1);
        if (token.isSign(u")]}>") && !fold(bracketedCellAtEnd(m_tokens, false)) &&
            !fold(bracketedCellAtEnd(m_tokens, true)) && !fold(wrappedNumberAtEnd(m_tokens)))
            fold(describedEnumeratorAtEnd(m_tokens));
    }

    void endLine()
    {
        const Tokens line = withBarePairsFolded(TokenSpan(m_tokens).subspan(m_lineStart));
        m_tokens.resize(m_lineStart);
        m_tokens.insert(m_tokens.end(), line.begin(), line.end());
        m_tokens.push_back({.kind = TokenKind::LineEnd});
        m_lineStart = m_tokens.size();
    }

    QStringView m_text;
    qsizetype m_at = 0;
    Tokens m_tokens;
    std::size_t m_lineStart = 0;
};

} // namespace

Tokens tokensOf(QStringView text)
{
    return Tokenizer(text).run();
}

std::vector<TokenSpan> linesOf(TokenSpan tokens)
{
    std::vector<TokenSpan> lines;
    std::size_t start = 0;
    for (std::size_t index = 0; index <= tokens.size(); ++index) {
        if (index == tokens.size() || tokens[index].is(TokenKind::LineEnd)) {
            lines.push_back(tokens.subspan(start, index - start));
            start = index + 1;
        }
    }
    return lines;
}

} // namespace gridwright
