#include "io/files/companion_files.h"

#include "io/files/same_file.h"
#include "io/files/staged_file.h"

namespace gridwright {

CompanionFile CompanionFile::at(const FilePath& file, const QByteArray& content)
{
    CompanionFile companion{file, content, FileStamp::of(file)};
    if (file.isFile() && companion.expected.size == content.size()) {
        const auto present = readFile(file, content.size());
        companion.isOnDisk = present && *present == content;
    }
    return companion;
}

CompanionFile CompanionFile::beside(const FilePath& main, const QString& ending, const QByteArray& content,
                                    const FilePath& replaceable)
{
    for (int number = 1;; ++number) {
        const FilePath file = main.withEnding(number == 1 ? ending : u'-' + QString::number(number) + ending);
        CompanionFile companion = at(file, content);
        // A link that leads nowhere takes up its name too.
        std::error_code ignored;
        const bool isTaken = std::filesystem::exists(std::filesystem::symlink_status(file.native(), ignored));
        if (file != main && (!isTaken || companion.isOnDisk || isSameFile(replaceable, file)))
            return companion;
    }
}

Expected<FileStamp, FileError> writeWithCompanions(const FilePath& path, const ByteSource& content,
                                                   const std::vector<CompanionFile>& companions,
                                                   std::optional<FileStamp> expected)
{
    if (companions.empty())
        return writeAndStamp(path, content, expected);

    std::vector<FileToWrite> files;
    for (const CompanionFile& companion : companions) {
        if (!companion.isOnDisk)
            files.push_back({companion.path, [&companion](const ByteSink& sink) { return sink(companion.bytes); },
                             companion.expected});
    }
    files.push_back({path, [&content](const ByteSink& sink) { return content(sink); }, expected});
    return writeTogether(files);
}

} // namespace gridwright
