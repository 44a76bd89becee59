#pragma once

#include <optional>
#include <string_view>

// Some programs write each cell as a word, such as WALL or "open". Each known word stands for a usual symbol.

namespace gridwright {

/// Returns the symbol of a known word, in any case. The word may have the name of its type before it, as in Cell.WALL.
std::optional<std::string_view> symbolOfWord(std::string_view word);

/// Whether the text is a name of several ASCII letters, which may have the name of its type before it.
bool isCellName(std::string_view text);

/// Whether the line is a row of such words. Either nearly all of them are known, or they are a few names that repeat.
bool isRowOfCellWords(std::string_view line);

} // namespace gridwright
