#include "ui/application.h"

#include "document/work/worker.h"
#include "ui/icons.h"
#include "ui/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

namespace gridwright {

int runWindow(int argc, char** argv)
{
#ifdef SIGXFSZ
    // A limit on file sizes should fail the save, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    // Help and the version need no display.
    const bool onlyPrints = argc == 2 && QByteArrayList{"-h", "--help", "-v", "--version"}.contains(argv[1]);
    const std::unique_ptr<QCoreApplication> application =
        onlyPrints ? std::make_unique<QCoreApplication>(argc, argv) : std::make_unique<QApplication>(argc, argv);
    QCoreApplication::setOrganizationName("Gridwright");
    QCoreApplication::setApplicationName("Gridwright");
    QCoreApplication::setApplicationVersion(GRIDWRIGHT_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("Draw, solve and check grids kept as plain text. Example: gridwright maze.txt");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "A grid to open.", "[FILE...]");
    parser.process(*application);

    QApplication::setDesktopFileName("gridwright");
    QApplication::setWindowIcon(iconNamed("gridwright"));
    int status = 0;
    {
        MainWindow window;
        window.start(parser.positionalArguments());
        status = QApplication::exec();
    }
    Worker::waitForAll();
    return status;
}

} // namespace gridwright
