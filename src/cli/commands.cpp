#include "cli/commands.h"

#include "cli/commands/job_command.h"

namespace gridwright {

QList<Command> commandTable()
{
    QList<Command> table{solveCommand(), joinCommand(), floodCommand()};
    // A job without options of its own gets a generic command, so it needs no file in commands/.
    for (const Job& job : jobTable()) {
        if (std::ranges::count(table, QString::fromUtf8(job.name), &Command::name) == 0)
            table << jobCommand(job);
    }
    return table + QList{checkCommand(), inspectCommand(),  verifyCommand(),  traceCommand(),      assignCommand(),
                         gradeCommand(), generateCommand(), bookletCommand(), convertCommand(),    scenCommand(),
                         noteCommand(),  lettersCommand(),  wordsCommand(),   hashDisplayCommand()};
}

} // namespace gridwright
