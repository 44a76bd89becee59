#include "io/notes/text_tools.h"

#include <QTextBoundaryFinder>

namespace gridwright {

namespace {

/// Whether the name is in use. A broken symbolic link counts too.
bool isTaken(const FilePath& path)
{
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path.native(), ignored));
}

} // namespace

LetterFiles planLetterFiles(const FilePath& parent)
{
    LetterFiles plan{parent / "letters"};
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        const QString name = QLatin1Char(letter) + QStringLiteral(".txt");
        if (isTaken(plan.folder / name))
            plan.kept << name;
        else
            plan.created << name;
    }
    return plan;
}

Expected<LetterFiles, FileError> makeLetterFiles(const FilePath& parent)
{
    const LetterFiles plan = planLetterFiles(parent);
    if (!parent.isFolder())
        return FileError{FileError::Kind::NoFolder, plan.folder, parent.text()};
    std::error_code error;
    std::filesystem::create_directory(plan.folder.native(), error);
    if (error)
        return FileError::of(FileError::Kind::WriteFailed, plan.folder, error);

    for (const QString& name : plan.created) {
        const FilePath path = plan.folder / name;
        if (const auto file = os::File::open(path.native(), os::File::Mode::Create); !file && !isTaken(path))
            return FileError::of(FileError::Kind::WriteFailed, path, file.error());
    }
    return plan;
}

QByteArray alphabetLines(int lettersPerLine)
{
    QByteArray lines;
    for (int count = 1; count <= alphabetLength; ++count) {
        lines += static_cast<char>('A' + count - 1);
        if (count % lettersPerLine == 0 || count == alphabetLength)
            lines += '\n';
    }
    return lines;
}

QString hashDisplay(const QString& text)
{
    QString shown;
    shown.reserve(2 * text.size());
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0, end = 0; (end = characters.toNextBoundary()) > 0; start = end) {
        shown += QStringView(text).sliced(start, end - start);
        if (text[start] != u'\n' && text[start] != u'\r')
            shown += u'#';
    }
    return shown;
}

} // namespace gridwright
