// An empty main window, up to its first frame. The real window's start is measured against it. An empty window loads
// no font, so with the argument --with-text it shows one word, as the least that any real window does.

#include "exit_after_paint.h"

#include <QApplication>
#include <QLabel>
#include <QMainWindow>

int main(int argc, char** argv)
{
    ExitAfterPaint::install();
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1340, 860);
    if (QApplication::arguments().contains("--with-text"))
        window.setCentralWidget(new QLabel("Word"));
    window.show();
    return QApplication::exec();
}
