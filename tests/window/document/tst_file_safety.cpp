#include "support/boards.h"
#include "support/scratch.h"
#include "support/test.h"
#include "window/document/file_watch.h"
#include "window/document/grid/grid_document.h"
#include "window/document/note/note_document.h"

#include <QSignalSpy>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// An open grid or note on a file of rows, which edit() gives a `#` as its second character.
struct OpenFile {
    explicit OpenFile(bool isNote) : document(isNote ? static_cast<Document&>(note) : grid)
    {
        const QString path = folder.write("in/file.txt", "#..\n..#\n");
        if (isNote)
            note.open(path);
        else
            grid.openFile(path);
        std::ignore = QTest::qWaitFor([this] { return document.isSettled(); });
    }

    void edit()
    {
        note.replace({0, 1}, {0, &document == &note ? 2 : 1}, "#");
        grid.edit([](const Board& board, const Control&) { return Edit{{{{0, 1, 1}, *board.legend.find("#")}}}; }, 1);
    }
    QByteArray content() const
    {
        return &document == &note ? note.note().bytes() : QByteArray::fromStdString(textOf(grid.board()));
    }
    QByteArray onDisk() const { return folder.read("in/file.txt"); }
    /// Returns the failure.
    QString save()
    {
        QSignalSpy finished(&document, &Document::saveFinished);
        document.saveTo(document.path());
        return finished.wait() ? finished[0][0].toString() : "never finished";
    }

    Scratch folder;
    NoteDocument note;
    GridDocument grid;
    Document& document;
};

} // namespace

/// Grids and notes must pass the same tests.
class FileSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isNote");
        QTest::newRow("grid") << false;
        QTest::newRow("note") << true;
    }

    void aFailedSaveNamesItsCauseAndLosesNothing()
    {
        QFETCH_GLOBAL(bool, isNote);
        OpenFile file(isNote);
        file.edit();
        if (!isWindows) {
            QString failure;
            {
                const FullDisk full(4);
                failure = file.save();
            }
            QVERIFY(failure.contains(qt_error_string(EFBIG)));
        }
        QFile::setPermissions(file.document.path().text(), QFile::ReadOwner);
        QVERIFY(file.save().contains("read-only"));
        QCOMPARE(file.onDisk(), "#..\n..#\n");
        QDir(file.folder.filePath("in")).removeRecursively();
        QVERIFY(file.save().contains("does not exist"));
        QVERIFY(file.document.isModified());

        QDir(file.folder.path()).mkdir("in");
        QCOMPARE(file.save(), "");
        QCOMPARE(file.onDisk(), "##.\n..#\n");
        QVERIFY(!file.document.isModified());
    }

    void aCleanDocumentFollowsItsFile()
    {
        QFETCH_GLOBAL(bool, isNote);
        OpenFile file(isNote);
        const FileWatch watch(file.document);
        const QSignalSpy fileRemoved(&watch, &FileWatch::fileRemoved);
        QVERIFY(!writeFile(file.document.path(), "#.#\n#.#\n"));
        QTRY_COMPARE(file.content(), "#.#\n#.#\n");
        QVERIFY(!file.document.isModified());

        QFile::remove(file.document.path().text());
        QTRY_COMPARE(fileRemoved.size(), 1);
        QVERIFY(file.document.isModified());
        QVERIFY(!writeFile(file.document.path(), "#.#.\n#.#.\n"));
        QTRY_COMPARE(file.content(), "#.#.\n#.#.\n");
        QVERIFY(!file.document.isModified());
    }

    void withEditsTheUserChooses()
    {
        QFETCH_GLOBAL(bool, isNote);
        OpenFile file(isNote);
        FileWatch watch(file.document);
        const QSignalSpy asked(&watch, &FileWatch::changedUnderEdits);
        file.edit();
        file.folder.write("in/file.txt", "#.#.\n#.#.\n");
        QTRY_COMPARE(asked.size(), 1);
        QVERIFY(file.save().contains("another program"));
        QTRY_COMPARE(asked.size(), 2);
        QCOMPARE(file.onDisk(), "#.#.\n#.#.\n");

        watch.keepEdits();
        QCOMPARE(file.save(), "");
        QCOMPARE(file.onDisk(), "##.\n..#\n");
    }
};

GRIDWRIGHT_TEST(FileSafetyTest)
#include "tst_file_safety.moc"
