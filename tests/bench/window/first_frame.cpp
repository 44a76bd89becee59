// The real window, up to its first frame.

#include "exit_after_paint.h"
#include "window/ui/application.h"

int main(int argc, char** argv)
{
    ExitAfterPaint::install();
    return gridwright::runWindow(argc, argv);
}
