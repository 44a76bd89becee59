#include "formats/legend/usual_symbols.h"

#include "formats/characters.h"

namespace gridwright {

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
