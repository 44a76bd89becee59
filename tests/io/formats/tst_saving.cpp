#include "core/grid/drawing.h"
#include "core/grid/reshape.h"
#include "io/formats/save/targets.h"
#include "numpy_file.h"
#include "support/grid_text.h"
#include "support/test.h"

#include <QBuffer>
#include <QImage>

using namespace gridwright;
using namespace gridwright::test;

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatKeepsTheContract();
    void keepsTheStyle_data();
    void keepsTheStyle();
    void updatesTheHeader();
    void addsAHeaderForABlankEdge();
    void saysWhenItOpensDifferently();
    void convertsToEveryTarget();
    void warnsOfLosses();
    void marksTheEndsInAResultOfRooms();
    void randomGridsSurviveStylesAndEdits();
    void randomRoomsSurviveEdits();

private:
    static Board typed(Board board, Position at, const std::string& text)
    {
        applyEdit(board,
                  paintEdit(board, {{at.row, at.column, 1}}, symbolFor(board.legend, text), OverEnds::Overwrite));
        return board;
    }
    static Board randomlyEdited(const Board& board, std::mt19937& random);
    static QByteArray inRandomStyle(const Board& board, std::mt19937& random, QString& cells);
    static void checkEdits(Reading reading, std::mt19937& random);
};

void SavingTest::everyFormatKeepsTheContract()
{
    const char* const rows = "#####\n#   #\n### #\n#   #\n#####\n";
    QImage picture(5, 5, QImage::Format_RGB32);
    for (int pixel = 0; pixel < 25; ++pixel)
        picture.setPixel(pixel % 5, pixel / 5, rows[pixel + pixel / 5] == '#' ? qRgb(0, 0, 0) : qRgb(255, 255, 255));
    QBuffer png;
    QVERIFY(picture.save(&png, "PNG"));
    const std::map<QString, QByteArray> samples{
        {"text", rows},
        {"matrix", "1 1 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n"},
        {"thin", "+-+-+\n|   |\n+-+ +\n|   |\n+-+-+\n"},
        {"wide", "##########\n##      ##\n######  ##\n##      ##\n##########\n"},
        {"oneline", "######   #### ##   ######\n"},
        {"npy", numpyFile("|b1", "(5, 5)", QByteArray(rows).replace("\n", "").replace('#', '\1').replace(' ', '\0'))},
        {"hex", "D3\nD6\n\n0,0\n1,1\n"},
        {"num", "0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 1 1 0\n1 1 1 1 0 0\n"},
        {"movingai", "type octile\nheight 5\nwidth 5\nmap\n@@@@@\n@...@\n@@@.@\n@...@\n@@@@@\n"},
        {"pyamaze", "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\"(2, 1)\",1,0,0,0\n\"(2, 2)\",0,1,1,0\n"},
        {"underscore", " ___\n|_  |\n|___|\n"},
        {"walls", "2 2\n0 1\n0 1\n\n1 0\n1 1\n"},
        {"objects",
         R"({"maze":[[{"walls":[1,0,1,1]},{"walls":[1,1,0,0]}],[{"walls":[1,0,1,1]},{"walls":[0,1,1,0]}]]})"},
        {"tiled",
         "<map version='1'><layer name='Walls' width='5' height='5'><data "
         "encoding='csv'>\n7,7,7,7,7,\n7,0,0,0,7,\n7,7,7,0,7,\n7,0,0,0,7,\n7,7,7,7,7\n</data></layer></map>\n"},
        {"bits", "13 5 5 3\n13 5 5 2\n13 5 5 6\n"},
        {"image", png.data()},
    };
    QCOMPARE(formatTable().size(), samples.size() + 3);
    for (const FormatInfo& format : formatTable()) {
        // A robot's map is two files, a lattice has other cells, and a .maz file has a fixed size. They have tests of
        // their own.
        if (format.name == u"ros" || format.name == u"lattice" || format.name == u"maz")
            continue;
        const QByteArray& file = samples.at(format.name);
        auto reading = readGrid(file, {.setup = {.start = "1,1", .end = "3,3"}});
        QVERIFY2(reading, qPrintable(format.name));
        QCOMPARE(reading->source.format, format.name);
        // It takes more than four rooms to tell bits from costs.
        QCOMPARE(meaningOf(reading->board),
                 format.name == u"bits" ? "#########/#s______#/#######_#/#__e____#/#######_#/#_______#/#########"
                                        : "#####/#s__#/###_#/#__e#/#####");
        QVERIFY(reading->warnings.empty());
        QVERIFY2(readGrid(file) && readGrid(file, {.setup = {.format = format.name}}), qPrintable(format.name));
        QCOMPARE(readGrid(file, {.setup = {.format = format.name}})->board, readGrid(file)->board);
        const auto result = readGrid(resultText(reading->board, reading->source));
        QVERIFY2(result, qPrintable(format.name));
        QCOMPARE(meaningOf(result->board).toLower(), meaningOf(reading->board));

        const auto same = saveGrid(reading->board, reading->source);
        QVERIFY(!findFormat(format.name)->isText ? !same : same && same->bytes == file);
        const auto marked = saveGrid(typed(typed(readGrid(file)->board, {3, 1}, "S"), {1, 3}, "E"), reading->source);
        const Board opened = typed(reading->board, {2, 1}, floorSymbol(reading->board).text);
        const auto edited = saveGrid(opened, reading->source);
        QCOMPARE(static_cast<bool>(edited), format.isWritable);
        if (edited) {
            QCOMPARE(readGrid(edited->bytes)->source.format, format.name);
            QCOMPARE(cellsOf(readGrid(edited->bytes)->board), cellsOf(opened));
            QCOMPARE(edited->bytes.count('\n'), file.count('\n'));
            QCOMPARE(edited->bytes.count(','), file.count(','));
        }
        QCOMPARE(marked && !marked->opensDifferently, format.holdsMarks);

        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(readGrid(file, {}, {stop.get_token()}).error().kind, FormatIssue::Kind::Cancelled);
        for (qsizetype length = 0; length < file.size(); ++length) {
            const auto cut = readGrid(file.left(length), {.setup = {.format = format.name}, .keepBadRows = true});
            QVERIFY(!cut || cut->board.grid.size().cells() > 0);
        }
    }
}

