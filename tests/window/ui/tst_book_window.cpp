#include "render/book/book_file.h"
#include "support/boards.h"
#include "support/test.h"
#include "window/document/drafts/drafts.h"
#include "window/ui/book/book_tab.h"
#include "window/ui/book/page_list.h"
#include "window/ui/recent_files.h"
#include "window_rig.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScopeGuard>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

class BookWindowTest : public QObject {
    Q_OBJECT

    static constexpr char passage[] = "#######\n#S   E#\n#######\n";

    /// Its mazes have the titles a, b, c and d.
    static Book smallBook()
    {
        Book book{.settings = {.trim = {105, 148}}};
        for (const char* title : {"a", "b", "c", "d"}) {
            const Board maze = *generate({.size = {9, 9 + 2 * book.count()}, .seed = 1});
            book.mazes.push_back({.solved = SolvedMaze::ofFitting(maze), .title = title, .isOwn = true});
        }
        return book;
    }
    static BookTab& openBook(WindowRig& rig, const Book& book = smallBook(), const QString& name = "small.gridbook")
    {
        rig.window.tabs().openDocument(rig.folder.write(name, bookFile(book)));
        rig.settle();
        rig.settle();
        return *rig.window.tabs().books().at(0);
    }
    static QString titlesOf(const Book& book)
    {
        QString titles;
        for (const BookMaze& maze : book.mazes)
            titles += maze.title.isEmpty() ? "-" : maze.title;
        return titles;
    }
    /// `down` is the share of the page's height.
    static QPoint pointOnPage(WindowRig& rig, int page, double down = 0.5)
    {
        const PageList& pages = rig.window.tabs().currentBook()->pages();
        const QRect rect = pages.visualItemRect(pages.item(page));
        return pages.viewport()->mapTo(&rig.window,
                                       QPoint(rect.center().x(), rect.top() + qRound(rect.height() * down)));
    }
    static void typeInto(WindowRig& rig, const char* field, const QString& text)
    {
        auto& edit = *rig.window.tabs().currentBook()->findChild<QLineEdit*>(field);
        edit.setFocus();
        edit.selectAll();
        rig.type(text);
        rig.press("Return");
        rig.window.tabs().currentBook()->setFocus();
    }

private slots:
    /// A page may still be drawn, which needs the fonts of the application.
    void cleanup() { Worker::waitForAll(); }

    void pagesAreDraggedAndMovedByKeys()
    {
        WindowRig rig(passage);
        BookTab& tab = openBook(rig);
        QCOMPARE(tab.pages().count(), 6);
        QVERIFY(!rig.window.isWindowModified());
        rig.stroke({pointOnPage(rig, 1), pointOnPage(rig, 2), pointOnPage(rig, 3)});
        QCOMPARE(titlesOf(tab.book()), "bcad");
        QCOMPARE(tab.pages().currentRow(), 3);
        QCOMPARE(rig.window.tabs().tabText(1), "small.gridbook*");
        rig.press("Ctrl+Right");
        QCOMPARE(titlesOf(tab.book()), "bcda");
        rig.press("Left");
        rig.press("Del");
        QCOMPARE(titlesOf(tab.book()), "bca");
        rig.press("F2");
        rig.type("xy");
        rig.press("Return");
        QCOMPARE(titlesOf(tab.book()), "bcxy");
        for (const char* expected : {"bca", "bcda", "bcad", "abcd"}) {
            rig.press("Ctrl+Z");
            QCOMPARE(titlesOf(tab.book()), expected);
        }
        QVERIFY(!rig.window.isWindowModified());

        rig.pick(*rig.find<QComboBox>("perPage"), "2");
        rig.stroke({pointOnPage(rig, 2, 0.65), pointOnPage(rig, 1, 0.65), pointOnPage(rig, 1, 0.25)});
        QCOMPARE(titlesOf(tab.book()), "dabc");
        rig.press("Right");
        QCOMPARE(tab.pages().currentMaze(), 1);
    }

