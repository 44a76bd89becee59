#include "cli/commands.h"

namespace gridwright {

QList<Command> commandTable()
{
    return {
        solveCommand(),
        joinCommand(),
        floodCommand(),
        convertCommand(),
    };
}

} // namespace gridwright
