#include "io/classroom/printed_text.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringDecoder>

#include <cmath>

namespace gridwright {

namespace {

QRegularExpression phrase(const char* pattern)
{
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption);
}

bool deniesAPath(const QString& line)
{
    static const QRegularExpression denial = phrase(
        R"(\b(no|not an?y?|isn't an?y?)[ _-]?((valid|possible|such|feasible|available|shortest) )?(path|solution|route|way|exit|escape)s?\b)"
        R"(|(not|n't|unable to|failed to|no way to) (be )?(find (an?y? |the )?(\w+ )?(path|solution|route|way|exit|end|goal|target|destination)|reach (the )?(end|goal|exit|target|destination)|solved?\b|solvable))"
        R"(|\b(path|solution|route|way|exit|end|goal|target|destination)\b[\w ]{0,12}(not|n't) (be )?(found|reach|exist|possible))"
        R"(|^\W*(no|trapped|not (found|possible|reachable))\W*$|^\D*\b(unreachable|unsolvable|impossible)\b(?! (cells|nodes)|: \d))"
        R"(|(found|\bsolvable|solved|exists|\breachable)\W{1,4}(false|no|0)\W*($|,))"
        R"(|kein(en?)? (weg|pfad|lösung)|(no hay|no existe|sin) (un )?(camino|solución|ruta)|(没有|无|[找未]不?找?到)(可行)?(路径|解))");
    // A search that turns back has not given up, and a file has a path too.
    static const QRegularExpression otherTopic =
        phrase(R"(backtrack|going back|way forward|\bfile\b|specified|provided|given\W*$|exit code|usage)");
    return line.contains(denial) && !line.contains(otherTopic);
}

const QRegularExpression& otherMeasure()
{
    static const QRegularExpression words =
        phrase("explor|visit|expan|search|iterat|time|maze (size|length)|queue|stack|frontier|heuristic|manhattan|"
               "euclid|estimat|max|\\bopen|closed|memory|wall");
    return words;
}

/// The claim that a number makes between these words, if any.
std::optional<Claim::Kind> kindOfClaim(const QString& before, const QString& after)
{
    static const QRegularExpression otherUnit =
        phrase(R"(^\s*(m?s\b|[µun]s\b|sec|milli|%|x\s*$|\w+s (were )?(explor|visit|expan|search)))");
    static const QRegularExpression label = phrase(
        R"((?:(costs?|kosten|coste?o?|代价)|(cells|nodes)|length|\blen|steps|moves|distance|\bdist|step.?count|answer|result|path|route|solution)"
        R"(|länge|schritte|longitud( del camino)?|pasos|长度|步数))"
        R"((?: ?\(\w+\))?(?:[ _](?:taken|needed|required|count|found|is|was|of|has|takes|(?:to|from|in|on|of) (?:the )?\w+(?: the \w+)?))*[\s"':=：为是>-]*$)");
    static const QRegularExpression heading = phrase(R"((answer|path|route|solution) $)");
    static const QRegularExpression unit = phrase(R"(^\s*(?:steps?|moves?|(cells|nodes))\b)");
    static const QRegularExpression ofARoute = phrase("path|route|solution|length");
    if (after.contains(otherUnit))
        return std::nullopt;
    const QRegularExpressionMatch counted = unit.match(after);
    const QRegularExpressionMatch named = label.match(before);
    // The name of an algorithm or a verb may stand further ahead of a route's length.
    if (before.contains(otherMeasure()) && before.lastIndexOf(otherMeasure()) > before.lastIndexOf(ofARoute))
        return std::nullopt;
    if (counted.hasCaptured(1) || (!counted.hasMatch() && named.hasCaptured(2)))
        return before.contains(ofARoute) ? std::optional(Claim::Kind::Cells) : std::nullopt;
    if (counted.hasMatch())
        return Claim::Kind::Length;
    // "Path: 1 1" begins a list, and "Solution 2" is a heading.
    static const QRegularExpression goesOn(R"(^(\s*[,;]?\s*\d|:))");
    if (!named.hasMatch() || after.contains(goesOn) || before.contains(heading))
        return std::nullopt;
    return named.hasCaptured(1) ? Claim::Kind::Cost : Claim::Kind::Length;
}

void addClaims(const QString& line, Statements& said)
{
    static const QRegularExpression number(R"((?<![\w.])(?!0\d|12345)-?\d+(?:\.(\d+))?(?!\w|\.\d))");
    static const QRegularExpression title =
        phrase(R"(^\W*((case|part|maze|test)\W*\d+|bfs|a\*|a.?star|dijkstra|output|shortest|minimum)\s*[:=]\s*$)");
    static const QRegularExpression clauseStart(R"(.*([,;|\d]|\. ))");
    constexpr qsizetype context = 60;
    for (const QRegularExpressionMatch& match : number.globalMatch(line)) {
        const qsizetype start = match.capturedStart();
        const bool isLast = QStringView(line).sliced(match.capturedEnd()).trimmed().isEmpty();
        const auto kind = match.capturedView() == QStringView(line).trimmed() ? Claim::Kind::Bare
                          : isLast && line.first(start).contains(title)
                              ? Claim::Kind::Offhand
                              : kindOfClaim(line.mid(start - context, context).remove(clauseStart),
                                            line.mid(match.capturedEnd(), context));
        const auto decimals = static_cast<double>(match.capturedLength(1));
        const double value = match.captured().toDouble();
        // 7.0 is how some languages print 7.
        const double rounding = value == std::floor(value) && decimals < 2 ? 0 : 0.5 * std::pow(10, -decimals);
        if (kind && (value == -1 || value == INT32_MAX))
            said.givesNothing = true;
        else if (kind)
            said.claims.push_back({*kind, value, rounding});
    }
}

/// The lines that speak of the whole answer, and not of one cell or of another measure.
QStringList summaryLines(const QString& text)
{
    static const QRegularExpression particulars(R"([\d.]+|\b(up|down|left|right|north|east|south|west|[udlrnesw])\b)",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression numberAlone(R"(^\s*[\d.]+\s*$)");
    const auto shapeOf = [](QString line) { return line.remove(particulars); };
    const QStringList lines = withCellsAs(text, QStringLiteral("CELL")).split(u'\n', Qt::SkipEmptyParts);
    QHash<QString, int> shapes;
    for (const QString& line : lines.filter(QStringLiteral("CELL")))
        ++shapes[shapeOf(line)];
    QStringList kept;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        const bool isLogged = line.contains(u"CELL") && shapes.value(shapeOf(line)) > 1;
        const bool isOtherMeasure = index > 0 && lines[index - 1].trimmed().endsWith(u':') &&
                                    line.contains(numberAlone) && lines[index - 1].contains(otherMeasure());
        if (!isLogged && !isOtherMeasure)
            kept << line;
    }
    return kept;
}

/// Blanks that show only by their background become a square of that colour.
QString withColouredBlanksDrawn(const QString& text)
{
    static const QRegularExpression blanks(R"(\x1b\[(?:\d+;)*(?:4|10)([1-7])m( +)(?=\x1b))");
    static const QStringList squares{"🟥", "🟩", "🟨", "🟦", "🟪", "🟧", "🟫"};
    QString drawn;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : blanks.globalMatch(text)) {
        drawn += QStringView(text).sliced(end, match.capturedStart() - end);
        drawn += squares[match.capturedView(1).toInt() - 1].repeated(match.capturedLength(2));
        end = match.capturedEnd();
    }
    return drawn.append(QStringView(text).sliced(end));
}

} // namespace

