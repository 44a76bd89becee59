#include "cli/commands.h"

namespace gridwright {

QList<Command> commandTable()
{
    return {solveCommand(),   joinCommand(), floodCommand(), checkCommand(),   verifyCommand(), generateCommand(),
            convertCommand(), scenCommand(), noteCommand(),  lettersCommand(), wordsCommand(),  hashDisplayCommand()};
}

} // namespace gridwright
