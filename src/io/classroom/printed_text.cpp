#include "io/classroom/printed_text.h"

#include "io/classroom/answers/printed_lists.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace gridwright {

namespace {

/// Keeps the text of an RTF file, as TextEdit and WordPad write it.
QString textOfRtf(const QString& rtf)
{
    static const QRegularExpression piece(R"(\\([a-z]+)(-?\d+)? ?|\\'([0-9a-f]{2})|\\([\s\S])|([{}])|([^\\{}\r\n]+))");
    enum Group { Command = 1, Argument, Byte, Escaped, Brace, Plain };
    static const QStringList tables{"fonttbl", "colortbl", "stylesheet", "info", "pict"};
    QString text;
    int depth = 0;
    int hiddenFrom = INT_MAX; // The depth of a group that is not shown.
    bool skipsSubstitute = false;
    bool hasSubstitutes = true;
    for (const QRegularExpressionMatch& match : piece.globalMatch(rtf)) {
        const QStringView command = match.capturedView(Command);
        QString shown = match.captured(Plain);
        if (match.hasCaptured(Brace)) {
            depth += match.capturedView(Brace) == u"{" ? 1 : -1;
            hiddenFrom = depth < hiddenFrom ? INT_MAX : hiddenFrom;
        } else if (tables.contains(command) || match.capturedView(Escaped) == u"*") {
            hiddenFrom = std::min(hiddenFrom, depth);
        } else if (command == u"par" || command == u"line" || command == u"tab") {
            shown = command == u"tab" ? u'\t' : u'\n';
        } else if (command == u"uc") {
            hasSubstitutes = match.capturedView(Argument) != u"0";
        } else if (command == u"u") {
            shown = QChar(static_cast<char16_t>(match.capturedView(Argument).toInt()));
        } else if (match.hasCaptured(Byte)) {
            shown = QChar(match.capturedView(Byte).toInt(nullptr, 16));
        } else if (match.hasCaptured(Escaped)) {
            shown = match.captured(Escaped);
        }
        // After a Unicode character comes a substitute for readers that lack it.
        if (std::exchange(skipsSubstitute, command == u"u" && hasSubstitutes))
            shown.remove(0, 1);
        if (depth < hiddenFrom)
            text += shown;
    }
    return text;
}

/// Keeps the text of a page in which a course system has stored what a student typed.
QString textOfWebPage(QString page)
{
    constexpr auto options = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression bodyStart(R"(<body\b[^<>]*>)", options);
    static const QRegularExpression lineBreak(R"(<(br\b|/p\b|/div\b|/h\d|/li\b|/tr\b)[^<>]*>\n?)", options);
    static const QRegularExpression tag("<[^<>]*>");
    page.remove(0, std::max<qsizetype>(page.indexOf(bodyStart), 0))
        .replace(lineBreak, QStringLiteral("\n"))
        .remove(tag);
    for (const auto& [entity, sign] : {std::pair("&nbsp;", " "), std::pair("&lt;", "<"), std::pair("&gt;", ">"),
                                       std::pair("&quot;", "\""), std::pair("&#39;", "'"), std::pair("&amp;", "&")})
        page.replace(entity, sign);
    return page.replace(QChar::Nbsp, u' ');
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

Markup markupOf(const QByteArray& bytes)
{
    constexpr qsizetype opening = 40;
    const QByteArray start = bytes.left(opening).trimmed().toLower();
    if (start.startsWith("{\\rtf"))
        return Markup::RichText;
    return start.startsWith("<!doctype html") || start.startsWith("<html") ? Markup::WebPage : Markup::None;
}

std::optional<QString> shownText(const QByteArray& bytes)
{
    static const QRegularExpression escapes(R"(\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(\a|\x1b\\)|\(B|c))");
    static const QRegularExpression lineEnds("\r+\n?");
    static const QRegularExpression controls(R"([\x00-\x06\x0e-\x19])");
    QString text = withColouredBlanksDrawn(
        QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes));
    if (const Markup markup = markupOf(bytes); markup != Markup::None)
        text = markup == Markup::RichText ? textOfRtf(text) : textOfWebPage(text);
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

bool holdsSourceCode(const QString& text)
{
    static const QRegularExpression code(
        R"(^[ \t]*+((def|function|fn|func) \w+\(|import [\w.*]+;?$|from [\w.]+ import |#include\b|public (static|class) )"
        R"(|(print|printf|puts|console\.log|System\.out\.print\w*)\(|(std::)?cout <<))",
        QRegularExpression::MultilineOption);
    return text.contains(code);
}

std::vector<Position> visitedCells(const QString& text, bool isXY)
{
    std::vector<PrintedList<Position>> lists = printedCells(tokensOf(QStringView(text).left(crashIn(text))));
    const auto best = std::ranges::max_element(lists, {}, [](const PrintedList<Position>& list) {
        const std::size_t size = list.items.size();
        return std::tuple(list.subject == ListSubject::Visited && size > 1,
                          list.subject == ListSubject::Unnamed && size > 1, size);
    });
    std::vector<Position> cells = best == lists.end() ? std::vector<Position>() : std::move(best->items);
    for (Position& at : cells)
        at = isXY ? Position{at.column, at.row} : at;
    return cells;
}

} // namespace gridwright
