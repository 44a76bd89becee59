#pragma once

#include "io/files/file_io.h"

namespace gridwright {

struct NoteError {
    enum class Kind {
        File,
        UnnamedEncoding, ///< The file is not UTF-8 and has no byte-order mark.
        WrongEncoding,   ///< The bytes are not valid in the marked or named encoding.
        NoSuchEncoding,
        CannotEncode,
        NoSuchLine,
        LineChanged,     ///< Another program changed the line after the user had chosen it.
        EditedMeanwhile, ///< The user typed while a file was being read in place of the note.
        TooLong,         ///< The change would take the note past its limit.
    };

    Kind kind;
    qint64 line = 0;   ///< Counts from 1. It is 0 if the error has no line.
    int lineCount = 0; ///< Set only for NoSuchLine.
    QString encoding;
    std::optional<FileError> file;

    static NoteError of(const FileError& error) { return {.kind = Kind::File, .file = error}; }
    bool is(FileError::Kind fileKind) const { return file && file->kind == fileKind; }
    bool needsEncoding() const
    {
        return kind == Kind::UnnamedEncoding || kind == Kind::WrongEncoding || kind == Kind::NoSuchEncoding;
    }
};

} // namespace gridwright
