#include "core/grid/lattice.h"
#include "render/book/book_file.h"
#include "render/book/book_mazes.h"
#include "render/book/book_pages.h"
#include "render/book/book_pdf.h"
#include "render/book/book_problems.h"
#include "render/book/end_pictures.h"
#include "render/book/own_mazes.h"
#include "support/boards.h"
#include "support/test.h"

#include <QBuffer>
#include <QCryptographicHash>

#include <set>

using namespace gridwright;
using namespace gridwright::test;

class BooksTest : public QObject {
    Q_OBJECT

    static constexpr char solvedFile[] = "#######\n#S..# #\n# #.# #\n# #...#\n#   #E#\n#######\n";
    /// Small pages give small mazes, which keeps the tests quick.
    static constexpr QSizeF smallPage{105, 148};

    static Book mixedBook(int count, std::uint64_t seed = 1)
    {
        Book book{.settings = {.trim = smallPage}};
        book.mazes = *generateMazes({.recipe = {{.seed = seed}}, .isMixed = true, .count = count}, book.settings,
                                    Audience::Window);
        return book;
    }
    static const Book& sampleBook()
    {
        static const Book book = mixedBook(12);
        return book;
    }
    static BookMaze mazeOfFile(const QByteArray& bytes, const Setup& setup = {})
    {
        return ownMazesOfFile(bytes, {.setup = setup}, Audience::Window)->mazes.at(0);
    }
    static EndPicture redPicture()
    {
        QImage image(9, 7, QImage::Format_ARGB32);
        image.fill(qRgba(255, 0, 0, 200));
        QBuffer png;
        image.save(&png, "PNG");
        return *endPictureOf(png.data());
    }
    static LatticeKind latticeOf(const Board& board)
    {
        return board.tiling.lattice() ? board.tiling.lattice()->plan().kind : LatticeKind::Square;
    }
    /// Returns the bounds of what is not white, in millimetres.
    static QRectF inkOf(const Book& book, int page, const QRectF& within)
    {
        constexpr int scale = 3;
        const QImage image = imageOfBookPage(book, page, (book.settings.trim * scale).toSize());
        const QRect area = QRectF(within.topLeft() * scale, within.size() * scale).toRect() & image.rect();
        QRect ink;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                if (qGray(image.pixel(x, y)) < 200)
                    ink |= QRect(x, y, 1, 1);
            }
        }
        return {QPointF(ink.topLeft()) / scale, QSizeF(ink.size()) / scale};
    }
    static QStringList problemTextsOf(const Book& book)
    {
        QStringList texts;
        for (const BookProblem& problem : problemsOf(book))
            texts << problem.sentence();
        return texts;
    }

