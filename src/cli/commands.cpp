#include "cli/commands.h"

namespace gridwright {

QList<Command> commandTable()
{
    return {
        solveCommand(),
        joinCommand(),
        floodCommand(),
        convertCommand(),
        noteCommand(),
        lettersCommand(),
        wordsCommand(),
        hashDisplayCommand(),
    };
}

} // namespace gridwright