    void aMazeIsShuffledReplacedAndAdded()
    {
        WindowRig rig(passage);
        BookTab& tab = openBook(rig);
        const std::string before = textOf(tab.book().mazes[0].board());
        rig.click("Shuffle");
        QVERIFY(textOf(tab.book().mazes[0].board()) != before);
        QCOMPARE(tab.book().mazes[0].board().grid.size(), (GridSize{9, 9}));

        auto& grids = *rig.find<QMenu>("menuReplaceMaze");
        emit grids.aboutToShow();
        QCOMPARE(grids.actions().at(0)->text(), "maze.txt");
        grids.actions().at(0)->trigger();
        rig.settle();
        QCOMPARE(textOf(tab.book().mazes[0].board()), passage);
        QCOMPARE(titlesOf(tab.book()), "abcd");

        rig.folder.write("shut.txt", "#####\n#S#E#\n#####\n");
        rig.expectFileDialog("shut.txt");
        rig.choose("actionAddFiles");
        QVERIFY2(tab.banner().text().startsWith("Page 3: shut.txt: No path"), qPrintable(tab.banner().text()));
        rig.expectFileDialog("maze.txt");
        rig.choose("actionAddFiles");
        QCOMPARE(titlesOf(tab.book()), "a-bcd");
        QCOMPARE(tab.pages().currentMaze(), 1);

        for (const int count : {3, 1}) {
            rig.expectDialog([count](QDialog& dialog) {
                dialog.findChild<QSpinBox*>("count")->setValue(count);
                dialog.accept();
            });
            rig.choose("actionFillBook");
            QCOMPARE(titlesOf(tab.book()), "a-bcd" + QString(count, u'-'));
        }
    }

    void whatIsDrawnGoesIntoTheBook()
    {
        WindowRig rig(passage);
        Book book = smallBook();
        book.mazes[0].solved = SolvedMaze::ofFitting(boardFrom(passage));
        BookTab& tab = openBook(rig, book);
        rig.press("Return");
        QCOMPARE(rig.grid(), passage);
        QVERIFY(!tab.document().isModified());
        rig.drag({1, 2}, {1, 3});
        QTRY_COMPARE(textOf(tab.book().mazes[0].board()), "#######\n#S## E#\n#######\n");
        QTRY_VERIFY(tab.isUnprintable());
        QVERIFY(rig.find<Banner>("problems")->text().startsWith("Page 2: No path"));
        QVERIFY(!rig.page().document().isModified());

        rig.press("Ctrl+S");
        QCOMPARE(readBookFile(rig.folder.read("small.gridbook"))->mazes[0].solved->flaw.left(7), "No path");
        // The whole stroke is one step of the book. The drawing's tab no longer shows its maze then, and closes.
        rig.window.tabs().setCurrentWidget(&tab);
        rig.press("Ctrl+Z");
        QCOMPARE(textOf(tab.book().mazes[0].board()), passage);
        QTRY_COMPARE(rig.window.tabs().count(), 2);

        rig.press("Return");
        rig.window.tabs().setCurrentWidget(&tab);
        rig.expectQuestion(QMessageBox::Discard);
        rig.press("Ctrl+W");
        QTRY_COMPARE(rig.window.tabs().count(), 1);
    }

    void theSettingsReachThePdf()
    {
        WindowRig rig(passage);
        BookTab& tab = openBook(rig);
        rig.pick(*rig.find<QComboBox>("paper"), "6 × 9");
        typeInto(rig, "bleed", "0.125");
        typeInto(rig, "margin", "80 mm");
        QVERIFY(rig.find<Banner>("problems")->text().startsWith("Page 2: The margins leave no room"));
        QVERIFY(!rig.find<QPushButton>("exportPdf")->isEnabled());
        rig.press("Ctrl+Z");
        QCOMPARE(rig.find<QLineEdit>("margin")->text(), "");
        typeInto(rig, "gutter", "1/8in");
        QCOMPARE(rig.find<QLineEdit>("gutter")->text(), "");
        QVERIFY(tab.banner().text().contains("no length"));
        QCOMPARE(rig.find<QLineEdit>("bleed")->text(), "0.125 in");
        rig.find<QCheckBox>("cover")->click();
        rig.expectFileDialog("small.pdf");
        rig.click("Export PDF…");
        QCOMPARE(rig.folder.read("small.pdf").count("/TrimBox [9 9 441 657]"), 5);
    }

