#include "io/formats/detect/sampling.h"

#include "io/formats/codecs/values.h"
#include "io/formats/legend/usual_symbols.h"

namespace gridwright {

std::vector<int> sampledLines(const LineSurvey& survey, LineRange run)
{
    constexpr int most = 24;
    std::vector<int> sample;
    // The stride is odd, because an even one would see only a maze's rows of rooms or only its rows of posts.
    for (int line = run.first; line <= run.last; line += (1 + run.count() / most) | 1) {
        line = survey.skipBlanks(line, 1);
        if (line <= run.last)
            sample.push_back(line);
    }
    return sample;
}

std::string keyOfSymbol(std::string_view symbol)
{
    switch (wallKindOf(symbol)) {
    case WallKind::Line: return "|";
    case WallKind::Block: return "█";
    default: return std::string(symbol);
    }
}

std::string keyOfField(std::string_view field)
{
    if (field.size() > 1 && field[0] == field[1] && isOneOf(field[0], "#*%@-."))
        return std::string(runKey);
    const std::optional<std::string> value = valueOfField(field);
    const bool isPackedOnes = field.size() > 2 && field.find_first_not_of('1') == std::string_view::npos;
    if (value && !isPackedOnes && (field.size() == 1 || !isOneOf(field[0], ".+")))
        return keyOfSymbol(*value);
    const bool isWord = containsAnyOf(field, "/aeiouANR") && !containsAnyOf(field.substr(1), "#%@*+|.");
    return std::string(isWord ? wordKey : runKey);
}

bool isNumberKey(std::string_view key)
{
    return isDigit(key.back()) || key.ends_with("inf");
}

} // namespace gridwright
