#include "io/notes/note.h"

#include "io/notes/note_limits.h"

#include <algorithm>
#include <cstring>
#include <span>

namespace gridwright {

namespace {

QString withLineFeeds(QString text)
{
    return text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
}

QString withoutFinalBreak(const QString& text)
{
    const QString lines = withLineFeeds(text);
    return lines.endsWith(u'\n') ? lines.chopped(1) : lines;
}

} // namespace

TextPlace TextPlace::after(QStringView text) const
{
    const qsizetype lastRowStart = text.lastIndexOf(u'\n') + 1;
    return {row + static_cast<int>(text.count(u'\n')),
            (lastRowStart == 0 ? column : 0) + static_cast<int>(text.size() - lastRowStart)};
}

Expected<Note, NoteError> Note::fromBytes(const QByteArray& bytes, const QString& encodingName)
{
    const TextEncoding detected = TextEncoding::of(bytes);
    if (!encodingName.isEmpty()) {
        const std::optional<TextEncoding> named = TextEncoding::named(encodingName);
        if (!named)
            return NoteError{.kind = NoteError::Kind::NoSuchEncoding, .encoding = encodingName};
        const bool markIsRight = !detected.mark.isEmpty() && detected.fileToUtf8(bytes);
        return inEncoding(bytes, markIsRight ? detected : *named);
    }
    auto note = inEncoding(bytes, detected);
    if (!detected.mark.isEmpty())
        return note;
    if (!note)
        return NoteError{.kind = NoteError::Kind::UnnamedEncoding, .line = note.error().line};
    // UTF-16 without a byte-order mark can also be valid UTF-8. It is recognised by its NUL bytes, which text does not
    // have.
    if (const qsizetype nul = bytes.indexOf('\0'); nul >= 0)
        return NoteError{.kind = NoteError::Kind::UnnamedEncoding, .line = note->rowAt(nul) + 1};
    return note;
}

Expected<Note, NoteError> Note::inEncoding(const QByteArray& bytes, const TextEncoding& encoding)
{
    Note note;
    note.m_bytes = bytes;
    note.m_encoding = encoding;
    note.m_lineFeed = encoding.encode(u"\n").value_or(QByteArray());
    note.m_carriageReturn = encoding.encode(u"\r").value_or(QByteArray());
    if (note.m_lineFeed.isEmpty() || encoding.encode(u"\r\n") != QByteArray(note.m_carriageReturn + note.m_lineFeed))
        return NoteError{.kind = NoteError::Kind::NoSuchEncoding, .encoding = encoding.name};
    note.m_rowStarts = note.rowStartsWithin(encoding.mark.size(), bytes.size());
    if (encoding.fileToUtf8(bytes))
        return note;

    // Find the first row that cannot be decoded, by binary search.
    int good = 0;
    for (int bad = note.rowCount(); bad - good > 1;) {
        const int middle = good + (bad - good) / 2;
        const qsizetype from = note.m_rowStarts.at(good);
        const bool decodes =
            encoding.decode(QByteArrayView(bytes).sliced(from, note.m_rowStarts.at(middle) - from)).has_value();
        if (decodes)
            good = middle;
        else
            bad = middle;
    }
    return NoteError{.kind = NoteError::Kind::WrongEncoding, .line = good + 1, .encoding = encoding.name};
}

bool Note::hasUnitAt(const QByteArray& unit, qsizetype offset) const
{
    return offset >= m_encoding.mark.size() && offset + unit.size() <= m_bytes.size() &&
           std::memcmp(m_bytes.constData() + offset, unit.constData(), unit.size()) == 0;
}

QList<int> Note::rowStartsWithin(qsizetype first, qsizetype last) const
{
    const qsizetype width = m_lineFeed.size();
    QList<int> starts;
    if (first == m_encoding.mark.size()) {
        starts << static_cast<int>(first);
        first += width;
    }
    // Comparing just one byte of each code unit rules out nearly all of them.
    const qsizetype distinctiveByte = m_lineFeed.front() == '\0' ? width - 1 : 0;
    const char lineFeed = m_lineFeed[distinctiveByte];
    const char carriageReturn = m_carriageReturn[distinctiveByte];
    const char* bytes = m_bytes.constData();
    for (qsizetype at = first; at <= last; at += width) {
        const char byte = bytes[at - width + distinctiveByte];
        if ((byte == lineFeed && hasUnitAt(m_lineFeed, at - width)) ||
            (byte == carriageReturn && hasUnitAt(m_carriageReturn, at - width) && !hasUnitAt(m_lineFeed, at)))
            starts << static_cast<int>(at);
    }
    return starts;
}

qsizetype Note::rowEnd(int row) const
{
    if (row + 1 == rowCount())
        return m_bytes.size();
    const qsizetype width = m_lineFeed.size();
    const qsizetype last = m_rowStarts[row + 1] - width;
    return hasUnitAt(m_lineFeed, last) && hasUnitAt(m_carriageReturn, last - width) ? last - width : last;
}

int Note::rowAt(qsizetype offset) const
{
    const auto next = std::upper_bound(m_rowStarts.begin() + 1, m_rowStarts.end(), offset);
    return static_cast<int>(next - m_rowStarts.begin()) - 1;
}

QString Note::decoded(qsizetype from, qsizetype to) const
{
    return m_encoding.decode(QByteArrayView(m_bytes).sliced(from, to - from)).value_or(QString());
}

QString Note::encodingName() const
{
    return m_encoding.isUtf8() || !m_encoding.mark.isEmpty() ? QString() : QString::fromLatin1(m_encoding.name);
}

QString Note::lineEnding() const
{
    return rowCount() > 1 ? decoded(rowEnd(0), m_rowStarts[1]) : QStringLiteral("\n");
}

bool Note::allowsTyping() const
{
    if (m_bytes.size() > limits::typedNoteBytes)
        return false;
    // A row that is too long contains an offset that is a multiple of the limit, so only the rows at those offsets need
    // checking.
    for (qsizetype offset = 0; offset < m_bytes.size(); offset += limits::typedLineLength) {
        const int row = rowAt(offset);
        if (rowBytes(row) > limits::typedLineLength && rows(row).toUcs4().size() > limits::typedLineLength)
            return false;
    }
    return true;
}

QString Note::text() const
{
    return decoded(m_encoding.mark.size(), m_bytes.size());
}

QString Note::rows(int first, int count) const
{
    return withLineFeeds(decoded(m_rowStarts[first], rowEnd(first + count - 1)));
}

QString Note::textBetween(TextPlace from, TextPlace to) const
{
    const QString text = rows(from.row, to.row - from.row + 1);
    return text.left(text.lastIndexOf(u'\n') + 1 + to.column).mid(from.column);
}

TextPlace Note::placeOf(qsizetype offset) const
{
    const int row = rowAt(offset);
    const qsizetype start = m_rowStarts[row];
    return {row, static_cast<int>(decoded(start, std::clamp(offset, start, rowEnd(row))).size())};
}

Expected<Splice, NoteError> Note::makeSplice(qsizetype from, qsizetype to, const QString& text) const
{
    std::optional<QByteArray> bytes = m_encoding.encode(withLineFeeds(text).replace(u'\n', lineEnding()));
    if (!bytes)
        return NoteError{.kind = NoteError::Kind::CannotEncode, .encoding = m_encoding.name};
    // If a lone CR ended up just before an LF, the two line endings would merge into one. An extra CR keeps them apart.
    const bool followsReturn = hasUnitAt(m_carriageReturn, from - m_carriageReturn.size());
    if (followsReturn && bytes->startsWith(m_lineFeed))
        bytes->prepend(m_carriageReturn);
    if (hasUnitAt(m_lineFeed, to) && (bytes->isEmpty() ? followsReturn : bytes->endsWith(m_carriageReturn)))
        bytes->append(m_carriageReturn);
    if (m_bytes.size() - (to - from) + bytes->size() > limits::noteBytes)
        return NoteError{.kind = NoteError::Kind::TooLong};
    return Splice{from, m_bytes.sliced(from, to - from), *bytes};
}

Expected<Splice, NoteError> Note::replacing(TextPlace from, TextPlace to, const QString& text) const
{
    const QString before = rows(from.row).left(from.column);
    const QString after = rows(to.row).mid(to.column);
    const qsizetype first = m_rowStarts[from.row];
    const qsizetype last = rowEnd(to.row);
    const std::optional<QByteArray> head = m_encoding.encode(before);
    const std::optional<QByteArray> tail = m_encoding.encode(after);
    if (head && tail && head->size() + tail->size() <= last - first) {
        const qsizetype start = first + head->size();
        const qsizetype end = last - tail->size();
        if (decoded(first, start) == before && decoded(end, last) == after)
            return makeSplice(start, end, text);
    }
    // An encoding with shift states cannot be cut inside a line.
    return makeSplice(first, last, before + text + after);
}

Expected<Splice, NoteError> Note::appending(const QString& text) const
{
    const QString opening = lineCount() == rowCount() ? QStringLiteral("\n") : QString();
    return makeSplice(m_bytes.size(), m_bytes.size(), opening + withoutFinalBreak(text) + u'\n');
}

Expected<Splice, NoteError> Note::replacingLine(qint64 line, const QString& text) const
{
    if (line < 1 || line > lineCount())
        return NoteError{.kind = NoteError::Kind::NoSuchLine, .line = line, .lineCount = lineCount()};
    const int row = static_cast<int>(line - 1);
    return makeSplice(m_rowStarts[row], rowEnd(row), withoutFinalBreak(text));
}

Splice Note::spliceTo(const Note& other) const
{
    const QByteArray& theirs = other.m_bytes;
    const qsizetype shorter = std::min(m_bytes.size(), theirs.size());
    const qsizetype head =
        std::mismatch(m_bytes.begin(), m_bytes.begin() + shorter, theirs.begin()).first - m_bytes.begin();
    const auto last = m_bytes.rbegin();
    const qsizetype tail = std::mismatch(last, last + (shorter - head), theirs.rbegin()).first - last;

    const qsizetype from = m_rowStarts[rowAt(head)];
    const int nextRow = rowAt(m_bytes.size() - tail) + 1;
    const qsizetype kept = nextRow < rowCount() ? m_bytes.size() - m_rowStarts[nextRow] : 0;
    return {from, m_bytes.sliced(from).chopped(kept), theirs.sliced(from).chopped(kept)};
}

RowChange Note::apply(const Splice& splice)
{
    // Whether a row starts at an offset depends only on the units on either side of it.
    const auto& starts = std::as_const(m_rowStarts);
    const qsizetype first = std::lower_bound(starts.begin(), starts.end(), splice.offset) - starts.begin();
    const qsizetype stale = rowAt(splice.offset + splice.removed.size()) + 1 - first;
    m_bytes.replace(splice.offset, splice.removed.size(), splice.inserted);
    const QList<int> fresh = rowStartsWithin(splice.offset, splice.offset + splice.inserted.size());

    m_rowStarts.remove(first, stale);
    m_rowStarts.insert(first, fresh.size(), 0);
    int* const rest = std::copy(fresh.begin(), fresh.end(), m_rowStarts.data() + first);
    const auto growth = static_cast<int>(splice.inserted.size() - splice.removed.size());
    for (int& start : std::span(rest, m_rowStarts.data() + m_rowStarts.size()))
        start += growth;

    const int rowBefore = first > 0 ? 1 : 0;
    return {static_cast<int>(first) - rowBefore, static_cast<int>(stale) + rowBefore,
            static_cast<int>(fresh.size()) + rowBefore};
}

Note Note::emptied() const
{
    return m_encoding.mark.isEmpty() ? *inEncoding({}, m_encoding) : Note();
}

Expected<Note, NoteError> Note::inUtf8() const
{
    const QByteArray bytes = text().toUtf8();
    if (bytes.size() > limits::noteBytes)
        return NoteError{.kind = NoteError::Kind::TooLong};
    return inEncoding(bytes, {});
}

} // namespace gridwright
