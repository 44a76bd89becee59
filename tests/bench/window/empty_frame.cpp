// An empty main window, up to its first frame. The real window's start is measured against it.

#include "exit_after_paint.h"

#include <QApplication>
#include <QMainWindow>

int main(int argc, char** argv)
{
    ExitAfterPaint::install();
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1340, 860);
    window.show();
    return QApplication::exec();
}