void SavingTest::keepsTheStyle_data()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QByteArray>("symbol");
    QTest::addColumn<QByteArray>("saved");
    const auto add = [](const char* name, const char* file, const char* symbol, const char* saved) {
        QTest::newRow(name) << QByteArray(file) << QByteArray(symbol) << QByteArray(saved);
    };
    add("surroundings", "\uFEFFLevel one\r\n  ####  \n  #  E\r\n  #S\r\n\r\nGood luck.", "#",
        "\uFEFFLevel one\r\n  ####  \n  ## E\r\n  #S\r\n\r\nGood luck.");
    add("quotes", "\"0\";\"0\";\n\"0\";\"0\";\n", "E", "\"0\";\"0\";\n\"0\";\"E\";\n");
    add("new number", "0.0e+00 0.0e+00\n0.0e+00 0.0e+00\n", "1", "0.0e+00 0.0e+00\n0.0e+00 1.0e+00\n");
    add("separator as a cell", "0, 1\n0, 0\n", ",", "0, 1\n0, \",\"\n");
    add("list", "m = [[0, 'S'], # top\n     [0, 0]]\n", "E", "m = [[0, 'S'], # top\n     [0, 'E']]\n");
    add("bad row", "0,1,0\n0,0,0\n0,n/a\n", "1", "0,1,0\n0,1,0\n0,n/a\n");
    add("other mazes", "#####\n#S.E#\n#####\n\n#####\n#E.S#\n#####\n", "#",
        "#####\n##.E#\n#####\n\n#####\n#E.S#\n#####\n");
    add("labels", "    #####\nin->    #\n    ### #\n    #     <-out\n    #####\n", "#",
        "    #####\nin-> #  #\n    ### #\n    #     <-out\n    #####\n");
    add("quote in a string", R"(["S..", "..E"])", "\"", R"(["S..", ".\"E"])");
    add("tiles", R"({"layers": [{"data": [0, 7, 0, 0], "height": 2, "type": "tilelayer", "width": 2}]})", "7",
        R"({"layers": [{"data": [0, 7, 0, 7], "height": 2, "type": "tilelayer", "width": 2}]})");
    add("blank posts", " - - \n|S .|\n -   \n|. E|\n - - \n", ".", " - - \n|. .|\n -   \n|. E|\n - - \n");
    add("words", "WALL OPEN WALL\nWALL OPEN OPEN\n", "#", "WALL OPEN WALL\nWALL WALL OPEN\n");
    add("spaces as values", "S, ,#, \n#,#,#, \n#, , ,E\n", " ", "S, ,#, \n#, ,#, \n#, , ,E\n");
    add("empty values", "S,,X,\nX,X,X,\nX,,,E\n", " ", "S,,X,\nX,,X,\nX,,,E\n");
    add("rows in objects", "[{\"n\": 1, \"row\": [0, 1]}, {\"n\": 2, \"row\": [0, 0]}]", "1",
        "[{\"n\": 1, \"row\": [0, 1]}, {\"n\": 2, \"row\": [0, 1]}]");
    add("a program's string", "m = '''#####\n#S E#\n#####'''.split()\n", "#",
        "m = '''#####\n## E#\n#####'''.split()\n");
    add("thin", "o---o---o\n|     E |\no---o---o", "S", "o---o---o\n| S   E |\no---o---o");
}

