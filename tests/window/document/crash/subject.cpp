// Usage: crash_subject FOLDER [STEPS]. It edits the two grids and two notes in FOLDER until it is killed, saving one of
// each over and over, and prints a dot before each step. With STEPS it stops editing there, and drafts have their real
// delay.

#include "core/base/system.h"
#include "steps.h"
#include "window/document/drafts/drafts.h"

#include <QCoreApplication>
#include <QDir>
#include <QTimer>

#include <cstdio>

using namespace gridwright;

int main(int argc, char** argv)
{
    os::prepareProcess(argc, argv);
    const QCoreApplication application(argc, argv);
    const QDir folder(QCoreApplication::arguments().value(1));
    const int givenSteps = QCoreApplication::arguments().value(2).toInt();
    const int lastStep = givenSteps > 0 ? givenSteps : 10'000;
    Drafts drafts(folder.filePath("drafts"), givenSteps > 0 ? Drafts().delay() : std::chrono::milliseconds(2));

    GridDocument editedGrid;
    GridDocument savedGrid;
    NoteDocument editedNote;
    NoteDocument savedNote;
    editedGrid.openFile(folder.filePath("edited.grid"));
    savedGrid.openFile(folder.filePath("saved.grid"));
    editedNote.open(folder.filePath("edited.note"));
    savedNote.open(folder.filePath("saved.note"));
    drafts.keep(editedGrid);
    drafts.keep(editedNote);

    int step = 0;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        const bool isOpen =
            editedGrid.isReady() && savedGrid.isReady() && !editedNote.path().isEmpty() && !savedNote.path().isEmpty();
        if (!isOpen || step == lastStep)
            return;
        std::putchar('.');
        std::fflush(stdout);
        const int cell = ++step + 1;
        const auto addWall = [cell](const Board& board, const Control&) {
            return Edit{{{{cell / test::crashGridSide, cell % test::crashGridSide, 1}, *board.legend.find("#")}}};
        };
        editedGrid.edit(addWall, 1);
        savedGrid.edit(addWall, 1);
        editedNote.replace({}, {}, "+");
        savedNote.replace({}, {}, "+");
        for (Document* document : std::initializer_list<Document*>{&savedGrid, &savedNote}) {
            if (!document->isSaving())
                document->saveTo(document->path());
        }
    });
    timer.start(2);
    // A test that died must not leave this running.
    QTimer::singleShot(std::chrono::minutes(2), [] { std::_Exit(1); });
    return QCoreApplication::exec();
}
