#include "io/classroom/answer_files.h"

#include "core/grid/grid_limits.h"
#include "io/files/module.h"

#include <QRegularExpression>

namespace gridwright {

namespace {

/// `ancestors` holds the resolved paths of the folders that lead here, so that a link back to one of them does not
/// cause an endless loop.
void addFilesUnder(const FilePath& folder, QList<FilePath> ancestors, QList<FilePath>& files)
{
    const FilePath real = folder.resolved();
    if (ancestors.contains(real))
        return;
    ancestors << real;
    for (const FilePath& entry : folder.entries()) {
        if (entry.name().bytes().startsWith('.'))
            continue;
        // A broken link is listed, so that grading reports it. A pipe is skipped, because reading it might never end.
        if (entry.isFolder())
            addFilesUnder(entry, ancestors, files);
        else if (entry.isFile() || !entry.exists())
            files << entry;
    }
}

QList<FilePath> filesAt(const FilePath& path)
{
    if (!path.isFolder())
        return {path};
    QList<FilePath> files;
    addFilesUnder(path, {}, files);
    std::ranges::sort(files, {}, &FilePath::bytes);
    return files;
}

bool isZip(const FilePath& path)
{
    return path.extension() == u".zip";
}

class Collector {
public:
    Collector(const AnswerSearch& search, const Control& control)
        : m_search(search), m_control(control), m_only(QRegularExpression::wildcardToRegularExpression(search.only),
                                                       QRegularExpression::CaseInsensitiveOption)
    {
    }

    std::vector<AnswerFile> files;

    /// A zip may be inside another zip, because course systems bundle what the students sent. Deeper zips are not
    /// unpacked.
    void add(AnswerFile file, int depth)
    {
        constexpr int deepestNesting = 2;
        const bool shouldUnpack = isZip(file.path) && depth < deepestNesting && file.trouble.index() == 0;
        const std::optional<ArchiveError> error = shouldUnpack ? addZip(file, depth) : std::nullopt;
        if (error)
            file = {file.path, {}, *error};
        if (error || (!shouldUnpack && matchesPattern(file.path)))
            files.push_back(std::move(file));
    }

    std::optional<ArchiveError> addZip(const AnswerFile& zip, int depth)
    {
        const ArchiveModule* const reader = moduleOf<ArchiveModule>();
        if (!reader)
            return ArchiveError{ArchiveError::Kind::NoModule, zip.path};
        const auto isHidden = [](const FilePath& name) {
            static const QRegularExpression hidden(R"((^|/)(\.[^./]|__MACOSX/))");
            return name.text().contains(hidden);
        };
        const auto isWanted = [&](const FilePath& name) {
            return !isHidden(name) && (isZip(name) || (matchesPattern(name) && m_search.isWorthReading(name)));
        };
        auto entries = reader->read(zip.path, zip.bytes, {mostAnswerBytes(m_search.puzzleSize), isWanted}, m_control);
        if (!entries)
            return entries.error();
        qint64 bytes = 0;
        for (const ArchiveEntry& entry : *entries)
            bytes += entry.bytes.size();
        if (m_heldBytes + bytes > ArchiveLimits::mostBytes)
            return ArchiveError{ArchiveError::Kind::TooLarge, zip.path};
        m_heldBytes += bytes;

        std::ranges::stable_sort(*entries, {}, [](const ArchiveEntry& entry) { return entry.name.bytes(); });
        for (ArchiveEntry& entry : *entries) {
            AnswerFile file{FilePath::fromBytes(zip.path.bytes() + '/' + entry.name.bytes()),
                            std::move(entry.bytes),
                            {},
                            entry.modified};
            if (entry.error)
                file.trouble = FileError{entry.error->kind, file.path, entry.error->cause, entry.error->limit};
            if (!isHidden(entry.name))
                add(std::move(file), depth + 1);
        }
        return std::nullopt;
    }

private:
    bool matchesPattern(const FilePath& path) const
    {
        return m_search.only.isEmpty() || path.text().section(u'/', -1 - m_search.only.count(u'/')).contains(m_only);
    }

    const AnswerSearch& m_search;
    const Control& m_control;
    QRegularExpression m_only;
    qint64 m_heldBytes = 0;
};

} // namespace

qint64 mostAnswerBytes(GridSize puzzle)
{
    constexpr qint64 mebibyte = 1 << 20;
    constexpr qint64 baseMebibytes = 4;
    constexpr qint64 bytesPerCell = 32;
    return std::min<qint64>((baseMebibytes + puzzle.cells() * bytesPerCell / mebibyte) * mebibyte,
                            limits::gridFileBytes);
}

Expected<std::vector<AnswerFile>, ArchiveError> answerFiles(const QList<FilePath>& paths, const AnswerSearch& search,
                                                            const Control& control)
{
    Collector collector(search, control);
    const FilePath puzzle = search.puzzlePath.isEmpty() ? FilePath() : search.puzzlePath.resolved();
    for (const FilePath& path : paths) {
        if (isZip(path) && path.isFile()) {
            if (std::optional<ArchiveError> error = collector.addZip({path}, 0))
                return std::move(*error);
            continue;
        }
        for (const FilePath& file : filesAt(path)) {
            if (file == path || puzzle.isEmpty() || file.resolved() != puzzle)
                collector.add({file}, 0);
        }
    }
    return std::move(collector.files);
}

AnswerStamps stampsUnder(const FilePath& path)
{
    AnswerStamps stamps;
    for (const FilePath& file : filesAt(path))
        stamps.emplace_back(file, FileStamp::of(file));
    return stamps;
}

} // namespace gridwright
