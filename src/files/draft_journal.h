#pragma once

#include "files/file_io.h"

#include <QByteArrayList>

#include <memory>
#include <vector>

namespace gridwright {

/// One document's draft on disk: a list of checksummed records that grows at its end. A write counts whole or not at
/// all, whenever the process dies. The journal is locked for as long as this object lives, which the system ends with
/// the process, so no other running program takes it. One thread at a time may use it.
class DraftJournal {
public:
    enum class Fault { Damaged, OtherVersion };
    static constexpr quint32 formatVersion = 1;

    /// A new journal in the folder of drafts. Nothing is on disk before replace().
    explicit DraftJournal(QString drafts);
    /// Removes the journal, unless it was abandoned by another run and has not been adopted.
    ~DraftJournal();
    Q_DISABLE_COPY_MOVE(DraftJournal)

    /// The journals that no running program holds, oldest first.
    static std::vector<std::shared_ptr<DraftJournal>> abandoned(const QString& drafts);
    void adopt() { m_isOwn = true; }
    /// Moves the file to where it stays and is not found again. Returns its path from then on.
    QString setAside();

    QString path() const;
    Expected<QByteArrayList, Fault> read() const;
    [[nodiscard]] std::optional<FileError> replace(const QByteArrayList& records);
    /// False before replace(), after a failure, and once the journal has grown so much that it should start afresh.
    bool canAppend() const;
    [[nodiscard]] std::optional<FileError> append(const QByteArrayList& records);

private:
    bool lock(const QString& folder);
    void unlock();

    QString m_drafts;
    QString m_folder; ///< This journal's own, which is what is locked.
    int m_lock = -1;
    bool m_isOwn = true;
    qint64 m_length = 0;
    qint64 m_firstLength = 0;
};

} // namespace gridwright
