#pragma once

#include "io/messages/audience.h"
#include "io/notes/note_error.h"
#include "io/notes/text_tools.h"

namespace gridwright {

/// One line: the note's name, the cause, the way out.
QString describe(const NoteError& error, const QString& name, Audience audience);

/// A sentence that says how many lines a note has.
QString describeLineCount(int lines);

/// What makeLetterFiles() did.
QString describe(const LetterFiles& files);

} // namespace gridwright