std::optional<QString> shownText(const QByteArray& bytes)
{
    static const QRegularExpression escapes(R"(\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(\a|\x1b\\)|\(B|c))");
    static const QRegularExpression lineEnds("\r+\n?");
    static const QRegularExpression controls(R"([\x00-\x06\x0e-\x19])");
    QString text = withColouredBlanksDrawn(
        QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes));
    if (text.remove(escapes).contains(controls))
        return std::nullopt;
    return text.replace(lineEnds, QStringLiteral("\n"));
}

qsizetype crashIn(const QString& text)
{
    static const QRegularExpression crash(
        R"(^(Traceback \(most recent|Exception in thread|terminate called|thread '.*' panicked|panic:|[\w.]+(Error|Exception)\b|.{0,80}(Segmentation fault|core dumped)))",
        QRegularExpression::MultilineOption);
    return text.indexOf(crash);
}

Statements statementsOf(const QString& text)
{
    static const QRegularExpression nothing = phrase(
        R"(^(.*(path|route|solution|length|steps|moves|cost|distance|result|answer)\W*?( is|[:=]))?\s*(none|null|nil|undefined|optional\.empty|false|inf|infinity|\[\s*\]|\((None|\[\]), [\w-]+\))[\s.,}]*$)");
    static const QRegularExpression found = phrase(
        R"((path|route|solution|way|exit|goal) (was |is )?(found|exists|reached)|found (an?|the) (\w+ )?(path|route|solution|way)|\bsolved\b|found\W{1,4}(true|yes)|^\W*(yes|found)\W*$)");
    static const QRegularExpression wordsOrNumber(R"([^\d\W]{3}|^\s*-?[\d.]+\s*$|^\W*no\W*$|\[\s*\]|[^\x00-\x7f])",
                                                  QRegularExpression::CaseInsensitiveOption);
    // The middle of a longer line is a list.
    constexpr qsizetype edge = 400;
    Statements said;
    for (const QString& whole : summaryLines(text)) {
        const QString line =
            whole.size() <= 2 * edge ? whole : QString(whole.first(edge) + " , 0 , " + whole.last(edge));
        if (!line.contains(wordsOrNumber))
            continue;
        const bool denies = deniesAPath(line);
        const bool isNothing = line.contains(nothing);
        said.saysNoPath = said.saysNoPath || denies;
        said.givesNothing = said.givesNothing || isNothing;
        said.saysFound = said.saysFound || (!denies && !isNothing && line.contains(found));
        addClaims(line, said);
    }
    return said;
}

} // namespace gridwright
