#pragma once

#include "io/formats/detect/block.h"

namespace gridwright {

/// The lines and columns of a file that are cells, where each character is one.
struct TextArea {
    enum class Edges { None, Rows, Columns };

    Block block;
    std::string_view indent;
    std::int64_t width = 0;
    bool isCounted = false;         ///< A header counts cells outside of what is drawn.
    Edges blankEdges = Edges::None; ///< Blank edges that are floor although no header counts them.
    /// Where labels stand beside the outer wall: each row without them, and without the indent.
    std::vector<std::string_view> rowsBetweenLabels;
};

/// The block must have lines.
TextArea areaOf(const TextFile& file, const Block& block, std::optional<bool> blankEdgesAreFloor);

} // namespace gridwright
