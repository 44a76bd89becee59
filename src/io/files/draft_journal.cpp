#include "io/files/draft_journal.h"

#include "io/files/staged_file.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QUuid>
#include <QtEndian>

namespace gridwright {

namespace {

// A journal is: its signature, its version, the length that counts, and records. A record is: its length, its MD5 sum,
// and its bytes. Numbers take eight bytes, the high one first.
constexpr QByteArrayView journalSignature = "Gridwright draft";
constexpr qint64 numberBytes = 8;
constexpr qint64 versionOffset = journalSignature.size();
constexpr qint64 lengthOffset = versionOffset + numberBytes;
constexpr qint64 journalHeadBytes = lengthOffset + numberBytes;
constexpr qint64 recordHeadBytes = numberBytes + 16;
constexpr qint64 mostJournalBytes = qint64{8} << 30;

QByteArray spelledNumber(qint64 number)
{
    QByteArray bytes(numberBytes, Qt::Uninitialized);
    qToBigEndian(number, bytes.data());
    return bytes;
}

qint64 numberAt(const QByteArray& bytes, qint64 offset)
{
    return qFromBigEndian<qint64>(bytes.constData() + offset);
}

QByteArray recordHead(const QByteArray& record)
{
    return spelledNumber(record.size()) + QCryptographicHash::hash(record, QCryptographicHash::Md5);
}

qint64 lengthOfRecords(const QByteArrayList& records)
{
    qint64 length = 0;
    for (const QByteArray& record : records)
        length += recordHeadBytes + record.size();
    return length;
}

bool pourRecords(const QByteArrayList& records, const ByteSink& sink)
{
    return std::all_of(records.begin(), records.end(),
                       [&sink](const QByteArray& record) { return sink(recordHead(record)) && sink(record); });
}

} // namespace

DraftJournal::DraftJournal(FilePath drafts) : m_drafts(std::move(drafts)) {}

DraftJournal::~DraftJournal()
{
    if (m_locks.empty() || !m_isOwn)
        return;
    // The journal goes while it is locked, and the folder after: NFS keeps a name for a file that is still open.
    std::error_code ignored;
    std::filesystem::remove(path().native(), ignored);
    m_locks.clear();
    std::filesystem::remove_all(m_folder.native(), ignored);
}

// Not QLockFile, which is fooled by a reused process number and by a kill while the lock file is still empty.
os::File::Lock DraftJournal::lock(const FilePath& folder)
{
    using Lock = os::File::Lock;
    m_folder = folder;
    m_locks.clear();
    // Release 1.0.0 knows only the folder's lock, and other machines see only the file's.
    Lock outcome = Lock::Held;
    for (const auto& [path, mode] :
         {std::pair(folder, os::File::Mode::Read), {folder / "lock", os::File::Mode::UpdateOrCreate}}) {
        auto file = os::File::open(path.native(), mode);
        outcome = file ? file->tryLock() : Lock::Busy;
        if (outcome == Lock::Busy) {
            m_locks.clear();
            break;
        }
        m_locks.push_back(std::move(*file));
    }
    return outcome;
}

std::vector<std::shared_ptr<DraftJournal>> DraftJournal::abandoned(const FilePath& drafts)
{
    std::vector<std::shared_ptr<DraftJournal>> journals;
    for (const FilePath& folder : drafts.entries()) {
        if (!folder.name().text().startsWith(u"draft-") || os::linkTarget(folder.native()))
            continue;
        auto journal = std::make_shared<DraftJournal>(drafts);
        const bool isAbandoned = journal->lock(folder) == os::File::Lock::Held;
        // A run that died before its first write left only the folder, which goes with this object.
        journal->m_isOwn = isAbandoned && !journal->path().exists();
        if (isAbandoned && !journal->m_isOwn)
            journals.push_back(std::move(journal));
    }
    return journals;
}

FilePath DraftJournal::setAside()
{
    const FilePath kept = m_drafts / QString("kept-" + m_folder.name().text());
    m_isOwn = !os::moveFile(path().native(), kept.native());
    return m_isOwn ? kept : path();
}

FilePath DraftJournal::path() const
{
    return m_folder / "journal";
}

Expected<DraftJournal::Content, DraftJournal::Fault> DraftJournal::read() const
{
    const auto file = readFile(path(), mostJournalBytes);
    if (!file || file->size() < journalHeadBytes || !file->startsWith(journalSignature))
        return Fault::Damaged;
    const qint64 version = numberAt(*file, versionOffset);
    if (version < 1 || version > formatVersion)
        return Fault::OtherVersion;
    // Whatever lies past this length is an append that was never finished.
    const qint64 length = numberAt(*file, lengthOffset);
    if (length < journalHeadBytes || length > file->size())
        return Fault::Damaged;

    QByteArrayList records;
    for (qint64 at = journalHeadBytes; at < length; at += recordHeadBytes + records.back().size()) {
        const qint64 room = length - at - recordHeadBytes;
        const qint64 size = room >= 0 ? numberAt(*file, at) : -1;
        if (size < 0 || size > room)
            return Fault::Damaged;
        records << file->sliced(at + recordHeadBytes, size);
        if (recordHead(records.back()) != file->sliced(at, recordHeadBytes))
            return Fault::Damaged;
    }
    return Content{static_cast<int>(version), records};
}

std::optional<FileError> DraftJournal::replace(const QByteArrayList& records)
{
    m_length = 0;
    if (m_locks.empty() || !m_folder.exists()) {
        const FilePath folder =
            m_drafts / QString(QDateTime::currentDateTimeUtc().toString(QStringLiteral("'draft-'yyyyMMdd-HHmmsszzz-")) +
                               QUuid::createUuid().toString(QUuid::Id128));
        std::error_code error;
        std::filesystem::create_directories(m_drafts.native(), error);
        // A draft is private, whoever may read the file that it belongs to.
        error = error ? error : os::makePrivateFolder(folder.native());
        if (!error && lock(folder) == os::File::Lock::Busy)
            error = std::make_error_code(std::errc::device_or_resource_busy);
        if (error)
            return FileError::of(FileError::Kind::WriteFailed, m_drafts, error);
    }
    const qint64 length = journalHeadBytes + lengthOfRecords(records);
    std::optional<FileError> error = writeFile(path(), [&](const ByteSink& sink) {
        return sink(journalSignature) && sink(spelledNumber(formatVersion)) && sink(spelledNumber(length)) &&
               pourRecords(records, sink);
    });
    if (!error)
        m_length = m_firstLength = length;
    return error;
}

bool DraftJournal::canAppend() const
{
    constexpr qint64 slack = qint64{4} << 20;
    return m_length > 0 && m_length < 2 * m_firstLength + slack && FileStamp::of(path()).size == m_length;
}

std::optional<FileError> DraftJournal::append(const QByteArrayList& records)
{
    const qint64 end = std::exchange(m_length, 0);
    const qint64 length = end + lengthOfRecords(records);
    const auto file = os::File::open(path().native(), os::File::Mode::Update);
    const auto failureOf = [this](std::error_code error) {
        return error ? std::optional(FileError::of(FileError::Kind::WriteFailed, path(), error)) : std::nullopt;
    };
    const auto writeAt = [&](qint64 offset, const ByteSource& content) {
        std::optional<FileError> error = failureOf(file ? file->seek(offset) : file.error());
        error = error ? error : writeContent(*file, path(), content);
        return error ? error : failureOf(file->sync());
    };
    std::optional<FileError> error = writeAt(end, [&](const ByteSink& sink) { return pourRecords(records, sink); });
    if (!error)
        error = writeAt(lengthOffset, [length](const ByteSink& sink) { return sink(spelledNumber(length)); });
    if (!error)
        m_length = length;
    return error;
}

} // namespace gridwright
