#pragma once

#include "core/base/control.h"
#include "core/grid/geometry.h"
#include "io/notes/note.h"

namespace gridwright {

enum class SearchDirection { Forwards, Backwards };

/// Returns the start of the next match at or after `from` or, going backwards, before it. The search wraps around and
/// ignores case. `text` must not contain a line break.
std::optional<TextPlace> findInNote(const Note& note, const QString& text, TextPlace from, SearchDirection direction,
                                    const Control& control = {});

struct NoteReplacement {
    Splice splice;
    qint64 matches = 0;
};

/// Returns one change that replaces every match of `text`, ignoring case. Neither text may contain a line break. The
/// bytes of all lines without a match, and of all line endings, stay as they are.
Expected<NoteReplacement, NoteError> replacingAll(const Note& note, const QString& text, const QString& replacement,
                                                  const Control& control = {});

/// The place in a line where a position is named. "(3, 7)" is always a cell of the grid, and "[3, 7]" is what the
/// rulers count: a room in a maze of rooms, and otherwise a cell.
struct CellLink {
    int start = 0;
    int length = 0;
    Position position;
    bool countsAsRulers = false;
};

QList<CellLink> cellLinksIn(const QString& line);

} // namespace gridwright
