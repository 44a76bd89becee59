#include "files/draft_journal.h"

#include "files/staged_file.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QUuid>
#include <QtEndian>

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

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

DraftJournal::DraftJournal(QString drafts) : m_drafts(std::move(drafts)) {}

DraftJournal::~DraftJournal()
{
    if (m_lock >= 0 && m_isOwn)
        QDir(m_folder).removeRecursively();
    unlock();
}

// Not QLockFile, which is fooled by a reused process number and by a kill while the lock file is still empty.
bool DraftJournal::lock(const QString& folder)
{
    m_folder = folder;
    m_lock = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (m_lock >= 0 && ::flock(m_lock, LOCK_EX | LOCK_NB) != 0)
        unlock();
    return m_lock >= 0;
}

void DraftJournal::unlock()
{
    if (m_lock >= 0)
        ::close(std::exchange(m_lock, -1));
}

std::vector<std::shared_ptr<DraftJournal>> DraftJournal::abandoned(const QString& drafts)
{
    std::vector<std::shared_ptr<DraftJournal>> journals;
    for (const QFileInfo& folder : QDir(drafts).entryInfoList({"draft-*"}, QDir::Dirs | QDir::NoSymLinks, QDir::Name)) {
        auto journal = std::make_shared<DraftJournal>(drafts);
        // A run that died before its first write left only the folder, which goes with this object.
        if (journal->lock(folder.filePath()) && QFile::exists(journal->path())) {
            journal->m_isOwn = false;
            journals.push_back(std::move(journal));
        }
    }
    return journals;
}

QString DraftJournal::setAside()
{
    const QString kept = QDir(m_drafts).filePath("kept-" + QFileInfo(m_folder).fileName());
    m_isOwn = QFile::rename(path(), kept);
    return m_isOwn ? kept : path();
}

QString DraftJournal::path() const
{
    return m_folder + "/journal";
}

Expected<QByteArrayList, DraftJournal::Fault> DraftJournal::read() const
{
    const auto file = readFile(path(), mostJournalBytes);
    if (!file || file->size() < journalHeadBytes || !file->startsWith(journalSignature))
        return Fault::Damaged;
    if (numberAt(*file, versionOffset) != formatVersion)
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
    return records;
}

std::optional<FileError> DraftJournal::replace(const QByteArrayList& records)
{
    m_length = 0;
    if (m_lock < 0 || !QFileInfo::exists(m_folder)) {
        unlock();
        const QString folder = QDir(m_drafts).filePath(
            QDateTime::currentDateTimeUtc().toString(QStringLiteral("'draft-'yyyyMMdd-HHmmsszzz-")) +
            QUuid::createUuid().toString(QUuid::Id128));
        // A draft is private, whoever may read the file that it belongs to.
        if (!QDir().mkpath(m_drafts) || ::mkdir(QFile::encodeName(folder).constData(), S_IRWXU) != 0 || !lock(folder))
            return FileError{FileError::Kind::WriteFailed, m_drafts, qt_error_string(errno)};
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
    QFile file(path());
    const auto writeAt = [&](qint64 offset, const ByteSource& content) -> std::optional<FileError> {
        if (!file.seek(offset))
            return FileError{FileError::Kind::WriteFailed, path(), file.errorString()};
        std::optional<FileError> error = pourInto(file, path(), content);
        if (!error && ::fsync(file.handle()) != 0)
            return FileError{FileError::Kind::WriteFailed, path(), qt_error_string(errno)};
        return error;
    };
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return FileError{FileError::Kind::WriteFailed, path(), file.errorString()};
    std::optional<FileError> error = writeAt(end, [&](const ByteSink& sink) { return pourRecords(records, sink); });
    if (!error)
        error = writeAt(lengthOffset, [length](const ByteSink& sink) { return sink(spelledNumber(length)); });
    if (!error)
        m_length = length;
    return error;
}

} // namespace gridwright
