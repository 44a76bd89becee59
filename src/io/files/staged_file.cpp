#include "io/files/staged_file.h"

#include <QUuid>

#include <deque>
#include <thread>
#include <vector>

namespace gridwright {

namespace {

/// An unused file name in the same folder as a given file. The destructor removes any file that still has this name.
class TemporaryName {
public:
    explicit TemporaryName(const FilePath& beside)
        : m_path(beside.folder() / QString(".gridwright-" + QUuid::createUuid().toString(QUuid::Id128)))
    {
    }
    ~TemporaryName() { os::removeFile(native()); }
    Q_DISABLE_COPY_MOVE(TemporaryName)

    const os::Path& native() const { return m_path.native(); }

    std::error_code moveTo(const FilePath& target) const { return os::moveFile(native(), target.native()); }

private:
    FilePath m_path;
};

/// Takes the locks that make checking and replacing a file atomic among Gridwright's own processes. It stops waiting
/// after two seconds, because any other program may hold such a lock for its own reasons.
std::vector<os::File> lockForReplacing(const FilePath& target)
{
    constexpr int mostTries = 1000;
    static constexpr std::chrono::milliseconds retryDelay(2);
    std::vector<os::File> locks;
    const auto lock = [&locks](Expected<os::File, std::error_code> file) {
        for (int tries = 0; file && tries < mostTries && file->tryLock() == os::File::Lock::Busy; ++tries)
            std::this_thread::sleep_for(retryDelay);
        if (file)
            locks.push_back(std::move(*file));
    };
    lock(os::File::open(target.folder().native(), os::File::Mode::Read));
    // Lock the file itself only on NFS, because some other network file systems refuse to replace a file that is open.
    if (!locks.empty() && locks.front().isOnNfs())
        lock(os::File::open(target.native(), os::File::Mode::Write));
    return locks;
}

Expected<FileStamp, std::error_code> syncAndStamp(const os::File& file)
{
    if (const std::error_code error = file.sync())
        return error;
    const auto status = file.status();
    if (!status)
        return status.error();
    return FileStamp::of(*status);
}

/// Saves a file that has several hard links without separating them. The other names can be updated only by writing in
/// place. While that happens, the target name refers to a finished copy, so it is complete even if the process dies.
class HardLinkedFile {
public:
    explicit HardLinkedFile(const FilePath& target) : m_target(target), m_temporary(target) {}

    /// Gives the linked file a temporary name, and reserves space for its new content, which is in `saved`.
    std::error_code prepare(const TemporaryName& saved, qint64 size)
    {
        std::error_code error;
        std::filesystem::create_hard_link(m_target.native(), m_temporary.native(), error);
        if (error)
            return error;
        m_size = size;
        m_saved = os::File::open(saved.native(), os::File::Mode::Read);
        error = m_saved ? openLinked() : m_saved.error();
        // Windows does not take a name from a file that is open.
        m_linked = std::error_code();
        return error;
    }

    /// Copies the saved content into the linked file, and then gives that file the target name again.
    Expected<FileStamp, std::error_code> updateAndRestore()
    {
        if (const std::error_code error = openLinked())
            return error;
        constexpr std::size_t bufferBytes = std::size_t{1} << 20;
        std::vector<char> buffer(bufferBytes);
        while (true) {
            const auto count = m_saved->read(buffer);
            if (const std::error_code error = count ? m_linked->write({buffer.data(), *count}) : count.error())
                return error;
            if (*count == 0)
                break;
        }
        if (const std::error_code error = m_linked->resize(m_linked->position()))
            return error;
        const auto stamp = syncAndStamp(*m_linked);
        m_linked = std::error_code();
        m_saved = std::error_code();
        if (const std::error_code error = stamp ? m_temporary.moveTo(m_target) : stamp.error())
            return error;
        return stamp;
    }

private:
    std::error_code openLinked()
    {
        m_linked = os::File::open(m_temporary.native(), os::File::Mode::Update);
        return m_linked ? m_linked->reserve(m_size) : m_linked.error();
    }

