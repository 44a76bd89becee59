#pragma once

#include "io/files/text_encoding.h"
#include "io/notes/note_error.h"

#include <QList>

#include <compare>

namespace gridwright {

/// A place in a note's text: a row from 0, and a count of UTF-16 units into it.
struct TextPlace {
    int row = 0;
    int column = 0;

    /// Returns the place at which a text ends if it starts here. The text's rows must be separated by LF.
    TextPlace after(QStringView text) const;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison's own 0 for a pointer.
    auto operator<=>(const TextPlace&) const = default;
};

/// A change to a note's bytes.
struct Splice {
    qsizetype offset = 0;
    QByteArray removed;
    QByteArray inserted;

    Splice inverse() const { return {offset, inserted, removed}; }
};

/// Says that `removed` rows, starting at `first`, were replaced by `added` rows. Each count is at least 1.
struct RowChange {
    int first = 0;
    int removed = 1;
    int added = 1;
};

/// The bytes of a text file, which are known to be valid in its encoding. Every change is a Splice, so all other bytes
/// stay exactly as they were. LF, CR LF and a lone CR each end a line. A row is a line as an editor shows it, so there
/// is one more, empty row after a final line ending. Copies are cheap, and serve as snapshots.
class Note {
public:
    /// Creates an empty note in UTF-8.
    Note() = default;
    /// `encodingName` is for a file without a byte-order mark. If it is empty, such a file must be UTF-8.
    static Expected<Note, NoteError> fromBytes(const QByteArray& bytes, const QString& encodingName = {});

    const QByteArray& bytes() const { return m_bytes; }
    const TextEncoding& encoding() const { return m_encoding; }
    /// The name that fromBytes() needs for this note; empty for UTF-8 and for a marked encoding.
    QString encodingName() const;
    int rowCount() const { return static_cast<int>(m_rowStarts.size()); }
    int lineCount() const { return rowCount() - (rowBytes(rowCount() - 1) == 0 ? 1 : 0); }
    /// Returns the row's bytes as they are in the file, without the line ending.
    QByteArrayView storedRow(int row) const { return {m_bytes.constData() + m_rowStarts[row], rowBytes(row)}; }
    qsizetype rowBytes(int row) const { return rowEnd(row) - m_rowStarts[row]; }
    /// The first line's ending, or LF.
    QString lineEnding() const;
    /// Whether the note is within the limits for free typing.
    bool allowsTyping() const;

    /// Returns the whole text, with its original line endings and without the byte-order mark.
    QString text() const;
    /// The rows, joined by LF.
    QString rows(int first, int count = 1) const;
    QString textBetween(TextPlace from, TextPlace to) const;
    TextPlace placeOf(qsizetype offset) const;

    /// The change that puts `text` between two places. Its line breaks become the note's own line ending.
    Expected<Splice, NoteError> replacing(TextPlace from, TextPlace to, const QString& text) const;
    /// Returns the change that appends text on a new line (action C). One line break at the end of `text` is ignored.
    Expected<Splice, NoteError> appending(const QString& text) const;
    /// Returns the change that replaces a line (action D). Lines count from 1. One line break at the end of `text` is
    /// ignored.
    Expected<Splice, NoteError> replacingLine(qint64 line, const QString& text) const;
    /// Returns the change that turns this note into another one in the same encoding. It covers whole rows.
    Splice spliceTo(const Note& other) const;
    /// The splice must have been made for the note as it is now.
    RowChange apply(const Splice& splice);

    /// Returns an empty note to start over with (action B). It has no byte-order mark, but keeps an encoding that the
    /// user named.
    Note emptied() const;
    /// Returns the same text and line endings in UTF-8, without a byte-order mark.
    Expected<Note, NoteError> inUtf8() const;

private:
    static Expected<Note, NoteError> inEncoding(const QByteArray& bytes, const TextEncoding& encoding);
    bool hasUnitAt(const QByteArray& unit, qsizetype offset) const;
    QList<int> rowStartsWithin(qsizetype first, qsizetype last) const;
    qsizetype rowEnd(int row) const;
    int rowAt(qsizetype offset) const;
    QString decoded(qsizetype from, qsizetype to) const;
    Expected<Splice, NoteError> makeSplice(qsizetype from, qsizetype to, const QString& text) const;

    QByteArray m_bytes;
    TextEncoding m_encoding;
    QByteArray m_lineFeed = "\n"; ///< The bytes of LF in the note's encoding.
    QByteArray m_carriageReturn = "\r";
    QList<int> m_rowStarts{0};
};

} // namespace gridwright