void SavingTest::keepsTheStyle()
{
    QFETCH(QByteArray, file);
    QFETCH(QByteArray, symbol);
    const auto reading = readGrid(file, {.keepBadRows = true});
    QVERIFY(reading);
    const auto saved = saveGrid(typed(reading->board, {1, 1}, symbol.toStdString()), reading->source);
    QVERIFY(saved);
    QTEST(saved->bytes, "saved");
}

void SavingTest::updatesTheHeader()
{
    const auto withRow = [](const char* file) {
        const auto reading = readGrid(file);
        return saveGrid(*spliced(reading->board, {Axis::Rows, 1, 0, 1}), reading->source)->bytes;
    };
    QCOMPARE(withRow("2 3\n0,1,0\n0,0,1\n"), "3 3\n0,1,0\n0,0,0\n0,0,1\n");
    QCOMPARE(withRow("3\n2\n..#\n#..\n"), "3\n3\n..#\n...\n#..\n");
    QCOMPARE(withRow("2\n.#\n#.\n"), "2x3\n.#\n..\n#.\n");
    QCOMPARE(withRow("type octile\nheight 2\nwidth 1\nmap\n.\n.\n"), "type octile\nheight 3\nwidth 1\nmap\n.\n.\n.\n");
    QCOMPARE(withRow("2 1\n+-+-+\n|   |\n+-+-+\n"), "2 2\n+-+-+\n|   |\n+ + +\n|   |\n+-+-+\n");
    QCOMPARE(withRow("1 3\n#####\n#S E#\n#####\n"), "2 3\n#####\n#   #\n#S E#\n#####\n");
    QCOMPARE(withRow(" ___\n|___|\n"), " ___\n|   |\n|___|\n");
    QCOMPARE(withRow("[[0,1],\n [1,0]]"), "[[0,1],\n [0,0],\n [1,0]]");
}

void SavingTest::addsAHeaderForABlankEdge()
{
    const auto reading = readGrid("My maze\n#S  \n#E #\n");
    QCOMPARE(saveGrid(typed(reading->board, {1, 3}, " "), reading->source)->bytes, "My maze\n4x2\n#S  \n#E  \n");
    QCOMPARE(saveGrid(boardFrom("  \n  \n"), freshSource("text"))->bytes, "2x2\n  \n  \n");
    QCOMPARE(saveGrid(blankBoard(BlankKind::GridWorld, {2, 2}), freshSource("matrix"))->bytes, "0 0\n0 0\n");
}

void SavingTest::saysWhenItOpensDifferently()
{
    auto reading = readGrid("#S BB E#\n");
    QVERIFY(!saveGrid(reading->board, reading->source)->opensDifferently);
    reading->board.legend.setRole(*reading->board.legend.find("B"), Role::Wall);
    const auto saved = saveGrid(reading->board, reading->source);
    QVERIFY(saved->opensDifferently);
    QVERIFY(hasWarning(saved->warnings, FormatIssue::Kind::OpensDifferently));
}

