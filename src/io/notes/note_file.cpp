#include "io/notes/note_file.h"

#include "io/notes/note_limits.h"

namespace gridwright {

namespace {

Expected<NoteFile, NoteError> noteFileOf(const QByteArray& bytes, const QString& encodingName, FileStamp stamp)
{
    auto note = Note::fromBytes(bytes, encodingName);
    if (!note)
        return note.error();
    return NoteFile{std::move(*note), stamp};
}

} // namespace

Expected<NoteFile, NoteError> readNote(const FilePath& path, const QString& encodingName, const Control& control)
{
    const FileStamp stamp = FileStamp::of(path);
    const auto bytes = readFile(path, limits::noteBytes, control);
    if (!bytes)
        return NoteError::of(bytes.error());
    return noteFileOf(*bytes, encodingName, stamp);
}

Expected<NoteFile, NoteError> readOrStartNote(const FilePath& path, const QString& encodingName, const Control& control)
{
    auto file = readNote(path, encodingName, control);
    if (!file && file.error().is(FileError::Kind::Missing))
        return noteFileOf({}, encodingName, {});
    return file;
}

NoteChange appendChange(const QString& text)
{
    return [text](const Note& note) { return note.appending(text); };
}

NoteChange replaceLineChange(const Note& seen, qint64 line, const QString& text)
{
    const auto lineOf = [line](const Note& note) {
        return line >= 1 && line <= note.lineCount() ? note.storedRow(static_cast<int>(line - 1)) : QByteArrayView();
    };
    return
        [lineOf, line, text, seenLine = lineOf(seen).toByteArray()](const Note& note) -> Expected<Splice, NoteError> {
            if (lineOf(note) != seenLine)
                return NoteError{.kind = NoteError::Kind::LineChanged, .line = line};
            return note.replacingLine(line, text);
        };
}

std::optional<NoteError> changeNoteFile(const FilePath& path, const QString& encodingName, NoteFile known,
                                        const NoteChange& change)
{
    constexpr int mostTries = 200;
    for (int tries = 1;; ++tries) {
        const auto splice = change(known.note);
        if (!splice)
            return splice.error();
        known.note.apply(*splice);
        const std::optional<FileError> error = writeFile(path, known.note.bytes(), known.stamp);
        if (!error)
            return std::nullopt;
        if (error->kind != FileError::Kind::Changed || tries == mostTries)
            return NoteError::of(*error);
        auto fresh = readOrStartNote(path, encodingName);
        if (!fresh)
            return fresh.error();
        known = std::move(*fresh);
    }
}

} // namespace gridwright
