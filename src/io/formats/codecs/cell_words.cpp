#include "io/formats/codecs/cell_words.h"

#include "io/formats/characters.h"

#include <QByteArrayView>

#include <algorithm>
#include <map>
#include <set>

namespace gridwright {

std::optional<std::string_view> symbolOfWord(std::string_view word)
{
    // A file that has words from both groups for the floor uses the second group for a route, just as dots are used on
    // a floor of spaces.
    // clang-format off
    static const std::map<std::string_view, std::string_view> symbols{
        {"wall", "#"},  {"block", "#"},    {"blocked", "#"}, {"obstacle", "#"}, {"solid", "#"},  {"barrier", "#"},
        {"open", " "},  {"empty", " "},    {"free", " "},    {"floor", " "},    {"space", " "},  {"blank", " "},
        {"clear", " "}, {"ground", " "},
        {"path", "."},  {"passage", "."},  {"road", "."},    {"corridor", "."}, {"hall", "."},
        {"start", "S"}, {"entrance", "S"}, {"entry", "S"},   {"begin", "S"},    {"source", "S"}, {"player", "S"},
        {"end", "E"},   {"exit", "E"},     {"goal", "E"},    {"finish", "E"},   {"target", "E"}};
    // clang-format on
    constexpr std::size_t longest = 40;
    if (word.empty() || word.size() > longest || !QChar::isLetter(char32_t{static_cast<unsigned char>(word[0])}))
        return std::nullopt;
    word.remove_prefix(word.find_last_of(".:") + 1);
    const auto known = symbols.find(QByteArrayView(word).toByteArray().toLower().toStdString());
    return known != symbols.end() ? std::optional(known->second) : std::nullopt;
}

bool isCellName(std::string_view text)
{
    const auto isNamePart = [](char byte) {
        return (byte > 0 && QChar::isLetter(static_cast<char32_t>(byte))) || byte == '_';
    };
    text.remove_prefix(text.find_last_of(".:") + 1);
    return text.size() > 1 && std::ranges::all_of(text, isNamePart);
}

bool isRowOfCellWords(std::string_view line)
{
    constexpr std::string_view breaks = " \t,;\"'[]{}";
    constexpr std::size_t leastWords = 3;
    constexpr std::size_t mostExamined = 16;
    std::size_t words = 0;
    std::size_t known = 0;
    std::set<std::string_view> different;
    for (std::size_t start = line.find_first_not_of(breaks); start != std::string_view::npos && words < mostExamined;) {
        const std::size_t end = std::min(line.find_first_of(breaks, start), line.size());
        const std::string_view word = line.substr(start, end - start);
        start = line.find_first_not_of(breaks, end);
        // A route is drawn with its own symbol, also among words.
        if (word == "." || word == "*")
            continue;
        if (!isCellName(word))
            return false;
        ++words;
        known += symbolOfWord(word) ? 1 : 0;
        different.insert(word);
    }
    return words >= leastWords && known > 0 && (known * 4 >= words * 3 || different.size() * 2 <= words);
}

} // namespace gridwright
