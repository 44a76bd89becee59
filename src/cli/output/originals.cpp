#include "cli/output/originals.h"

#include "io/files/same_file.h"
#include "io/formats/save/file_names.h"
#include "io/messages/format_messages.h"

namespace gridwright {

namespace {

/// In these cases the new file holds all that the old one did.
bool updatesInPlace(const NamedFile& read, const NamedFile& written)
{
    return (read.role == u"INPUT" && written.role == u"OUTPUT") ||
           (read.role == u"--setup" && written.role == u"--save-setup");
}

bool areOneFile(const FilePath& one, const FilePath& other)
{
    const bool isNewFile = !one.isStream() && !one.exists();
    return isNewFile ? one.resolved() == other.resolved() : !one.isStream() && isSameFile(one, other);
}

/// Whether `written` is the file that `read` names, or a file that exists in the folder that `read` names.
bool isReadThrough(const FilePath& read, const FilePath& written)
{
    const bool isInFolder = written.isFile() && written.resolved().bytes().startsWith(read.resolved().bytes() + '/');
    return isSameFile(read, written) || (isInFolder && !read.isStream());
}

/// The command itself looks at the name of OUTPUT, since that name chooses what is written.
std::optional<FormatIssue> whyNameDoesNotFit(const NamedFile& output)
{
    switch (output.use) {
    case FileUse::WriteText: return whyNoTextOfKind(output.path, {});
    case FileUse::WriteCsv: return whyNoTextOfKind(output.path, ".csv");
    case FileUse::WriteJson: return whyNoTextOfKind(output.path, ".json");
    case FileUse::None:
    case FileUse::Read: break;
    }
    return std::nullopt;
}

} // namespace

std::optional<QString> whyNotToWrite(const Invocation& invocation)
{
    const QList<NamedFile>& outputs = invocation.filesToWrite;
    for (qsizetype index = 0; index < outputs.size(); ++index) {
        const NamedFile& output = outputs[index];
        const auto refusal = [&output](const NamedFile& other) {
            return QStringLiteral("%1: %2 and %3 name the same file. Give each its own.")
                .arg(output.path.text(), other.role, output.role);
        };
        for (const NamedFile& input : invocation.filesToRead) {
            if (!updatesInPlace(input, output) && isReadThrough(input.path, output.path))
                return refusal(input);
        }
        for (const NamedFile& earlier : outputs.first(index)) {
            if (areOneFile(earlier.path, output.path))
                return refusal(earlier);
        }
        if (const std::optional<FormatIssue> issue = whyNameDoesNotFit(output))
            return output.path.text() + ": " + describe(*issue, Audience::CommandLine);
    }
    return std::nullopt;
}

std::optional<QString> whyNotToWriteOver(const FilePath& original, const Invocation& invocation)
{
    for (const NamedFile& output : invocation.filesToWrite) {
        if (isSameFile(original, output.path))
            return overwritingText(output.path);
    }
    return std::nullopt;
}

bool writesOverInput(const Invocation& invocation)
{
    return isSameFile(invocation.path(0), invocation.path(1));
}

QString overwritingText(const FilePath& path)
{
    return path.text() + ": " + describe(FormatIssue{FormatIssue::Kind::OverwritesOriginal}, Audience::CommandLine);
}

} // namespace gridwright
