#include "io/formats/legend/usual_symbols.h"

#include "io/formats/characters.h"

#include <initializer_list>

namespace gridwright {

namespace {

struct SymbolGroup {
    std::string_view symbols; ///< Separated by spaces.
    double strength;
};

bool isAmong(std::string_view symbol, std::string_view symbols)
{
    const char narrow = narrowFormOf(symbol);
    symbol = narrow != 0 ? std::string_view(&narrow, 1) : symbol;
    symbol.remove_suffix(symbol.ends_with("\uFE0F") ? 3 : 0);
    for (std::size_t at = symbols.find(symbol); at < symbols.size(); at = symbols.find(symbol, at + 1)) {
        if ((at == 0 || symbols[at - 1] == ' ') && symbols.substr(at, symbols.find(' ', at) - at) == symbol)
            return true;
    }
    return false;
}

double strengthOf(std::string_view symbol, std::initializer_list<SymbolGroup> groups)
{
    for (const SymbolGroup& group : groups) {
        if (isAmong(symbol, group.symbols))
            return group.strength;
    }
    return 0;
}

} // namespace

char narrowFormOf(std::string_view symbol)
{
    const char32_t code = takeCodePoint(symbol);
    if (!symbol.empty())
        return 0;
    if (code >= U'！' && code <= U'～')
        return static_cast<char>(code - U'！' + '!');
    if (code == U'\u3000')
        return ' ';
    return code < 0x80 ? static_cast<char>(code) : '\0';
}

double usualAsWall(std::string_view symbol)
{
    switch (wallKindOf(symbol)) {
    case WallKind::Hash:
    case WallKind::Emoji: return 1;
    case WallKind::Block: return symbol == "░" ? 0.5 : 0.9;
    case WallKind::Percent: return 0.7;
    case WallKind::At: return 0.65;
    case WallKind::Line: return symbol == "+" || symbol == "-" ? 0.4 : 0.65;
    case WallKind::Cross:
    case WallKind::One: return 0.5;
    case WallKind::Star: return 0.4;
    case WallKind::None: break;
    }
    return strengthOf(symbol, {{"-1 墙 牆 壁", 0.6}, {"W w", 0.35}});
}

double usualAsFloor(std::string_view symbol)
{
    if (narrowFormOf(symbol) == ' ')
        return 1;
    return strengthOf(symbol, {{". · ⬜ □ ◻", 0.75}, {"_ - ░", 0.3}, {"o O", 0.2}, {"0", 0.1}});
}

double usualAsStart(std::string_view symbol)
{
    return strengthOf(symbol, {{"S s", 1}, {"A a P p @ 起", 0.7}, {"I i M m R r o O ^ 🐭 🐁", 0.35}});
}

double usualAsEnd(std::string_view symbol)
{
    return strengthOf(
        symbol,
        {{"E e", 1}, {"G g", 0.95}, {"F f 终", 0.9}, {"X x", 0.8}, {"T t D d B b Z z $ * ? 9 🧀 🏁", 0.35}});
}

double usualAsPair(std::string_view start, std::string_view end)
{
    struct Pairs {
        std::string_view starts;
        std::string_view ends;
        double strength;
    };
    constexpr Pairs table[] = {
        {"S s", "E e G g F f X x", 1.3},
        {"A a", "B b Z z", 1},
        {"o O", "x X", 0.9},
        {"2", "3", 0.9},
        {"P p", "E e", 0.8},
        {"I i", "F f O o", 0.8},
        {"S s", "T t D d", 0.6},
        {"@", "$ >", 0.6},
        {"M m R r", "C c E e", 0.5},
        {"E e", "X x", 0.5},
        {"+", "-", 0.5},
        {"1", "2", 0.3},
    };
    for (const Pairs& pairs : table) {
        if (isAmong(start, pairs.starts) && isAmong(end, pairs.ends))
            return pairs.strength;
    }
    return 0;
}

WallKind wallKindOf(std::string_view symbol)
{
    const char32_t code = takeCodePoint(symbol);
    if (!symbol.empty() && symbol != "\uFE0F" && symbol != "\uFE0E")
        return WallKind::None;
    switch (code) {
    case U'#':
    case U'＃': return WallKind::Hash;
    case U'■':
    case U'▪': return WallKind::Block;
    case U'%': return WallKind::Percent;
    case U'@': return WallKind::At;
    case U'🧱':
    case U'⬛':
    case U'◼':
    case U'◾': return WallKind::Emoji;
    case U'+':
    case U'-':
    case U'|': return WallKind::Line;
    case U'X':
    case U'x': return WallKind::Cross;
    case U'*': return WallKind::Star;
    case U'1': return WallKind::One;
    default: break;
    }
    if (code >= U'─' && code <= U'╿')
        return WallKind::Line;
    return code >= U'▀' && code <= U'▟' ? WallKind::Block : WallKind::None;
}

} // namespace gridwright
