#pragma once

#include "io/messages/audience.h"
#include "io/notes/note_error.h"
#include "io/notes/text_tools.h"

namespace gridwright {

/// Returns one line with the note's name, the cause and the remedy.
QString describe(const NoteError& error, const QString& name, Audience audience);

/// A sentence that says how many lines a note has.
QString describeLineCount(int lines);

/// Says what makeLetterFiles() did.
QString describe(const LetterFiles& files);

} // namespace gridwright
