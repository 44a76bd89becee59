#include "window/ui/application.h"

int main(int argc, char** argv)
{
    return gridwright::runWindow(argc, argv);
}
