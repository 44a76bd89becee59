#include "support/test.h"
#include "terminal.h"

using namespace gridwright::test;

class BookCommandsTest : public QObject {
    Q_OBJECT

    static constexpr char ownMaze[] = "#######\n#S  # #\n# # # #\n# #   #\n#   #E#\n#######\n";

private slots:
    void thePaperHasItsSize_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("box");
        QTest::newRow("inches") << "--paper 6x9in" << QByteArray("/MediaBox [0 0 432 648]");
        QTest::newRow("two units") << "--paper \"6in X 9in\" --bleed 0.125in" << QByteArray("/TrimBox [9 9 441 657]");
        QTest::newRow("a5") << "--paper A5" << QByteArray("/MediaBox [0 0 420 595]");
        QTest::newRow("wide on loose sheets") << "--paper legal --size 21x7" << QByteArray("/MediaBox [0 0 1008 612]");
        QTest::newRow("wide in a book") << "--paper 152.4x228.6mm --size 21x7" << QByteArray("/MediaBox [0 0 432 648]");
    }
    void thePaperHasItsSize()
    {
        QFETCH(const QString, options);
        QFETCH(const QByteArray, box);
        const Terminal terminal;
        QCOMPARE(terminal.run("booklet b.pdf --count 1 --size 9x9 --no-cover --json " + options).json()["pages"], 2);
        QCOMPARE(terminal.read("b.pdf").count(box), 2);
    }

    void aSavedBookNeedsNoOtherFile()
    {
        const Terminal terminal;
        QVERIFY(QFile::exists(terminal.write("m", ownMaze)));
        const QString make =
            "booklet a.pdf --count 1 --size 9x9 --add m --add m --title T --save-book a.gridbook --json";
        QCOMPARE(terminal.run(make).json()["mazes"], 3);
        QVERIFY(QFile::remove(terminal.filePath("m")));
        QCOMPARE(terminal.run("booklet b.pdf --book a.gridbook --save-book b.gridbook").out,
                 "Made a booklet of 3 mazes on 5 pages\n");
        QCOMPARE(terminal.read("b.gridbook"), terminal.read("a.gridbook"));
        QCOMPARE(terminal.run("booklet c.pdf --book a.gridbook --no-cover --per-page 4 --json").json()["pages"], 2);
    }

    void aRefusalSaysWhyAndWritesNothing_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("margins") << "--paper 6x9in --margin 3in" << QByteArray("Page 2: The margins leave no room");
        QTest::newRow("no maze") << "--count 2 --size 9x9 --add letter" << QByteArray("letter: Page 4: ");
        QTest::newRow("too fine") << "--size 401x401" << QByteArray("Page 2: The maze is too fine");
        QTest::newRow("no mazes") << "--count 0" << QByteArray("no mazes");
        QTest::newRow("no unit") << "--paper 6x9" << QByteArray("6x9in");
        QTest::newRow("no font") << "--count 0 --add m --font Nonesuch" << QByteArray("not installed");
        QTest::newRow("no picture") << "--start-picture m" << QByteArray("m: This is no picture");
        QTest::newRow("no book") << "--book m" << QByteArray("m: This is not a book");
        QTest::newRow("book and seed") << "--book m --seed 1" << QByteArray("do not go together");
        QTest::newRow("over a source") << "--add letter --add m --save-book letter" << QByteArray("same file");
    }
    void aRefusalSaysWhyAndWritesNothing()
    {
        QFETCH(const QString, options);
        QFETCH(const QByteArray, message);
        const Terminal terminal;
        terminal.write("m", ownMaze);
        terminal.write("letter", "Dear parents,\n\nthe trip is on Friday. Please bring a coat.\n\nKind regards\n");
        const ProgramResult result = terminal.run("booklet b.pdf " + options);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.err.contains(message), result.err);
        QCOMPARE(terminal.names(), QStringList({"letter", "m"}));
    }
};

GRIDWRIGHT_TEST(BookCommandsTest)
#include "tst_book_commands.moc"
