#pragma once

#include "io/notes/note.h"

namespace gridwright {

struct NoteFile {
    Note note;
    FileStamp stamp; ///< Taken before the reading, so that a change during it shows later.
};

/// Action A.
Expected<NoteFile, NoteError> readNote(const FilePath& path, const QString& encodingName = {},
                                       const Control& control = {});
/// The same, but a file that does not exist gives an empty note, whose stamp says so.
Expected<NoteFile, NoteError> readOrStartNote(const FilePath& path, const QString& encodingName = {},
                                              const Control& control = {});

/// Makes a change for the note that it is given.
using NoteChange = std::function<Expected<Splice, NoteError>(const Note&)>;

NoteChange appendChange(const QString& text);
/// `seen` is the note from which the user chose the line. It refuses a note in which that line is another.
NoteChange replaceLineChange(const Note& seen, qint64 line, const QString& text);

/// Changes the file, which was `known` when it was last read. If another program has written it since, the change is
/// made again for the new content, so that neither is lost.
[[nodiscard]] std::optional<NoteError> changeNoteFile(const FilePath& path, const QString& encodingName, NoteFile known,
                                                      const NoteChange& change);

} // namespace gridwright