    FilePath m_target;
    TemporaryName m_temporary;
    qint64 m_size = 0;
    Expected<os::File, std::error_code> m_linked = std::error_code();
    Expected<os::File, std::error_code> m_saved = std::error_code();
};

Expected<FileStamp, FileError> stage(const Replacement& replacement, const TemporaryName& name)
{
    const auto failure = [&](std::error_code cause) {
        return FileError::of(FileError::Kind::WriteFailed, replacement.path, cause);
    };
    const auto file = os::File::staged(name.native(), replacement.old ? replacement.target.native() : os::Path());
    if (!file)
        return failure(file.error());
    if (std::optional<FileError> error = writeContent(*file, replacement.path, replacement.content))
        return std::move(*error);
    if (replacement.old) {
        if (const std::error_code error = file->copyAttributes(replacement.target.native()))
            return failure(error);
    }
    const auto stamp = syncAndStamp(*file);
    if (const std::error_code error = stamp ? file->linkAs(name.native()) : stamp.error())
        return failure(error);
    return *stamp;
}

Expected<FileStamp, FileError> moveIntoPlace(const Replacement& replacement, const TemporaryName& staged,
                                             FileStamp stagedStamp)
{
    const FilePath& target = replacement.target;
    Expected<FileStamp, FileError> stamp = stagedStamp;
    std::optional<HardLinkedFile> linked;
    std::error_code error;
    if (replacement.old && replacement.old->hasHardLinks)
        error = linked.emplace(target).prepare(staged, stamp->size);
    if (!error)
        error = staged.moveTo(target);
    if (error)
        return FileError::of(FileError::Kind::WriteFailed, replacement.path, error);
    if (linked) {
        const auto restored = linked->updateAndRestore();
        stamp = restored ? Expected<FileStamp, FileError>(*restored)
                         : FileError::of(FileError::Kind::LinksBroken, replacement.path, restored.error());
    }
    // Until the folder is synced, a power cut could bring the old file back. A failure is ignored, because the new file
    // is in place anyway.
    if (const auto folder = os::File::open(target.folder().native(), os::File::Mode::Read))
        std::ignore = folder->sync();
    return stamp;
}

} // namespace

std::optional<FileError> writeContent(const os::File& file, const FilePath& path, const ByteSource& content)
{
    std::error_code error;
    const bool finished = content([&](QByteArrayView buffer) {
        if (!error)
            error = file.write({buffer.data(), static_cast<std::size_t>(buffer.size())});
        return !error;
    });
    if (error)
        return FileError::of(FileError::Kind::WriteFailed, path, error);
    if (!finished)
        return FileError{FileError::Kind::Cancelled, path};
    return std::nullopt;
}

Expected<FileStamp, FileError> replaceWithStagedFiles(const std::vector<Replacement>& replacements)
{
    std::deque<TemporaryName> names;
    std::vector<FileStamp> stamps;
    for (const Replacement& replacement : replacements) {
        Expected<FileStamp, FileError> stamp = stage(replacement, names.emplace_back(replacement.target));
        if (!stamp)
            return stamp;
        stamps.push_back(*stamp);
    }

    // Whoever writes the other files also writes the last one, so its lock covers them all.
    const Replacement& last = replacements.back();
    const std::vector<os::File> locks = last.expected ? lockForReplacing(last.target) : std::vector<os::File>();
    for (const Replacement& replacement : replacements) {
        if (replacement.expected && FileStamp::of(replacement.target) != *replacement.expected)
            return FileError{FileError::Kind::Changed, replacement.path};
    }

    Expected<FileStamp, FileError> stamp = FileStamp();
    for (std::size_t index = 0; stamp && index < replacements.size(); ++index)
        stamp = moveIntoPlace(replacements[index], names[index], stamps[index]);
    return stamp;
}

} // namespace gridwright