    void aBookIsSavedFoundAgainAndReloaded()
    {
        const Scratch kept;
        const QString path = kept.write("kept.json", bookFile(smallBook()));
        {
            WindowRig rig(passage);
            rig.window.tabs().openDocument(path);
            QTRY_VERIFY(rig.window.tabs().readyBook());
            rig.press("Del");
            rig.expectQuestion(QMessageBox::Cancel);
            QVERIFY(!rig.window.close());
            rig.expectQuestion(QMessageBox::Save);
            QVERIFY(rig.window.close());
            QCOMPARE(titlesOf(*readBookFile(kept.read("kept.json"))), "bcd");
            QCOMPARE(RecentFiles::grids().paths().value(0).text(), path);
        }
        WindowRig rig({}, WindowRig::Settings::Kept);
        QTRY_VERIFY(rig.window.tabs().readyBook());
        const BookTab& tab = *rig.window.tabs().readyBook();
        QCOMPARE(titlesOf(tab.book()), "bcd");
        kept.write("kept.json", bookFile(smallBook()));
        QTRY_COMPARE(titlesOf(tab.book()), "abcd");
        rig.press("Ctrl+Z");
        QCOMPARE(titlesOf(tab.book()), "bcd");
    }

    void theWindowStartsWithABook()
    {
        const Scratch folder;
        MainWindow window;
        window.start({folder.write("first.gridbook", bookFile(smallBook()))});
        QTRY_VERIFY(window.tabs().readyBook());
        QCOMPARE(window.tabs().count(), 1);
    }

    void aDraftBringsABookBack()
    {
        const Scratch folder;
        // Drafts are removed in the background, which must end before their folder goes.
        const QScopeGuard finishWork([] { Worker::waitForAll(); });
        const auto journalsIn = [&folder](const QString& name) {
            return QDir(folder.filePath(name)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        };
        {
            Drafts drafts(folder.filePath("live"), std::chrono::milliseconds(1));
            BookDocument document;
            document.restore(folder.filePath("b.gridbook"), {}, smallBook());
            document.change([](Book& book) { book.move(0, 3); });
            drafts.keep(document);
            QTRY_VERIFY(!folder.read("live/" + journalsIn("live").value(0) + "/journal").isEmpty());
            // A copy has no owner, like the draft of a program that crashed.
            const QString journal = journalsIn("live").at(0) + "/journal";
            QVERIFY(QDir(folder.path()).mkpath("crashed/" + journalsIn("live").at(0)));
            folder.write("crashed/" + journal, folder.read("live/" + journal));
        }
        Drafts drafts(folder.filePath("crashed"), std::chrono::milliseconds(1));
        NoteDocument note;
        std::optional<Drafts::Recovery> recovery;
        drafts.recover(note, [&recovery](Drafts::Recovery found) { recovery = std::move(found); });
        QTRY_VERIFY(recovery);
        const BookDocument& book = *recovery.value().books.at(0);
        QCOMPARE(titlesOf(book.book()), "bcda");
        QVERIFY(book.isModified() && book.title() == u"b.gridbook");
    }

    void aNewBookCanBeCancelled()
    {
        WindowRig rig(passage);
        rig.find<QAction>("actionBooklet")->trigger();
        BookTab* const tab = rig.window.tabs().currentBook();
        QVERIFY(tab);
        QTest::keyClick(&tab->pages(), Qt::Key_Escape);
        QTRY_COMPARE(rig.window.tabs().count(), 1);
    }
};

GRIDWRIGHT_TEST(BookWindowTest)
#include "tst_book_window.moc"
