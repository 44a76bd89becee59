#include "io/formats/legend/flipped_tiles.h"

#include <charconv>
#include <limits>

namespace gridwright {

namespace {

/// The number of the tile, if the text is a 32-bit number with a flip bit.
std::optional<std::uint32_t> tileThatIsFlipped(std::string_view text)
{
    std::int64_t number = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, number).ptr != end || number < std::numeric_limits<std::int32_t>::min() ||
        number > std::numeric_limits<std::uint32_t>::max())
        return std::nullopt;
    const auto bits = static_cast<std::uint32_t>(number);
    return withoutFlips(bits) != bits ? std::optional(withoutFlips(bits)) : std::nullopt;
}

} // namespace

void settleFlippedWalls(LegendDraft& draft)
{
    const Legend& legend = draft.board.legend;
    for (int index = 0; index < legend.size(); ++index) {
        const std::string& text = legend.symbols()[index].text;
        const std::optional<std::uint32_t> tile = tileThatIsFlipped(text);
        const std::optional<Cell> unflipped = tile ? legend.find(std::to_string(*tile)) : std::nullopt;
        if (unflipped && legend.role(*unflipped) == Role::Wall && draft.unsettled(text))
            draft.settle(static_cast<Cell>(index), Role::Wall);
    }
}

} // namespace gridwright
