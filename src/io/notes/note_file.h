#pragma once

#include "io/notes/note.h"

namespace gridwright {

struct NoteFile {
    Note note;
    FileStamp stamp; ///< Taken before reading, so that a change during the read is noticed later.
};

/// Reads a note from its file (action A).
Expected<NoteFile, NoteError> readNote(const FilePath& path, const QString& encodingName = {},
                                       const Control& control = {});
/// Like readNote(), but a missing file gives an empty note with a stamp that says that there is no file.
Expected<NoteFile, NoteError> readOrStartNote(const FilePath& path, const QString& encodingName = {},
                                              const Control& control = {});

/// A function that computes a change for the note that it is given.
using NoteChange = std::function<Expected<Splice, NoteError>(const Note&)>;

NoteChange appendChange(const QString& text);
/// `seen` is the note in which the user chose the line. The change fails for a note in which that line has different
/// text.
NoteChange replaceLineChange(const Note& seen, qint64 line, const QString& text);

/// Applies the change to the file, whose content was `known` when it was last read. If another program has written the
/// file since then, the change is computed again for the new content, so that neither change is lost.
[[nodiscard]] std::optional<NoteError> changeNoteFile(const FilePath& path, const QString& encodingName, NoteFile known,
                                                      const NoteChange& change);

} // namespace gridwright
