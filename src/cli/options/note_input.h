#pragma once

#include "cli/command.h"
#include "io/notes/note_error.h"

namespace gridwright {

Option encodingOption();

/// Tells of an error in the note at `path`, and gives Failed.
[[nodiscard]] ExitStatus failNote(const NoteError& error, const FilePath& path);

} // namespace gridwright
