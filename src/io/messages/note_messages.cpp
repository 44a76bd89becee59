#include "io/messages/note_messages.h"

#include "io/messages/file_messages.h"
#include "io/notes/note_limits.h"

#include <QCoreApplication>
#include <QDir>

namespace gridwright {

namespace {

class NoteMessages {
    Q_DECLARE_TR_FUNCTIONS(NoteMessages)

public:
    static QString describe(const NoteError& error, const QString& name, Audience audience);
    static QString describe(const LetterFiles& files);
    static QString lineCount(int lines);
};

QString NoteMessages::lineCount(int lines)
{
    if (lines == 0)
        return tr("The note has 0 lines. Append one first.");
    return lines == 1 ? tr("The note has 1 line.") : tr("The note has %n lines.", nullptr, lines);
}

QString NoteMessages::describe(const NoteError& error, const QString& name, Audience audience)
{
    const bool inWindow = audience == Audience::Window;
    const QString line = QString::number(error.line);
    switch (error.kind) {
    case NoteError::Kind::File: return gridwright::describe(*error.file, audience);
    case NoteError::Kind::UnnamedEncoding:
        return (inWindow ? tr("%1: line %2 is not UTF-8 text, and the file has no byte-order mark. It was left alone. "
                              "Name its encoding to open it.")
                         : QStringLiteral("%1: line %2 is not UTF-8 text, and the file has no byte-order mark. It was "
                                          "left alone. Name its encoding, as in note --encoding windows-1252."))
            .arg(name, line);
    case NoteError::Kind::WrongEncoding:
        return (inWindow ? tr("%1: line %2 is not valid %3, so the file was left alone. Name another encoding.")
                         : QStringLiteral("%1: line %2 is not valid %3, so the file was left alone. Name another "
                                          "encoding with --encoding."))
            .arg(name, line, error.encoding);
    case NoteError::Kind::NoSuchEncoding:
        return tr("%1: the encoding \"%2\" is not known. Try a name such as windows-1252, Shift_JIS or UTF-16LE.")
            .arg(name, error.encoding);
    case NoteError::Kind::CannotEncode:
        return tr("%1: the text has a character that %2 cannot hold, so nothing was changed. Leave it out, or convert "
                  "the note to UTF-8.")
            .arg(name, error.encoding);
    case NoteError::Kind::NoSuchLine:
        return tr("%1: there is no line %2. %3").arg(name, line, lineCount(error.lineCount));
    case NoteError::Kind::LineChanged:
        return tr("%1: another program changed line %2 meanwhile, so it was not replaced. Look at it and try again.")
            .arg(name, line);
    case NoteError::Kind::EditedMeanwhile: return tr("%1 was not read, since the note was edited meanwhile.").arg(name);
    case NoteError::Kind::TooLong:
        return tr("%1: the note would pass the limit of %2 MiB, so nothing was changed. Start another note.")
            .arg(name, QString::number(limits::noteBytes >> 20));
    }
    return name;
}

QString NoteMessages::describe(const LetterFiles& files)
{
    const QString folder = QDir::cleanPath(files.folder.text());
    if (files.kept.isEmpty())
        return tr("Created A.txt to Z.txt in %1.").arg(folder);
    return tr("Letter files in %1: %2 created, %3 already there and left unchanged.")
        .arg(folder, QString::number(files.created.size()), QString::number(files.kept.size()));
}

} // namespace

QString describe(const NoteError& error, const QString& name, Audience audience)
{
    return NoteMessages::describe(error, name, audience);
}

QString describeLineCount(int lines)
{
    return NoteMessages::lineCount(lines);
}

QString describe(const LetterFiles& files)
{
    return NoteMessages::describe(files);
}

} // namespace gridwright
