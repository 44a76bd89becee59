#pragma once

#include "io/files/file_io.h"

#include <QByteArrayList>

#include <memory>
#include <vector>

namespace gridwright {

/// One document's draft on disk: a list of checksummed records that grows at its end. A write counts whole or not at
/// all, whenever the process dies. The journal is locked for as long as this object lives, which the system ends with
/// the process, so no other running program takes it, on this machine or another. One thread at a time may use it.
class DraftJournal {
public:
    enum class Fault { Damaged, OtherVersion };
    static constexpr int formatVersion = 5;

    struct Content {
        int version = formatVersion; ///< That of the release which wrote it.
        QByteArrayList records;
    };

    /// A new journal in the folder of drafts. Nothing is on disk before replace().
    explicit DraftJournal(FilePath drafts);
    /// Removes the journal, unless it was abandoned by another run and has not been adopted.
    ~DraftJournal();
    Q_DISABLE_COPY_MOVE(DraftJournal)

    /// The journals that no running program holds, oldest first.
    static std::vector<std::shared_ptr<DraftJournal>> abandoned(const FilePath& drafts);
    void adopt() { m_isOwn = true; }
    /// Moves the file to where it stays and is not found again. Returns its path from then on.
    FilePath setAside();

    FilePath path() const;
    Expected<Content, Fault> read() const;
    [[nodiscard]] std::optional<FileError> replace(const QByteArrayList& records);
    /// False before replace(), after a failure, and once the journal has grown so much that it should start afresh.
    bool canAppend() const;
    [[nodiscard]] std::optional<FileError> append(const QByteArrayList& records);

private:
    os::File::Lock lock(const FilePath& folder);

    FilePath m_drafts;
    FilePath m_folder; ///< This journal's own.
    std::vector<os::File> m_locks;
    bool m_isOwn = true;
    qint64 m_length = 0;
    qint64 m_firstLength = 0;
};

} // namespace gridwright
