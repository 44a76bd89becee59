#include "cli/help.h"

namespace gridwright {

namespace {

constexpr qsizetype helpWidth = 80;

/// Breaks the text into lines. The first starts with `lead`, and the others are indented by its length.
QString wrapped(const QString& lead, const QString& text)
{
    QString lines;
    QString line = lead;
    for (const QString& word : text.split(u' ')) {
        if (line.size() > lead.size() && line.size() + 1 + word.size() > helpWidth) {
            lines += line + u'\n';
            line = QString(lead.size(), u' ');
        }
        line += line.size() > lead.size() ? u' ' + word : word;
    }
    return lines + line + u'\n';
}

QString helpRow(const QString& term, const QString& text)
{
    constexpr int termWidth = 19;
    return wrapped("  " + term.leftJustified(termWidth) + u' ', text);
}

} // namespace

QString overviewHelp(const QList<Command>& commands)
{
    QString help = "Usage: gridwright-cli COMMAND [ARGUMENTS] [OPTIONS]\n\n"
                   "Solves, checks and makes grids kept as plain text.\n\nCommands:\n";
    for (const Command& command : commands)
        help += helpRow(command.name, command.summary);
    return help + u'\n' +
           wrapped({}, "A cell is (row, column), from (0, 0) at the top left. A file named - is standard input or "
                       "output. Exit status: 0 done; 1 the answer is no; 2 bad usage, input or I/O.") +
           "\nExample:\n  gridwright-cli " + commands.front().example +
           "\n\nFor more, see gridwright-cli COMMAND --help, or gridwright-cli --version.\n";
}

QString commandHelp(const QString& prefix, const Command& command)
{
    QString help = wrapped("Usage: " + prefix + command.name + u' ',
                           command.arguments + (command.options.isEmpty() ? "" : " [OPTIONS]"));
    help += u'\n' + wrapped({}, command.summary + u'.');
    for (const QString& paragraph : command.details.split(u'\n', Qt::SkipEmptyParts))
        help += u'\n' + wrapped({}, paragraph);
    help += "\nOptions:\n";
    for (const Option& option : command.options) {
        const QString choices = option.choices.isEmpty() ? QString() : ": " + option.choices.join(u", ");
        help += helpRow("--" + option.name + u' ' + option.valueName, option.help + choices);
    }
    return help + helpRow("--help", "Show this help") + "\nExample:\n  " + prefix + command.example + u'\n';
}

} // namespace gridwright
