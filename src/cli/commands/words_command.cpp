#include "cli/commands.h"
#include "cli/output/report.h"
#include "io/formats/save/file_names.h"
#include "io/messages/format_messages.h"
#include "io/notes/text_tools.h"

#include <QRegularExpression>

namespace gridwright {

namespace {

ExitStatus runWords(const Invocation& invocation)
{
    const QString count = invocation.text(0);
    if (!count.contains(QRegularExpression("^\\+?0*[1-9][0-9]*$"))) {
        return fail(QStringLiteral("gridwright-cli words: N is the number of letters a line, a whole number of at "
                                   "least 1, not \"%1\".")
                        .arg(count));
    }
    // toInt() gives 0 for a number that is too large for an int.
    const int perLine = count.toInt() > 0 ? std::min(count.toInt(), alphabetLength) : alphabetLength;
    const FilePath path = invocation.path(1, "words.txt");
    if (path.isEmpty())
        return fail("gridwright-cli words: The file name is empty. Name a file, or leave it out for words.txt.");
    if (const std::optional<FormatIssue> issue = whyNoTextOfKind(path, {}))
        return fail(path.text() + ": " + describe(*issue, Audience::CommandLine));
    Report report;
    report.verdict << QStringLiteral("Wrote A to Z, %1 a line, to %2.")
                          .arg(QString::number(perLine), path.isStream() ? "standard output" : path.text());
    return deliver(report, {path}, [&](const ByteSink& sink) { return sink(alphabetLines(perLine)); });
}

} // namespace

Command wordsCommand()
{
    return {.name = "words",
            .arguments = "N [FILE]",
            .leastArguments = 1,
            .mostArguments = 2,
            .summary = "Write the alphabet, N letters a line",
            .details = "N is at least 1. FILE is words.txt unless you name another.",
            .example = "words 3",
            .run = runWords};
}

} // namespace gridwright
