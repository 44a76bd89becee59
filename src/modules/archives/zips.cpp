#include "modules/archives/zips.h"

#include <QScopeGuard>

#include <algorithm>
#include <archive.h>
#include <archive_entry.h>
#include <array>
#include <clocale>
#ifdef Q_OS_DARWIN
#include <xlocale.h>
#endif

namespace gridwright {

namespace {

constexpr std::size_t bufferBytes = 1 << 16;

/// Unpacks one entry. `budget` is reduced by the bytes that were really unpacked, whatever size the zip declares.
void readContent(archive* zip, ArchiveEntry& entry, qint64 limit, qint64& budget)
{
    std::array<char, bufferBytes> piece{};
    la_ssize_t length = 0;
    while (entry.bytes.size() <= limit && (length = archive_read_data(zip, piece.data(), piece.size())) > 0)
        entry.bytes.append(piece.data(), length);
    budget -= entry.bytes.size();
    if (length < 0)
        entry.error = {FileError::Kind::Unreadable, {}, QString::fromUtf8(archive_error_string(zip)).trimmed()};
    else if (entry.bytes.size() > limit)
        entry.error = {FileError::Kind::TooLarge, {}, {}, limit};
    if (entry.error)
        entry.bytes.clear();
}

#ifdef Q_OS_WIN

// On Windows, libarchive keeps names in UTF-16, and would take those in a zip to be in the console's code page.
constexpr const char* utf8Options = "hdrcharset=UTF-8";

auto useUtf8Names()
{
    return qScopeGuard([] {});
}

int openZipFile(archive* zip, const FilePath& path)
{
    return archive_read_open_filename_w(zip, path.native().c_str(), bufferBytes);
}

FilePath nameOfEntry(archive_entry* header)
{
    const wchar_t* const name = archive_entry_pathname_w(header);
    return name ? QString::fromWCharArray(name) : QString(QChar::ReplacementCharacter);
}

bool hasUtf8Name(const ArchiveEntry& entry)
{
    return !entry.name.text().contains(QChar::ReplacementCharacter);
}

void nameEntry(archive_entry* header, const FilePath& name)
{
    archive_entry_copy_pathname_w(header, name.text().toStdWString().c_str());
}

#else

constexpr const char* utf8Options = "";

/// libarchive converts names to and from the encoding of the thread's locale. Until the result is destroyed, that is
/// UTF-8.
auto useUtf8Names()
{
#ifdef Q_OS_DARWIN
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "UTF-8", nullptr);
#else
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
#endif
    return qScopeGuard([utf8, before = uselocale(utf8)] {
        uselocale(before);
        if (utf8)
            freelocale(utf8);
    });
}

int openZipFile(archive* zip, const FilePath& path)
{
    return archive_read_open_filename(zip, path.native().c_str(), bufferBytes);
}

FilePath nameOfEntry(archive_entry* header)
{
    const char* const name = archive_entry_pathname(header);
    return name ? name : "?";
}

bool hasUtf8Name(const ArchiveEntry& entry)
{
    return entry.name.bytes().isValidUtf8();
}

void nameEntry(archive_entry* header, const FilePath& name)
{
    archive_entry_set_pathname(header, name.bytes().constData());
}

#endif

/// `options` are libarchive's.
EntriesOrError readEntries(const FilePath& path, const std::optional<QByteArray>& bytes, const ArchiveLimits& limits,
                           const char* options, const Control& control)
{
    using enum ArchiveError::Kind;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(zip.get());
    archive_read_set_options(zip.get(), options);
    int status =
        !bytes ? openZipFile(zip.get(), path) : archive_read_open_memory(zip.get(), bytes->constData(), bytes->size());

    std::vector<ArchiveEntry> entries;
    qint64 budget = ArchiveLimits::mostBytes;
    archive_entry* header = nullptr;
    for (int count = 1; status != ARCHIVE_FATAL; ++count) {
        if (status = archive_read_next_header(zip.get(), &header); status == ARCHIVE_EOF)
            return entries;
        if (count > ArchiveLimits::mostEntries || control.cancelled())
            return ArchiveError{control.cancelled() ? Cancelled : TooManyEntries, path};
        if (status == ARCHIVE_FATAL || archive_entry_filetype(header) == AE_IFDIR)
            continue;
        ArchiveEntry& entry =
            entries.emplace_back(ArchiveEntry{.name = nameOfEntry(header), .modified = archive_entry_mtime(header)});
        if (!limits.isWanted(entry.name))
            continue;
        if (archive_entry_is_encrypted(header) != 0)
            return ArchiveError{Encrypted, path};
        if (archive_entry_size(header) > limits.entryBytes)
            entry.error = {FileError::Kind::TooLarge, {}, {}, limits.entryBytes};
        else
            readContent(zip.get(), entry, limits.entryBytes, budget);
        if (budget < 0)
            return ArchiveError{TooLarge, path};
    }
    return ArchiveError{NoZip, path};
}

} // namespace

EntriesOrError readZip(const FilePath& path, const std::optional<QByteArray>& bytes, const ArchiveLimits& limits,
                       const Control& control)
{
    const auto utf8 = useUtf8Names();
    EntriesOrError entries = readEntries(path, bytes, limits, utf8Options, control);
    // By the specification, a name without the flag for UTF-8 is in CP437. But macOS and Info-ZIP write UTF-8 without
    // that flag, so names that are valid UTF-8 are left as they are.
    if (entries && !std::ranges::all_of(*entries, hasUtf8Name))
        return readEntries(path, bytes, limits, "hdrcharset=CP437", control);
    return entries;
}

QByteArray zipOf(const std::vector<ArchiveEntry>& entries)
{
    constexpr time_t fixedTime = 1'000'000'000;
    constexpr mode_t permissions = 0644;
    const auto utf8 = useUtf8Names();
    QByteArray bytes;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    const auto append = [](archive*, void* target, const void* piece, std::size_t length) -> la_ssize_t {
        try {
            static_cast<QByteArray*>(target)->append(static_cast<const char*>(piece), static_cast<qsizetype>(length));
        } catch (const std::bad_alloc&) {
            return -1;
        }
        return static_cast<la_ssize_t>(length);
    };
    archive_write_set_format_zip(zip.get());
    archive_write_set_options(zip.get(), utf8Options);
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    bool isWritten = archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const ArchiveEntry& entry : entries) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(archive_entry_new(), archive_entry_free);
        nameEntry(header.get(), entry.name);
        archive_entry_set_mode(header.get(), AE_IFREG | permissions);
        archive_entry_set_size(header.get(), entry.bytes.size());
        archive_entry_set_mtime(header.get(), fixedTime, 0);
        isWritten = isWritten && archive_write_header(zip.get(), header.get()) >= ARCHIVE_WARN &&
                    archive_write_data(zip.get(), entry.bytes.constData(), entry.bytes.size()) == entry.bytes.size();
    }
    // Writing to memory can fail only for lack of it.
    if (archive_write_close(zip.get()) != ARCHIVE_OK || !isWritten)
        throw std::bad_alloc();
    return bytes;
}

} // namespace gridwright