void SavingTest::convertsToEveryTarget()
{
    const auto reading = readGrid("%%%%%\n%P--%\n%%%-%\n%.--%\n%%%%%\n");
    for (const QString& target : saveTargets()) {
        if (target == u"maz") // It holds only mazes of a contest's size.
            continue;
        const auto saved = saveGrid(reading->board, reading->source, target);
        QVERIFY2(saved, qPrintable(target));
        const bool losesEnds = hasWarning(saved->warnings, FormatIssue::Kind::LostEnds);
        QCOMPARE(losesEnds, !findTarget(target)->format.info.holdsMarks);
        QCOMPARE(saved->warnings.size(), losesEnds ? 1U : 0U);
        const char* expected = "#####/#S__#/###_#/#E__#/#####";
        if (target == u"movingai")
            expected = "#####/#___#/###_#/#___#/#####";
        else if (target == u"pyamaze")
            expected = "#####/#e__#/###_#/#__s#/#####";
        else if (losesEnds)
            expected = "#####/#s__#/###_#/#__e#/#####";
        QCOMPARE(meaningOf(readGrid(saved->bytes)->board), expected);
    }
    QCOMPARE(saveGrid(boardFrom("S#\n E\n"), {}, "json")->bytes, "[\n  [\"S\", 1],\n  [0, \"E\"]\n]\n");
}

void SavingTest::warnsOfLosses()
{
    const auto converted = [](const char* file, const QString& target) {
        const auto reading = readGrid(file);
        return *saveGrid(reading->board, reading->source, target);
    };
    QCOMPARE(converted("1359\n1359\n", "csv").bytes, "1,3,5,9\n1,3,5,9\n");
    QCOMPARE(converted("1359\n1359\n", "text").bytes, "1359\n1359\n");
    QVERIFY(hasWarning(converted("1,3,50,9\n1,3,5,9\n", "text").warnings, FormatIssue::Kind::LostCosts));
    QVERIFY(hasWarning(converted("1359\n1359\n", "movingai").warnings, FormatIssue::Kind::LostCosts));
    QCOMPARE(converted("#S ~~ E#\n", "csv").bytes, "1,S,0,~,~,0,E,1\n");
    QVERIFY(hasWarning(converted("#S ~~ E#\n", "movingai").warnings, FormatIssue::Kind::LostSymbols));
    QVERIFY(hasWarning(converted("###\n###\n###\n", "pyamaze").warnings, FormatIssue::Kind::CellsBecameRooms));
    QCOMPARE(converted("[[\"[\", \"S\", 0], [\"[\", 1, \"E\"]]", "csv").bytes, "\"[\",S,0\n\"[\",1,E\n");
    const SavedGrid dashes = converted("#######\n#S - E#\n#######\n", "thin");
    QVERIFY(hasWarning(dashes.warnings, FormatIssue::Kind::LostSymbols));
    const SavedGrid thin = converted("S#\n.E\n", "thin");
    QVERIFY(hasWarning(thin.warnings, FormatIssue::Kind::CellsBecameRooms));
    QCOMPARE(thin.bytes, "+---+---+\n| S |   |\n+   +---+\n|     E |\n+---+---+\n");
}

void SavingTest::marksTheEndsInAResultOfRooms()
{
    const auto reading = readGrid("D3\nD6\n\n0,0\n0,1\n");
    QCOMPARE(resultText(reading->board, reading->source), "#####\n#S  #\n### #\n#E  #\n#####\n");
}

/// Also gives the cells that the file should open as.
QByteArray SavingTest::inRandomStyle(const Board& board, std::mt19937& random, QString& cells)
{
    const auto pick = [&](const QStringList& choices) {
        return choices[randomBetween(random, 0, static_cast<int>(choices.size()) - 1)];
    };
    const QString separator = pick({"", "", "", " ", ",", ", ", ";", "\t"});
    const QStringList symbols =
        pick(separator.isEmpty() ? QStringList{"#| ", "#|.", "█| ", "🧱|⬜", "%| ", "@|-", "1|0", "*| "}
                                 : QStringList{"1|0", "#|."})
            .split(u'|');
    const QString indent = separator == u"\t" ? "" : pick({"", "", "    "});
    const QString width = QString::number(board.grid.columns());
    const QString height = QString::number(board.grid.rows());
    QStringList lines = pick({"", "A small maze|", "Level one", "# Week 3||```"}).split(u'|', Qt::KeepEmptyParts);
    if (const QString header = pick({"", width + ' ' + height, height + 'x' + width}); !header.isEmpty())
        lines << indent + header;
    QStringList rows;
    for (const QString& row : cellsOf(board).split(u'/')) {
        QStringList values;
        for (const QChar cell : row) {
            if (cell == u'#')
                values << symbols[0];
            else if (cell == u' ')
                values << symbols[1];
            else
                values << cell;
        }
        rows << values.join("");
        lines << indent + values.join(separator) + pick({"", "", separator.isEmpty() ? " " : separator});
    }
    cells = rows.join(u'/');
    lines << pick({"", "|", "|Good luck with it.", "```|"}).split(u'|');
    return lines.join(pick({"\n", "\r\n", "\r"})).toUtf8();
}

