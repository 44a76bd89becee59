#pragma once

#include "core/grid/geometry.h"
#include "io/notes/note.h"

namespace gridwright {

enum class SearchDirection { Forwards, Backwards };

/// Where the next match starts: at or after `from`, or backwards before it, going round at the note's end. Case is
/// ignored. `text` is part of one line.
std::optional<TextPlace> findInNote(const Note& note, const QString& text, TextPlace from, SearchDirection direction,
                                    const Control& control = {});

/// A cell written as (3, 7).
struct CellLink {
    int start = 0;
    int length = 0;
    Position cell;
};

QList<CellLink> cellLinksIn(const QString& line);

} // namespace gridwright
