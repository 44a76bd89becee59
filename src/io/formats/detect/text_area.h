#pragma once

#include "io/formats/detect/block.h"

namespace gridwright {

/// The lines and columns of a file that are cells, in a format where each character is a cell.
struct TextArea {
    enum class Edges { None, Rows, Columns };

    Block block;
    std::string_view indent;
    std::int64_t width = 0;
    bool isCounted = false;         ///< A header counts blank cells around the drawing.
    Edges blankEdges = Edges::None; ///< Blank edges that are floor although no header counts them.
    /// If labels stand beside the outer wall, this has each row without its labels and its indent.
    std::vector<std::string_view> rowsBetweenLabels;
};

/// The block must have lines.
TextArea areaOf(const TextFile& file, const Block& block, std::optional<bool> blankEdgesAreFloor);

} // namespace gridwright
