#pragma once

#include "core/grid/geometry.h"
#include "io/notes/note.h"

namespace gridwright {

enum class SearchDirection { Forwards, Backwards };

/// Returns the start of the next match at or after `from` or, going backwards, before it. The search wraps around and
/// ignores case. `text` must not contain a line break.
std::optional<TextPlace> findInNote(const Note& note, const QString& text, TextPlace from, SearchDirection direction,
                                    const Control& control = {});

/// The place in a line where a cell is named, as in "(3, 7)".
struct CellLink {
    int start = 0;
    int length = 0;
    Position cell;
};

QList<CellLink> cellLinksIn(const QString& line);

} // namespace gridwright
