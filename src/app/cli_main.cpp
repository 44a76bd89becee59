#include "cli/run.h"

int main(int argc, char** argv)
{
    return gridwright::runCommandLine(argc, argv);
}
