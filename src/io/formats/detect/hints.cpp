#include "io/formats/detect/hints.h"

#include <QRegularExpression>

namespace gridwright {

namespace {

// English comes first, and then Portuguese, Spanish, French, Italian and German. The Spanish "salida" is left out,
// because it is used for the exit of a maze and also for the start of a race. So is the German "Wand", which is an
// item in English games.
const QString startWords = QStringLiteral("start|begin|entry|entrance|source|origin|initial|"
                                          "entrada|início|inicio|começo|entrée|départ|ingresso|partenza|eingang");
const QString endWords = QStringLiteral("end|goal|exit|finish|target|dest|"
                                        "saída|saida|chegada|llegada|sortie|arrivée|uscita|ausgang|ziel");
const QString wallWords =
    QStringLiteral("wall|obstacle|blocked|barrier|parede|barreira|obstáculo|pared|muro|mur|mauer");

QRegularExpressionMatch phraseIn(const QString& text, const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption)
        .match(text);
}

std::optional<StatedCell> cellCalled(const QString& words, const QString& text)
{
    const QString number = QStringLiteral(R"((?:["']?([a-z]+)["']?\s*[:=]\s*)?["']?(\d{1,5})\b(?!\.\d)["']?)");
    const QRegularExpressionMatch match = phraseIn(text, R"(\b(?:)" + words + R"()["']?\s*[:=]?\s*[\[({]?\s*)" +
                                                             number + R"((?:\s*[,;]\s*|[ \t]+))" + number);
    if (!match.hasMatch())
        return std::nullopt;
    const Position numbers{match.captured(2).toInt(), match.captured(4).toInt()};
    const QString firstName = match.captured(1).toLower();
    if (firstName.isEmpty())
        return StatedCell{numbers};
    const bool isColumnFirst = firstName == u"x" || firstName.startsWith(u'c');
    return StatedCell{isColumnFirst ? Position{numbers.column, numbers.row} : numbers, StatedCell::Counting::RowFirst};
}

std::string symbolCalled(const QString& words, const QString& text)
{
    const QString symbol = QStringLiteral(R"(["'`]?(-1|\S)["'`]?)");
    const QString joint = QStringLiteral(R"((?: *(?:[-=]>|[=:→]) *| +(?:[-–—]|is|are|means|represents?|for) +))");
    QRegularExpressionMatch match =
        phraseIn(text, R"((?:^|[\s,(]))" + symbol + joint + "(?:an? |the )?(?:" + words + R"()s?\b)");
    if (!match.hasMatch())
        match = phraseIn(text, R"(\b(?:)" + words + R"()s?["']? *[=:] *)" + symbol + R"((?= *$|[,;] *\D| +[a-z]))");
    return match.captured(1).toStdString();
}

bool holdsAnyOf(const QString& text, const QString& words)
{
    return std::ranges::any_of(words.split(u'|'),
                               [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

void Hints::readPhrases(const QString& text)
{
    // Regular expressions are slow and most titles have none of these words, so a plain search comes first.
    if (wallSymbol.empty() && holdsAnyOf(text, wallWords))
        wallSymbol = symbolCalled(wallWords, text);
    const auto readEnd = [&text](const QString& words, std::optional<StatedCell>& cell, std::string& symbol) {
        if (!holdsAnyOf(text, words))
            return;
        if (!cell)
            cell = cellCalled("(?:" + words + ")[a-z_]*(?: (?:at|pos[a-z]*|point|cell))?", text);
        if (symbol.empty())
            symbol = symbolCalled(words, text);
    };
    readEnd(startWords, start, startSymbol);
    readEnd(endWords, end, endSymbol);
}

bool speaksOfStart(const QString& words)
{
    return holdsAnyOf(words, startWords);
}

bool speaksOfEnd(const QString& words)
{
    return holdsAnyOf(words, endWords);
}

} // namespace gridwright
