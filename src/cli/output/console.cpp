#include "cli/output/console.h"

#include "io/messages/file_messages.h"

namespace gridwright {

QString printable(const QString& text)
{
    QString shown;
    for (const QChar character : text) {
        if (character.category() == QChar::Other_Control)
            shown += QStringLiteral("\\x%1").arg(static_cast<uint>(character.unicode()), 2, 16, QChar(u'0'));
        else
            shown += character;
    }
    return shown;
}

ExitStatus print(const QString& text)
{
    const std::optional<FileError> error = writeFile("-", text.toUtf8());
    return error ? fail(describe(*error, Audience::CommandLine)) : ExitStatus::Done;
}

ExitStatus printLine(const QString& line)
{
    return print(printable(line) + u'\n');
}

void printToStandardError(const QString& text)
{
    os::writeToStandardError(text.toStdString());
}

void tell(const QString& line)
{
    printToStandardError(printable(line) + u'\n');
}

ExitStatus fail(const QString& line)
{
    tell(line);
    return ExitStatus::Failed;
}

std::optional<QByteArray> ask(const QString& prompt)
{
    printToStandardError(prompt);
    QByteArray line;
    std::optional<char> byte = os::readFromStandardInput();
    while (byte && *byte != '\n') {
        line += *byte;
        byte = os::readFromStandardInput();
    }
    if (!prompt.isEmpty() && (!byte || !os::isTerminal(os::Stream::Input)))
        printToStandardError("\n"); // No Enter was echoed, and what follows needs a line of its own.
    if (!byte && line.isEmpty())
        return std::nullopt;
    if (line.endsWith('\r'))
        line.chop(1);
    return line;
}

} // namespace gridwright
