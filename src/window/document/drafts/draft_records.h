#pragma once

// These types describe the records of a DraftJournal. Any change to what this folder writes needs a new format version.

#include "io/files/draft_journal.h"
#include "io/files/file_io.h"
#include "io/notes/note.h"

#include <QByteArrayList>
#include <QDataStream>
#include <QIODevice>

namespace gridwright {

QDataStream& operator<<(QDataStream& stream, const FileStamp& stamp);
QDataStream& operator>>(QDataStream& stream, FileStamp& stamp);

template <typename... Values>
QByteArray packRecord(const Values&... values)
{
    QByteArray record;
    QDataStream stream(&record, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    (stream << ... << values);
    return record;
}

/// Returns false unless the record holds exactly these values.
template <typename... Values>
[[nodiscard]] bool unpackRecord(const QByteArray& record, Values&... values)
{
    QDataStream stream(record);
    stream.setVersion(QDataStream::Qt_6_0);
    (stream >> ... >> values);
    return stream.status() == QDataStream::Ok && stream.atEnd();
}

/// The first record of every draft.
struct DraftHead {
    /// Drafts store these numbers.
    enum class Kind : quint8 { Grid, Note, Book };

    Kind kind = Kind::Grid;
    FilePath path;
    QString title;
    FileStamp stamp;

    static std::optional<DraftHead> of(const DraftJournal::Content& draft);
    QByteArray record() const { return packRecord(kind, path.bytes(), title, stamp); }
    bool operator==(const DraftHead&) const = default;
};

/// A snapshot of a note. Its records are the head, the encoding and the bytes, followed by one record for each splice.
struct NoteDraft {
    DraftHead head;
    Note note;

    QByteArrayList records() const;
    /// Whether this draft can be stored by appending to the records of `earlier`.
    bool continues(const NoteDraft& earlier) const;
    QByteArrayList recordsSince(const NoteDraft& earlier) const;

    static std::optional<Note> restore(const QByteArrayList& records);
};

} // namespace gridwright
