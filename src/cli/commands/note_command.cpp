#include "cli/commands.h"
#include "cli/options/note_input.h"
#include "io/messages/note_messages.h"
#include "io/notes/note_file.h"

namespace gridwright {

namespace {

/// One run of `note`: it takes what the arguments give, and asks for the rest.
class NoteDialogue {
public:
    NoteDialogue(FilePath path, QString encoding, NoteFile file, QStringList answers)
        : m_path(std::move(path)), m_encoding(std::move(encoding)), m_file(std::move(file)),
          m_answers(std::move(answers))
    {
    }

    ExitStatus offerActions();
    ExitStatus read();
    ExitStatus startOver();
    ExitStatus append();
    ExitStatus replace();

private:
    Expected<QString, ExitStatus> nextText(const QString& prompt);
    Expected<qint64, ExitStatus> nextLineNumber();
    ExitStatus endedEarly(const QString& missing) const;
    ExitStatus finish(const std::optional<NoteError>& error, const QString& verdict) const;

    FilePath m_path;
    QString m_encoding;
    NoteFile m_file;
    QStringList m_answers;
};

struct NoteAction {
    const char* letter;
    const char* word;
    int mostAnswers;
    bool needsFile;
    ExitStatus (NoteDialogue::*run)();
};

constexpr std::array<NoteAction, 4> noteActions{{
    {.letter = "a", .word = "read", .mostAnswers = 0, .needsFile = true, .run = &NoteDialogue::read},
    {.letter = "b", .word = "start-over", .mostAnswers = 0, .needsFile = false, .run = &NoteDialogue::startOver},
    {.letter = "c", .word = "append", .mostAnswers = 1, .needsFile = false, .run = &NoteDialogue::append},
    {.letter = "d", .word = "replace", .mostAnswers = 2, .needsFile = true, .run = &NoteDialogue::replace},
}};

const NoteAction* noteActionNamed(const QString& answer)
{
    const QString name = answer.trimmed().toLower();
    for (const NoteAction& action : noteActions) {
        if (name == QLatin1String(action.letter) || name == QLatin1String(action.word))
            return &action;
    }
    return nullptr;
}

ExitStatus NoteDialogue::endedEarly(const QString& missing) const
{
    return fail(QStringLiteral("%1: the input ended before %2, so nothing was changed.").arg(m_path.text(), missing));
}

ExitStatus NoteDialogue::finish(const std::optional<NoteError>& error, const QString& verdict) const
{
    if (error)
        return failNote(*error, m_path);
    // The note has already changed, so the command succeeds even if the verdict cannot be printed.
    if (!m_path.isStream())
        std::ignore = printLine(verdict);
    return ExitStatus::Done;
}

/// Returns the next argument. If there is none, asks for lines and returns them, each with its LF.
Expected<QString, ExitStatus> NoteDialogue::nextText(const QString& prompt)
{
    if (!m_answers.isEmpty())
        return m_answers.takeFirst();
    tell(prompt + " An empty line ends it.");
    std::optional<QByteArray> line = ask({});
    if (!line)
        return endedEarly("the text");
    QByteArray typed;
    for (; line && !line->isEmpty(); line = ask({}))
        typed += *line + '\n';
    const std::optional<QString> text = TextEncoding().decode(typed);
    if (!text)
        return fail(m_path.text() +
                    ": the typed text is not UTF-8, so nothing was changed. Set the terminal to UTF-8.");
    return *text;
}

Expected<qint64, ExitStatus> NoteDialogue::nextLineNumber()
{
    const int lines = m_file.note.lineCount();
    const bool asks = m_answers.isEmpty();
    if (asks && lines == 0)
        return fail(m_path.text() + ": " + describeLineCount(lines));
    while (true) {
        const auto answer = asks ? ask(QStringLiteral("Line number (1 to %1): ").arg(lines))
                                 : std::optional(m_answers.takeFirst().toUtf8());
        if (!answer)
            return endedEarly("the line number");
        bool isNumber = false;
        const qint64 line = answer->trimmed().toLongLong(&isNumber);
        if (line >= 1 && line <= lines)
            return line;
        const ExitStatus status =
            isNumber ? failNote({.kind = NoteError::Kind::NoSuchLine, .line = line, .lineCount = lines}, m_path)
                     : fail(QStringLiteral("%1: \"%2\" is not a line number. %3")
                                .arg(m_path.text(), QString::fromUtf8(*answer), describeLineCount(lines)));
        if (!asks)
            return status;
    }
}

ExitStatus NoteDialogue::offerActions()
{
    if (!m_file.stamp.exists()) {
        tell(m_path.text() + " is a new note.");
        return append();
    }
    while (const auto answer = ask("A Read, B Start over, C Append or D Replace a line? ")) {
        if (const NoteAction* action = noteActionNamed(QString::fromUtf8(*answer)))
            return (this->*action->run)();
        tell("Type A, B, C or D.");
    }
    return endedEarly("the choice of A, B, C or D");
}

ExitStatus NoteDialogue::read()
{
    const bool promptWouldFollowText =
        os::isTerminal(os::Stream::Output) && m_file.note.lineCount() == m_file.note.rowCount();
    return print(m_file.note.text() + (promptWouldFollowText ? "\n" : ""));
}

ExitStatus NoteDialogue::startOver()
{
    const std::optional<FileError> error = writeFile(m_path, QByteArrayView());
    return finish(error ? std::optional(NoteError::of(*error)) : std::nullopt, m_path.text() + " is empty now.");
}

ExitStatus NoteDialogue::append()
{
    const bool isTyped = m_answers.isEmpty();
    const auto text = nextText("Type the text.");
    if (!text)
        return text.error();
    const bool isNew = !m_file.stamp.exists();
    const bool addsNothing = isTyped && text->isEmpty();
    if (addsNothing && !isNew)
        return finish({}, "Nothing was added to " + m_path.text() + '.');
    const NoteChange change = addsNothing ? NoteChange([](const Note&) { return Splice(); }) : appendChange(*text);
    return finish(changeNoteFile(m_path, m_encoding, std::move(m_file), change),
                  (isNew ? "Saved " : "Appended to ") + m_path.text() + '.');
}

ExitStatus NoteDialogue::replace()
{
    const auto line = nextLineNumber();
    if (!line)
        return line.error();
    const auto text = nextText("Type the new text.");
    if (!text)
        return text.error();
    const NoteChange change = replaceLineChange(m_file.note, *line, *text);
    return finish(changeNoteFile(m_path, m_encoding, std::move(m_file), change),
                  QStringLiteral("Replaced line %1 of %2.").arg(QString::number(*line), m_path.text()));
}

std::optional<FilePath> askNoteName()
{
    while (const std::optional<QByteArray> answer = ask("File name: ")) {
        if (!answer->trimmed().isEmpty())
            return FilePath::fromBytes(answer->trimmed());
    }
    return std::nullopt;
}

ExitStatus runNote(const Invocation& invocation)
{
    QStringList words;
    for (qsizetype argument = 0; argument < invocation.arguments.size(); ++argument)
        words << invocation.text(argument);
    const std::optional<FilePath> path = words.isEmpty() ? askNoteName() : invocation.path(0);
    if (!path || path->isEmpty())
        return fail("gridwright-cli note: A file name is needed. See gridwright-cli note --help.");
    const NoteAction* action = noteActionNamed(words.value(1));
    if (words.size() > 1 && !action) {
        return fail(
            QStringLiteral("%1: there is no action \"%2\". Use read, start-over, append TEXT or replace N TEXT.")
                .arg(path->text(), words[1]));
    }
    if (action && words.size() > 2 + action->mostAnswers) {
        return fail(QStringLiteral("%1: too many arguments for %2. Put quotes around a text of several words.")
                        .arg(path->text(), words[1]));
    }

    if (words.size() > 2 && !invocation.arguments.back().isValidUtf8())
        return fail(path->text() + ": the text is not UTF-8, so nothing was changed. Set the terminal to UTF-8.");

    const QString encoding = invocation.value("encoding");
    auto file = action && action->needsFile ? readNote(*path, encoding) : readOrStartNote(*path, encoding);
    if (!file)
        return failNote(file.error(), *path);
    NoteDialogue dialogue(*path, encoding, std::move(*file), words.mid(2));
    return action ? (dialogue.*action->run)() : dialogue.offerActions();
}

} // namespace

Command noteCommand()
{
    return {.name = "note",
            .arguments = "[FILE [read | start-over | append TEXT | replace N TEXT]]",
            .mostArguments = 4,
            .summary = "Read, start over, append to or replace a line of a text file",
            .details = "It asks for whatever is missing. A new name takes text and saves it; an existing one offers "
                       "A Read, B Start over, C Append and D Replace a line. Typed text ends at an empty line.\n"
                       "Lines count from 1. What you do not change keeps its bytes.",
            .example = "note todo.txt append \"mend the loop at (3, 7)\"",
            .options = {encodingOption()},
            .run = runNote};
}

} // namespace gridwright