Board SavingTest::randomlyEdited(const Board& board, std::mt19937& random)
{
    const Position at{randomBetween(random, 0, board.grid.rows() - 1),
                      randomBetween(random, 0, board.grid.columns() - 1)};
    Board edited = board;
    switch (randomBetween(random, 0, 5)) {
    case 0:
        return spliced(board, {Axis::Rows, at.row, randomBetween(random, 0, 1), randomBetween(random, 0, 2)})
            .value_or(board);
    case 1:
        return spliced(board, {Axis::Columns, at.column, randomBetween(random, 0, 1), randomBetween(random, 0, 2)})
            .value_or(board);
    case 2: applyEdit(edited, moveEndEdit(board, {Role::End, {}, at})); break;
    case 3: applyEdit(edited, fillEdit(board, Area::whole(board.grid.size()), at, floorSymbol(board))); break;
    case 4: return typed(board, at, wallSymbol(board).text);
    default: return typed(board, at, std::array{"k", "7", "é", "*"}[randomBetween(random, 0, 3)]);
    }
    return edited;
}

void SavingTest::checkEdits(Reading reading, std::mt19937& random)
{
    for (int edit = 0; edit < 3; ++edit) {
        reading.board = randomlyEdited(reading.board, random);
        const auto saved = saveGrid(reading.board, reading.source);
        QVERIFY2(saved, qPrintable(reading.source.format + ' ' + cellsOf(reading.board)));
        const auto reopened = readGrid(saved->bytes, {.cellsOnly = true});
        QVERIFY2(reopened, saved->bytes);
        QCOMPARE(cellsOf(reopened->board), cellsOf(reading.board));
        if (!saved->opensDifferently)
            QCOMPARE(reopened->board.ends.end.cells, reading.board.ends.end.cells);
        QCOMPARE(saveGrid(reading.board, saved->source)->bytes, saved->bytes);
        reading.source = saved->source;
    }
}

void SavingTest::randomGridsSurviveStylesAndEdits()
{
    for (int seed = 0; seed < rounds(1000) && !QTest::currentTestFailed(); ++seed) {
        std::mt19937 random(seed);
        Board board = randomBoard(random, {randomBetween(random, 4, 12), randomBetween(random, 4, 9)}, 35);
        // Without a header, only what is written shows where a grid ends.
        for (const Position corner : {Position{0, 0}, Position{board.grid.rows() - 1, board.grid.columns() - 1}}) {
            if (board.roleAt(corner) == Role::Floor)
                board = typed(board, corner, "#");
        }
        QString cells;
        const QByteArray file = inRandomStyle(board, random, cells);
        const auto reading = readGrid(file);
        // A space after every row of a maze on spaces may be floor, and the reading says so.
        if (reading && hasWarning(reading->warnings, FormatIssue::Kind::CloseLayout) &&
            cellsOf(reading->board).replace(" /", "/").chopped(1) == cells)
            continue;
        QVERIFY2(reading && cellsOf(reading->board) == cells, QByteArray::number(seed) + '\n' + file);
        QCOMPARE(reading->board.ends, board.ends);
        QCOMPARE(saveGrid(reading->board, reading->source)->bytes, file);
        checkEdits(*reading, random);
    }
}

void SavingTest::randomRoomsSurviveEdits()
{
    for (int seed = 0; seed < rounds(200) && !QTest::currentTestFailed(); ++seed) {
        std::mt19937 random(seed);
        const Board board = randomBoard(random, {randomBetween(random, 2, 6), randomBetween(random, 2, 6)}, 30);
        const auto reading = readGrid(saveGrid(board, {}, "thin")->bytes);
        QVERIFY(reading && reading->board.tiling.isRooms());
        checkEdits(*reading, random);
    }
}

GRIDWRIGHT_TEST(SavingTest)
#include "tst_saving.moc"
