#pragma once

#include "cli/command.h"
#include "io/notes/note_error.h"

namespace gridwright {

Option encodingOption();

/// Reports an error about the note at `path`, and returns Failed.
[[nodiscard]] ExitStatus failNote(const NoteError& error, const FilePath& path);

} // namespace gridwright
