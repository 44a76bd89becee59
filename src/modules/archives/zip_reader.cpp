#include "modules/archives/zip_reader.h"

#include <QScopeGuard>

#include <archive.h>
#include <archive_entry.h>
#include <clocale>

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

} // namespace

EntriesOrError readZip(const FilePath& path, const std::optional<QByteArray>& bytes, const ArchiveLimits& limits,
                       const Control& control)
{
    using enum ArchiveError::Kind;
    // libarchive converts names to the encoding of the thread's locale.
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto restore = qScopeGuard([utf8, before = uselocale(utf8)] {
        uselocale(before);
        if (utf8)
            freelocale(utf8);
    });
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(zip.get());
    int status = !bytes ? archive_read_open_filename(zip.get(), path.native().c_str(), bufferBytes)
                        : archive_read_open_memory(zip.get(), bytes->constData(), bytes->size());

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
        const char* const name = archive_entry_pathname(header);
        ArchiveEntry& entry = entries.emplace_back(ArchiveEntry{name ? name : "?"});
        if (!limits.isWanted(entry.name))
            continue;
        if (archive_entry_size(header) > limits.entryBytes)
            entry.error = {FileError::Kind::TooLarge, {}, {}, limits.entryBytes};
        else
            readContent(zip.get(), entry, limits.entryBytes, budget);
        if (budget < 0)
            return ArchiveError{TooLarge, path};
    }
    return ArchiveError{NoZip, path};
}

} // namespace gridwright
