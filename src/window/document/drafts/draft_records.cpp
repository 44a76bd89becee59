#include "window/document/drafts/draft_records.h"

namespace gridwright {

QDataStream& operator<<(QDataStream& stream, const FileStamp& stamp)
{
    return stream << stamp.size << stamp.modified << stamp.identity;
}

QDataStream& operator>>(QDataStream& stream, FileStamp& stamp)
{
    return stream >> stamp.size >> stamp.modified >> stamp.identity;
}

std::optional<DraftHead> DraftHead::of(const DraftJournal::Content& draft)
{
    DraftHead head;
    const auto unpack = [&](auto& storedPath) {
        return unpackRecord(draft.records.value(0), head.kind, storedPath, head.title, head.stamp);
    };
    QString text;
    QByteArray bytes;
    const bool isUnpacked = draft.version == 1 ? unpack(text) : unpack(bytes);
    if (!isUnpacked || head.kind > Kind::Book)
        return std::nullopt;
    head.path = draft.version == 1 ? FilePath(text) : FilePath::fromBytes(bytes);
    return head;
}

QByteArrayList NoteDraft::records() const
{
    return {head.record(), note.encoding().name, note.bytes()};
}

bool NoteDraft::continues(const NoteDraft& earlier) const
{
    return head == earlier.head && note.encoding() == earlier.note.encoding();
}

QByteArrayList NoteDraft::recordsSince(const NoteDraft& earlier) const
{
    const Splice splice = earlier.note.spliceTo(note);
    return {packRecord(qint64{splice.offset}, qint64{splice.removed.size()}, splice.inserted)};
}

std::optional<Note> NoteDraft::restore(const QByteArrayList& records)
{
    constexpr int firstSplice = 3;
    if (records.size() < firstSplice)
        return std::nullopt;
    QByteArray bytes = records[2];
    for (const QByteArray& record : records.mid(firstSplice)) {
        qint64 offset = 0;
        qint64 removed = 0;
        QByteArray inserted;
        if (!unpackRecord(record, offset, removed, inserted) || offset < 0 || removed < 0 ||
            removed > bytes.size() - offset)
            return std::nullopt;
        bytes.replace(offset, removed, inserted);
    }
    const auto note = Note::fromBytes(bytes, QString::fromLatin1(records[1]));
    return note ? std::optional(*note) : std::nullopt;
}

} // namespace gridwright
