#include "notes/text_tools.h"

#include <QDir>
#include <QFileInfo>
#include <QTextBoundaryFinder>

#include <cerrno>
#include <sys/stat.h>

namespace gridwright {

namespace {

/// A link that leads nowhere is there too.
bool isTaken(const QString& path)
{
    const QFileInfo entry(path);
    return entry.exists() || entry.isSymLink();
}

} // namespace

LetterFiles planLetterFiles(const QString& parent)
{
    LetterFiles plan{QDir(parent).filePath(QStringLiteral("letters"))};
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        const QString name = QLatin1Char(letter) + QStringLiteral(".txt");
        (isTaken(QDir(plan.folder).filePath(name)) ? plan.kept : plan.created) << name;
    }
    return plan;
}

Expected<LetterFiles, FileError> makeLetterFiles(const QString& parent)
{
    const LetterFiles plan = planLetterFiles(parent);
    if (!QFileInfo(parent).isDir())
        return FileError{FileError::Kind::NoFolder, plan.folder, parent};
    // QDir::mkdir() does not tell why it failed.
    if (!QFileInfo(plan.folder).isDir() && ::mkdir(QFile::encodeName(plan.folder).constData(), 0777) != 0)
        return FileError{FileError::Kind::WriteFailed, plan.folder, qt_error_string(errno)};
    for (const QString& name : plan.created) {
        QFile file(QDir(plan.folder).filePath(name));
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) && !isTaken(file.fileName()))
            return FileError{FileError::Kind::WriteFailed, file.fileName(), file.errorString()};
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
