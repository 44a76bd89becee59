#include "support/test.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/notes/notes_panel.h"
#include "window/ui/printing.h"
#include "window_rig.h"

#include <QPrinter>
#include <QStandardPaths>
#include <QThread>

#ifndef Q_OS_WIN
#include <sys/stat.h>
#endif

using namespace gridwright;
using namespace gridwright::test;

namespace {

const QByteArray corridor = "#####\n#S E#\n#####\n";
std::atomic<int> questionsFromTheWindow = 0;
std::atomic<int> questionsFromWorkers = 0;

} // namespace

#ifdef GRIDWRIGHT_WRAPS_STAT
// NOLINTBEGIN(readability-identifier-naming): the linker gives these names.
extern "C" int __real_stat(const char* path, struct stat* status);
extern "C" int __wrap_stat(const char* path, struct stat* status)
{
    if (QByteArrayView(path).contains("/slow-disk/"))
        ++(QThread::currentThread() == qApp->thread() ? questionsFromTheWindow : questionsFromWorkers);
    return __real_stat(path, status);
}
// NOLINTEND(readability-identifier-naming)
#endif

class WindowFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aNameThatIsNotUtf8IsOpenedSavedAndOpenedAgain()
    {
        if (isWindows)
            QSKIP("Every name is Unicode.");
        const Scratch folder;
        const FilePath path = FilePath(folder.path()) / "M\xFCller.txt";
        QVERIFY(!writeFile(path, corridor));
        QVERIFY(pathOfUrl(QUrl::fromEncoded("file://" + path.bytes().toPercentEncoding("/"))) == path);
        {
            WindowRig rig;
            rig.window.tabs().open(path);
            rig.settle();
            QCOMPARE(rig.page().document().title(), "M%FCller.txt");
            rig.drag({1, 2}, {1, 2});
            rig.press("Ctrl+S");
            QVERIFY(rig.window.close());
        }
        QVERIFY(FilePath(folder.path()).entries() == QList{path});
        const WindowRig next({}, WindowRig::Settings::Kept);
        QCOMPARE(next.grid(), "#####\n#S#E#\n#####\n");
        QVERIFY(std::filesystem::remove(path.native()));
    }

    void anotherNameOfAnOpenFileLeadsToItsTab()
    {
        if (isWindows)
            QSKIP("It needs a symbolic link.");
        WindowRig rig(corridor);
        QVERIFY(QFile::link("maze.txt", rig.folder.filePath("link.txt")));
        rig.window.tabs().open(rig.folder.filePath("link.txt"));
        QTRY_COMPARE(rig.window.tabs().count(), 1);
        QCOMPARE(rig.page().document().title(), "maze.txt");
    }

    void aBareNameGetsTheExtensionAndIsNotReplacedUnasked()
    {
        WindowRig rig(corridor);
        rig.folder.write("taken.png", "old");
        for (const char* name : {"picture", "week.3", "taken"}) {
            rig.expectDialog(&QDialog::accept);
            rig.expectFileDialog(name);
            if (name == QByteArray("taken"))
                rig.expectQuestion(QMessageBox::No);
            rig.choose("actionExportPicture");
        }
        QCOMPARE(rig.folder.names(), (QStringList{"maze.txt", "picture.png", "taken.png", "week.3.png"}));
        QCOMPARE(rig.folder.read("taken.png"), "old");
    }

    void openFilesAndDraftsAreNotLookedAtOnTheWindowsThread()
    {
#ifdef GRIDWRIGHT_WRAPS_STAT
        WindowRig rig;
        questionsFromTheWindow = questionsFromWorkers = 0;
        rig.open("slow-disk/maze.txt", corridor);
        rig.window.notes().openFile(rig.folder.write("slow-disk/n.txt", "one\n"));
        rig.drag({1, 2}, {1, 2});
        rig.press("Ctrl+S");
        rig.choose("startOverAction");
        const int sofar = questionsFromWorkers;
        QTRY_VERIFY(questionsFromWorkers > sofar + 2);
        QCOMPARE(questionsFromTheWindow.load(), 0);
#else
        QSKIP("Watching the calls needs a linker that wraps them.");
#endif
    }

    void theWindowWorksWhileADraftCannotBeRead()
    {
#ifdef Q_OS_WIN
        QSKIP("It needs a pipe with a name in a folder.");
#else
        const Scratch folder;
        const QString draft =
            QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/drafts/draft-stalled";
        QVERIFY(QDir().mkpath(draft));
        QCOMPARE(::mkfifo(qPrintable(draft + "/journal"), S_IRWXU), 0);

        MainWindow window;
        window.start({folder.write("maze.txt", corridor)});
        const bool opens = QTest::qWaitFor([&window] { return window.tabs().ready(); }) && window.isStarting();
        folder.write(draft + "/journal", "no draft");
        QVERIFY(opens);
        QTRY_VERIFY(window.tabs().current()->banner().text().contains("damaged"));
#endif
    }

    void printingFollowsRangeOrderAndCopies()
    {
        QPrinter printer;
        printer.setOutputFormat(QPrinter::PdfFormat);
        printer.setCopyCount(2);
        printer.setCollateCopies(true);
        QCOMPARE(printingOrder(printer, 2), (std::vector{1, 2, 1, 2}));
        printer.setCollateCopies(false);
        printer.setPageOrder(QPrinter::LastPageFirst);
        printer.setFromTo(2, 3);
        QCOMPARE(printingOrder(printer, 4), (std::vector{3, 3, 2, 2}));
    }

    void thePaperFollowsLcPaper()
    {
        qunsetenv("LC_ALL");
        qputenv("LANG", "en_US.UTF-8");
        qputenv("LC_PAPER", "de_DE.UTF-8");
        QCOMPARE(usualPaper().id(), QPageSize::A4);
        qputenv("LC_PAPER", "es_MX.UTF-8");
        QCOMPARE(usualPaper().id(), QPageSize::Letter);
    }
};

GRIDWRIGHT_TEST(WindowFilesTest)
#include "tst_window_files.moc"