private slots:
    void aMixVariesAndRises()
    {
        const Book& book = sampleBook();
        std::set<LatticeKind> lattices;
        std::set<std::pair<bool, bool>> startQuarters;
        int shapes = 0;
        for (const BookMaze& maze : book.mazes) {
            const Board& board = maze.board();
            QCOMPARE(maze.solved->flaw, QString());
            lattices.insert(latticeOf(board));
            const GridSize rooms = board.tiling.lattice() ? board.tiling.lattice()->roomsSize() : board.grid.size();
            const Position start = board.ends.start.cells.at(0);
            startQuarters.emplace(2 * start.row < rooms.height, 2 * start.column < rooms.width);
            shapes += board.isOutside({0, 0}) ? 1 : 0;
        }
        QVERIFY(lattices.size() >= 4);
        QVERIFY(startQuarters.size() >= 3);
        QVERIFY(shapes >= 1);
        QVERIFY(std::ranges::is_sorted(book.mazes, {}, [](const BookMaze& maze) { return maze.solved->difficulty; }));
        QVERIFY(book.mazes.back().solved->difficulty > 3 * book.mazes.front().solved->difficulty);
        QCOMPARE(problemTextsOf(book), QStringList());
    }

    /// The digests are those of the mazes that the release f66f3d5 put into these booklets.
    void aReleasedSeedKeepsItsMazes_data()
    {
        QTest::addColumn<QSizeF>("paper");
        QTest::addColumn<int>("perPage");
        QTest::addColumn<QByteArray>("digest");
        QTest::newRow("a4") << QSizeF(210, 297) << 6 << QByteArray("e6a7c36334ddda103b84e1480f4c037e");
        QTest::newRow("letter") << QSizeF(215.9, 279.4) << 4 << QByteArray("bf63c1602c8d90108c90ae892d8477f2");
    }
    void aReleasedSeedKeepsItsMazes()
    {
        QFETCH(const QSizeF, paper);
        QFETCH(const int, perPage);
        const BookMazes mazes = generateMazes({.recipe = {{.seed = 5, .ends = EndPlacement::Openings}}, .count = 3},
                                              {.trim = paper, .perPage = perPage}, Audience::Window);
        QByteArray text;
        for (const BookMaze& maze : *mazes)
            text += QByteArray::fromStdString(textOf(maze.board()));
        QTEST(QCryptographicHash::hash(text, QCryptographicHash::Md5).toHex(), "digest");
    }

    void aNameGetsEnoughRoomsAndIsTurned()
    {
        Book book{.settings = {.trim = {152.4, 228.6}}};
        const Recipe name{{.ends = EndPlacement::Openings, .difficulty = Difficulty::Easy}, Silhouette::ofText("EMMA")};
        book.mazes = *generateMazes({.recipe = name, .count = 1}, book.settings, Audience::Window);
        QVERIFY(book.mazes[0].board().grid.rows() / 2 >= 9);
        const QRectF slot = BookLayout(book).slotsOf(1).front();
        // The caption is now at the left.
        const QRectF ink = inkOf(book, 1, slot.adjusted(12, 0, 0, 0));
        QVERIFY(ink.height() > 0.9 * slot.height() && ink.height() > 2 * ink.width());
    }

    void shufflingKeepsTheOutlineAndTheEnds()
    {
        for (const BookMaze& maze : std::span(sampleBook().mazes).first(8)) {
            const Board& before = maze.board();
            const Board after = shuffled(maze, 3)->board();
            QVERIFY(after.grid != before.grid);
            QVERIFY(after.tiling == before.tiling && after.ends == before.ends);
            QVERIFY(cellsWithRole(after.grid, after.legend, Role::Outside) ==
                    cellsWithRole(before.grid, before.legend, Role::Outside));
            QVERIFY(solve(after)->found());
        }
        const auto own = shuffled(mazeOfFile(solvedFile), 1);
        QVERIFY(own && solve(own->board())->found());
    }

    void aMazeIsCentredAndStaysWithinTheMargins()
    {
        Book book = sampleBook();
        book.settings.gutter = {12};
        book.settings.margin = Length{8};
        const BookLayout layout(book);
        for (const int page : {1, 2, 3, 4}) {
            const QRectF sheet(page % 2 == 0 ? 20 : 8, 8, 105 - 28, 148 - 16);
            book.settings.style.ends = EndStyle::None;
            book.settings.startPicture = book.settings.goalPicture = {};
            const QRectF below = layout.slotsOf(page).front().adjusted(0, layout.captionHeight() + 1, 0, 0);
            const QRectF maze = inkOf(book, page, below);
            QVERIFY(std::abs(maze.center().x() - sheet.center().x()) < 1);
            QVERIFY(std::abs(maze.center().y() - below.center().y()) < 1.5);
            QVERIFY(maze.width() > 0.93 * below.width() || maze.height() > 0.93 * below.height());

            book.settings.style.ends.reset();
            book.settings.startPicture = book.settings.goalPicture = {.name = variedEndPicture};
            QVERIFY((sheet + (QMarginsF() + 0.5)).contains(inkOf(book, page, {{}, smallPage})));
        }
    }

    void aBookOpensAsItWasSaved()
    {
        Book book = sampleBook();
        book.settings = {.title = "Für \"Zoë\"\n迷宫",
                         .author = "A",
                         .trim = {152.4, 228.6},
                         .margin = Length(),
                         .gutter = {6.35},
                         .bleed = {3},
                         .perPage = 4,
                         .hasCover = false,
                         .isGrey = true,
                         .font = "Serif",
                         .style = {.walls = WallStyle::Block, .ends = EndStyle::Letters, .routeColour = 0xff123456},
                         .startPicture = redPicture(),
                         .goalPicture = {.name = "cheese"}};
        book.mazes[1].title = "Two";
        book.insert(0, mazeOfFile("#######\n#Sa AE#\n#######\n", {.rules = {.lettersAreKeys = true}}));
        book.insert(0, mazeOfFile("0,0,1\n1,0,1\n1,0,0\n"));
        book.insert(0, mazeOfFile("+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n"));
        book.insert(0, mazeOfFile("█████\n█S E█\n█████\n"));
        book.insert(0, mazeOfFile("S.#.\n.#..\n...E\n", {.rules = {.moves = Moves::Hex}}));

        const QByteArray file = bookFile(book);
        for (const QByteArray& bytes : {file, QByteArray("\xEF\xBB\xBF" + QByteArray(file).replace("\n", "\r\n"))}) {
            QVERIFY(looksLikeBook(bytes));
            const auto read = readBookFile(bytes);
            QCOMPARE(read ? QString() : read.error(), QString());
            QVERIFY(read->settings == book.settings);
            QCOMPARE(read->count(), book.count());
            for (int index = 0; index < book.count(); ++index) {
                const BookMaze& saved = book.mazes[index];
                const BookMaze& maze = read->mazes[index];
                QCOMPARE(textOf(maze.board()), textOf(saved.board()));
                QVERIFY(maze.board().legend.symbols() == saved.board().legend.symbols());
                QVERIFY(maze.board().ends == saved.board().ends && maze.board().tiling == saved.board().tiling);
                QVERIFY(maze.solved->puzzle.rules == saved.solved->puzzle.rules);
                QCOMPARE(maze.solved->difficulty, saved.solved->difficulty);
                QVERIFY(maze.title == saved.title && maze.level == saved.level && maze.carving == saved.carving);
            }
            QCOMPARE(bookFile(*read), file);
        }
    }

    void aDamagedBookIsRefusedOrStillDraws()
    {
        Book book = sampleBook();
        book.mazes.resize(3);
        const QByteArray file = bookFile(book);
        const auto errorOf = [&file](const char* from, const char* to) {
            const auto read = readBookFile(QByteArray(file).replace(from, to));
            return read ? QString() : read.error();
        };
        QVERIFY(errorOf("\"gridwright-book\": 1", "\"gridwright-book\": 2").contains("newer release"));
        QVERIFY(errorOf("\"per-page\": 1", "\"per-page\": 3").contains("per-page"));
        QVERIFY(errorOf("\"grey\"", "\"gray\"").contains("gray"));
        QVERIFY(errorOf("\"role\": \"wall\"", "\"role\": \"hedge\"").startsWith("Page 2: "));
        QVERIFY(readBookFile(file.left(file.size() / 2)).error().startsWith("line "));
        QVERIFY(readBookFile(solvedFile).error().contains("not a book"));

        std::mt19937 random(1);
        for (int round = 0; round < rounds(80); ++round) {
            QByteArray damaged = file;
            damaged[randomBetween(random, 0, static_cast<int>(file.size()) - 1)] = "09#S~. "[round % 7];
            const auto read = readBookFile(damaged);
            QVERIFY(read ? !imageOfBookPage(*read, 1 + round % 4, {60, 60}).isNull() : !read.error().isEmpty());
        }
    }

    void aFileGivesAllItsMazesWithoutTheirRoutes()
    {
        const BookMaze maze = mazeOfFile(solvedFile);
        QVERIFY(textOf(maze.board()).find('.') == std::string::npos);
        QCOMPARE(maze.solved->answer.route->route().steps(), 7);
        const auto two = ownMazesOfFile(QByteArray(solvedFile) + "\n" + solvedFile, {}, Audience::Window);
        QCOMPARE(two->mazes.size(), 2U);
        QCOMPARE(two->doubts, QStringList());
        QVERIFY(ownMazesOfFile("#####\n#S#E#\n#####\n", {}, Audience::Window).error().startsWith("No path"));
        QVERIFY(ownMazesOfFile("S..\n..E\n", {}, Audience::Window).error().contains("no walls"));
    }

    void eachProblemNamesItsPage()
    {
        Book book = sampleBook();
        book.mazes.resize(3);
        book.settings.font = "DejaVu Sans Mono";
        book.settings.title = QString::fromUcs4(U"\U0010FFFD");
        book.mazes[0].title = "ℵ";
        book.mazes[1].solved = SolvedMaze::ofFitting(*generate({.size = {121, 121}}));
        book.mazes[2].solved = SolvedMaze::ofFitting(boardFrom("S#E\n"));
        const QStringList starts{"Page 4: No path", "Page 1: No font", "Page 2: The font DejaVu Sans Mono lacks",
                                 "Page 3: The maze is too fine"};
        const QStringList texts = problemTextsOf(book);
        QCOMPARE(texts.size(), starts.size());
        for (qsizetype index = 0; index < starts.size(); ++index)
            QCOMPARE(texts[index].left(starts[index].size()), starts[index]);

        book.settings.margin = Length{60};
        QVERIFY(problemTextsOf(book).at(0).startsWith("Page 2: The margins leave no room"));
    }

    void aGreyPdfHasExactBoxesAndNoColour()
    {
        Book book{.settings = {.trim = {100, 150}, .bleed = {3}, .startPicture = redPicture()}};
        book.settings.goalPicture = {.name = "flower"};
        book.insert(0, mazeOfFile("#######\n#Sa AE#\n#######\n", {.rules = {.lettersAreKeys = true}}));
        const auto coloursOf = [](const QByteArray& pdf) {
            qsizetype colours = pdf.count("/DeviceRGB\n");
            for (qsizetype at = pdf.indexOf("\nstream\n"); at >= 0; at = pdf.indexOf("\nstream\n", at + 1)) {
                const QByteArray stream = pdf.sliced(at + 8, pdf.indexOf("endstream", at) - at - 8);
                if (stream.startsWith('x'))
                    colours += qUncompress(QByteArray("\0\0\1\0", 4) + stream).toLower().count(" scn\n");
            }
            return colours;
        };
        QVERIFY(coloursOf(pdfOfBook(book)) > 20);
        book.settings.isGrey = true;
        const QByteArray pdf = pdfOfBook(book);
        QCOMPARE(coloursOf(pdf), 0);
        QCOMPARE(pdf.count("/MediaBox [0 0 300.472 442.205]"), 3);
        QCOMPARE(pdf.count("/TrimBox [8.504 8.504 291.969 433.701]"), 3);
        QVERIFY(pdf.contains("/FontFile2"));

        // Each entry of the table leads to its object.
        const QByteArrayList table = pdf.sliced(pdf.lastIndexOf("\nxref\n") + 1).split('\n');
        const int entries = table[1].split(' ')[1].toInt();
        QVERIFY(entries > 10);
        for (int number = 1; number < entries; ++number)
            QVERIFY(pdf.sliced(table[2 + number].left(10).toInt()).startsWith(QByteArray::number(number) + " 0 obj"));

        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(pdfOfBook(book, {stop.get_token()}).isEmpty());
    }
};

GRIDWRIGHT_TEST(BooksTest)
#include "tst_books.moc"
