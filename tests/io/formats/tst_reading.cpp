#include "core/base/processor.h"
#include "support/grid_text.h"
#include "support/test.h"

#include <QStringEncoder>

using namespace gridwright;
using namespace gridwright::test;
using IssueKind = FormatIssue::Kind;

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheCells_data();
    void findsTheCells();
    void refuses_data();
    void refuses();
    void warns_data();
    void warns();
    void keepsBadRowsOnRequest();
    void opensAnyTextAsCharacters();
    void readsTheChosenPart();
    void readsMarkedEncodings();
    void countsLongRowsOnAnyProcessor();
    void readsFragments();
};

void ReadingTest::findsTheCells_data()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("format");
    QTest::addColumn<QString>("cells");
    const auto add = [](const char* name, const char* file, const char* format, const char* cells) {
        QTest::newRow(name) << QByteArray(file) << format << cells;
    };
    const char* const maze = "#####/#S E#/#####";
    add("mixed line endings", "#####\r#S E#\r\n#####", "text", maze);
    add("fence and prose", "# Week 3\n\nSolve it:\n```text\n#####\n#S E#\n#####\n```\n\nDue on Friday.\n", "text",
        maze);
    add("title as wide as the grid", "Level\n#####\n#S E#\n#####\n", "text", maze);
    for (const char* title : {"Nr. 3", "Ex 1", "n=5", "1.", "[1]", "# 5x3", "=== 1 ===", "W=5 H=3"})
        add(title, QByteArray(title) + "\n#####\n#S E#\n#####\n", "text", maze);
    add("ends listed below", "S.#\n..E\n\nS: (0, 0)\nE: (1, 2)\n", "text", "S.#/..E");
    add("table below a fence", "```\nS.#\n..E\n```\n\n| S | E |\n|---|---|\n| 1 | 2 |\n", "text", "S.#/..E");
    add("row of tildes", "#..\n~~~\n..#\n", "text", "#../~~~/..#");
    add("words at the top of a hash board", "#ab..\nhello\n....#\n", "text", "#ab../hello/....#");
    add("hashes on even columns", "#   #\n     \n#   #\n", "text", "#   #/     /#   #");
    add("spaced emoji with a mark", "S ⬜ ⬛\n⬜ ⬜ E\n", "matrix", "S⬜⬛/⬜⬜E");
    add("short title", "MAP\n#####\n#S E#\n#####\n", "text", maze);
    add("underlined title", "Maze one\n=====\n#####\n#S E#\n#####\n", "text", maze);
    add("key below", "#####\n#S E#\n#####\n\n# - wall\nS - start\n", "text", maze);
    add("indented header", "  3 5\n  #####\n  #S E#\n  #####\n", "text", maze);
    add("header of two lines", "3\n5\n#####\n#S E#\n#####\n", "text", maze);
    add("double spacing", "#####\n\n#S E#\n\n#####\n", "text", maze);
    add("no-break space", "#####\n#S\u00A0E#\n#####\u00A0\n", "text", maze);
    add("typographic spaces", "#####\u200A\n#S\u2003E#\n#####\n", "text", maze);
    add("label in a row", "#########\n#S hall #\n#      E#\n#########", "text",
        "#########/#S hall #/#      E#/#########");
    add("spaces at the right", "#S \n## \n#E \n", "text", "#S/##/#E");
    add("spaces that a header counts", "3 3\n#S \n## \n#E \n", "text", "#S /## /#E ");
    add("blank rows that a header counts", "3 3\n\nS E\n\n", "text", "   /S E/   ");
    add("lost trailing floor", "####\n#S\n#  E\n", "text", "####/#S  /#  E");
    add("corridor without side walls", "####\n\n\n####\n", "text", "####/    /    /####");
    add("row of floor", "#\n\n  #\n", "text", "#  /   /  #");
    add("nothing but floor", "2x2\n  \n  \n", "text", "  /  ");
    add("one row of a hash board", "#..#", "text", "#..#");
    add("word on a hash board", "#....\nhello\n....#\n", "text", "#..../hello/....#");
    add("joined emoji", "🧱👩‍🚀🇩🇪\n⬜️e\u0301🧱\n", "text",
        "🧱👩‍🚀🇩🇪/⬜️e\u0301🧱");
    add("blank last row", "S#E\n # \n   \n", "text", "S#E/ # /   ");
    add("labels beside the wall", "       #####\nSTART->    #\n       ### #\n       #     <-END\n       #####\n",
        "text", "#####/    #/### #/#    /#####");
    add("zeros on spaces", "7 3\n0000000\n0  0  0\n0000000\n", "text", "0000000/0  0  0/0000000");
    add("ones on spaces", "111 1\n1   1\n1 111\n", "text", "111 1/1   1/1 111");
    add("packed digits under their size", "2\n01\n00\n", "text", "01/00");
    add("row of rare symbols with the end", ">$E\n###\n...\n##S\n", "text", ">$E/###/.../##S");
    add("six symbols after the size", "5x3# o12$\n#####\n#1 2#\n#####\n", "text", "#####/#1 2#/#####");
    add("header that counts rooms", "1 2\n#####\n#S E#\n#####\n", "text", maze);
    add("header without the border", "1 3\n#####\n#S E#\n#####\n", "text", maze);
    add("string of a program", "m = \"\"\"#####\n#S E#\n#####\"\"\"\n\nprint(m)\n", "text", maze);
    add("enlarged in both directions", "##..##\n##..##\n..##..\n..##..\n##..##\n##..##\n", "text",
        "##..##/##..##/..##../..##../##..##/##..##");
    add("no lattice", "+---+--+\n|S     |\n+-- + E|\n", "text", "+---+--+/|S     |/+-- + E|");

    const char* const world = "010/000";
    add("spaces", "0 1 0\n0  0 0 \n", "matrix", world);
    add("tabs", "0\t1\t0\t\n0\t0\t0\t\n", "matrix", world);
    add("spreadsheet", "sep=;\r\n\"0\";\"1\";\"0\";\r\n\"0\";\"0\";\"0\";\r\n;;;\r\n", "matrix", world);
    add("decimal commas", "0,0;1,0;0,0\n0,0;0,0;0,0\n", "matrix", world);
    add("empty first column", ",0,1,0\n,0,0,0\n", "matrix", world);
    add("Python's csv on Windows", "0,1,0\r\r\n0,0,0\r\r\n", "matrix", world);
    add("savetxt", "# world\n0.0e+00 1.0e+00 0.0e+00\n0.0e+00 -0.0e+00 0.0e+00\n", "matrix", world);
    add("printed array", "[[0. 1. 0.]\n [0. 0. 0.]]\n", "matrix", world);
    add("assigned list", "grid = np.array([\n  [0, 1, 0],  # top\n  [0, 0, 0],\n])\n", "matrix", world);
    add("C array", "int grid[2][3] = {{0,1,0},{0,0,0}};\n", "matrix", world);
    add("JSON object", R"({"grid": [[0,1,0],[0,0,0]]})", "matrix", world);
    add("a list a line", "[0, 1, 0]\n[0, 0, 0]\n", "matrix", world);
    add("header as wide as the rows", "2 2\n0 1\n0 0\n", "matrix", "01/00");
    add("first row like a header, under a header", "2x3\n1 10\n1 1\n1 1\n", "matrix", "110/11/11");
    add("the same above a wall", "2x3\n1 6\n# 1\n1 1\n", "matrix", "16/#1/11");
    add("two columns under their size", "2x2\n0 0\nS E\n", "matrix", "00/SE");
    add("spaced symbols", "3 2\nS . #\n. . E\n", "matrix", "S.#/..E");
    add("spaced symbols on spaces", "# # # # #\n# S   E #\n# # # # #\n", "matrix", maze);
    add("quoted symbols", R"([["S", " ", ","], ["\"", "\u2588", "E"]])", "matrix", "S ,/\"█E");
    add("list of strings", "['#####',\n '#S E#',\n '#####']", "matrix", maze);
    add("ends below the header", "3 2\n0 0\n1 2\n0 1 0\n0 0 0\n", "matrix", world);
    add("one query", "2 3 1\n0 1 0\n0 0 0\n0 0 0 2\n", "matrix", world);
    add("spaced heights", "a b c\nb c d\nS z E\n", "matrix", "abc/bcd/SzE");
    add("words in a list", "[[Tile.Wall, Tile.Start], [Tile.Exit, Tile.Path]]", "matrix", "#S/E.");
    add("strings in objects", "[{\"row\": \"S.#\"}, {\"row\": \"..E\"}]", "matrix", "S.#/..E");
    add("a last column of spaces", "S,#, \n , , \n#,E, \n", "matrix", "S# /   /#E ");
    add("an empty first column of floor", ",X,\n,,X\n,,\n,,X\n,X,\n", "matrix", " X /  X/   /  X/ X ");
    add("a margin before the wall", ",X,X,X,X\n,X,,,X\n,X,X,X,X\n", "matrix", "XXXX/X  X/XXXX");
    add("data frame", ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,0\n", "matrix", "0100/0000");
    add("truth values", "False,True,False\nFalse,False,False\n", "matrix", world);
    add("printed truth values", "[[False  True False]\n [False False False]]\n", "matrix", world);
    add("NumPy's scalars", "[[np.int64(0), np.int64(1), np.int64(0)], [np.int64(0), np.int64(0), np.int64(0)]]",
        "matrix", world);
    add("beside other lists", R"({"path": [[0,0],[1,0],[1,1],[1,2]], "cells": [[0,1,0],[0,0,0]]})", "matrix", world);
    add("escapes", R"(["S \u2588", "\"\\E"])", "matrix", "S █/\"\\E");
    add("tiles in JSON",
        R"({"layers": [{"type": "tilelayer", "name": "Walls", "width": 3, "height": 2, "data": [0,1,0,0,0,0]}]})",
        "tiled", world);
    add("cells as objects", R"([[{"type": "start"}, {"type": "wall"}], [{"type": "path"}, {"type": "end"}]])",
        "objects", " #/  ");
    add("six columns that are no rooms", "0 0 1 0 0 0\n0 1 0 0 0 1\n1 0 0 0 0 0\n", "matrix", "001000/010001/100000");

    const char* const rooms = "#####/#S  #/### #/#E  #/#####";
    add("pitch 2", "+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+\n", "thin", rooms);
    add("contest posts", "o---o---o\n| S     |\no---o   o\n| E     |\no---o---o\n", "thin", rooms);
    add("tall rooms", "2 2\n+--+--+\n|S    |\n|     |\n+--+  +\n|     |\n| E   |\n+--+--+\n", "thin", rooms);
    add("openings", "+--+--+\n   🐭  |\n+--+  +\n|\n+--+--+\n", "thin", "#####/  🐭 #/### #/#    /#####");
    const char* const walls = "#####/#   #/### #/#   #/#####";
    add("walls in a table", "x;y;top;right;bottom;left\n0;1;1;0;1;1\n1;1;1;1;0;0\n0;0;1;0;1;1\n1;0;0;1;1;0\n",
        "pyamaze", walls);
    add("wide underscores", " _____\n|___  |\n|_____|\n", "underscore", "#######/#     #/##### #/#     #/#######");
    add("spaced underscores", " _ _ _ _ _\n| |_|   |_|\n|_ _ _ _ _|\n", "underscore",
        "###########/# # #   # #/# ### # ###/#         #/###########");
    add("walls as a list",
        R"([[{"walls": [1,0,1,1]}, {"walls": [1,1,0,0]}], [{"walls": [1,0,1,1]}, {"walls": [0,1,1,0]}]])", "objects",
        walls);
    add("openings as bits", "2 10 10 12\n6 10 10 9\n3 10 10 8\n", "bits",
        "#########/#       #/####### #/#       #/# #######/#       #/#########");
    add("hex", "d3\nD6\n\n(0, 0)\n(0, 1)\nESW\n", "hex", "#####/#   #/### #/#   #/#####");
    add("num", "0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 1 1 0\n1 1 1 1 0 1\n", "num", "#####/# # #/# # #/#   #/#####");
    add("movingai", "type octile\nwidth 3\nheight 2\nmap\n.@T\nSWG\n", "movingai", ".@T/SWG");
}

void ReadingTest::findsTheCells()
{
    QFETCH(QByteArray, file);
    const auto reading = readGrid(file, {.cellsOnly = true});
    QVERIFY(reading);
    QTEST(cellsOf(reading->board), "cells");
    QTEST(reading->source.format, "format");
    QVERIFY(reading->warnings.empty());
}

void ReadingTest::refuses_data()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<int>("kind");
    QTest::addColumn<int>("line");
    const auto add = [](const char* name, const QByteArray& file, IssueKind kind, int line = 0) {
        QTest::newRow(name) << file << static_cast<int>(kind) << line;
    };
    add("blank", " \n\n", IssueKind::Empty);
    add("Latin-1", "###\n#\xE9#\n", IssueKind::NotText, 2);
    add("UTF-16 without a mark", QByteArray("#\0#\0\n\0", 6), IssueKind::NotText);
    add("a micromouse maze that was cut off", QByteArray("\x0E\x0A\x00\x09\x0C\x03", 6), IssueKind::OtherBinary);
    add("a zip", QByteArray("PK\3\4\x14\0\0\0", 8), IssueKind::OtherBinary);
    add("edges", "0 1\n1 2\n2 3\n3 4\n4 5\n2 5\n", IssueKind::ListOfRecords);
    add("a few positions", "5 5\n2 3\n1 2\n2 1\n3 2\n", IssueKind::ListOfRecords);
    add("one value a line", "3\n2\n" + QByteArray("True\nTrue\nFalse\n").repeated(4), IssueKind::ListOfRecords);
    add("edges in JSON", "[[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [2, 5]]", IssueKind::ListOfRecords);
    add("neighbours", "1,2,4\n2,1,3,5\n3,2\n4,1,7\n5,2,6,8\n6,5\n", IssueKind::ListOfRecords);
    add("wall segments", "0 0 3 0\n3 0 3 3\n0 3 3 3\n0 0 0 3\n1 0 1 2\n2 1 2 3\n", IssueKind::ListOfRecords);
    add("rooms and masks", "0 0 9\n0 1 3\n1 0 8\n1 1 2\n2 0 9\n2 1 3\n", IssueKind::ListOfRecords);
    add("rooms with labels", "x=0 y=0 l=1 u=1\nx=1 y=0 l=0 u=1\nx=0 y=1 l=1 u=0\n", IssueKind::ListOfRecords);
    add("rooms with letters", "1 0 0 1 N E S W\n1 1 0 0 N E S W\n0 0 1 1 N E S W\n", IssueKind::ListOfRecords);
    add("walls with a tag", "3 3\nH 0 1\nV 1 1\nH 2 2\nV 0 2\n", IssueKind::ListOfRecords);
    add("pairs of rooms", "(0,0) -> (0,1)\n(0,1) -> (1,1)\n(1,1) -> (1,0)\n", IssueKind::ListOfRecords);
    add("rooms with a list each", "[{\"doors\": [0, 1, 1, 0]},\n {\"doors\": [0, 0, 1, 1]}]", IssueKind::NoGrid);
    add("other JSON", "{\"a\": 10,\n \"b\": 11,\n \"c\": 10}\n", IssueKind::NoGrid);
    add("a label as long as the rows", "0 1 0\n0 0 0\n1 1 0\nstart 0 0\n", IssueKind::BadCell, 4);
    add("two words for the wall", "wall open wall\nopen open block\n", IssueKind::BadCell, 2);
    add("prose", "Dear diary,\ntoday I found my way out.\n\n--\n", IssueKind::NoGrid);
    add("source code", "int main()\n{\n  return 0;\n}\n}\n", IssueKind::NoGrid);
    add("short row", "Title here\n...#\n..\n#...\n", IssueKind::UnevenRow, 3);
    add("long row", "...#\n.....\n#...\n", IssueKind::UnevenRow, 2);
    add("short first row", "0 1\n0 0 0\n0 0 0\n", IssueKind::UnevenRow, 1);
    add("short first packed row", "01\n000\n000\n", IssueKind::UnevenRow, 1);
    add("short last row", "0 0 0\n0 0 0\n0 1\n", IssueKind::UnevenRow, 3);
    add("short row between walls", "#####\n#S.E#\n#..#\n#####\n", IssueKind::UnevenRow, 3);
    add("keywords", "Size 3\nWalls\nrow 1\n2\nrow 2\n1 3\nStart\n1 1\nGoals\n3 3\n", IssueKind::NoGrid);
    add("shortened array", "[[0 1 ... 1 0]\n ...\n [1 0 ... 0 0]]\n", IssueKind::RowsLeftOut, 1);
    add("damaged tiles",
        "<map version='1'><layer width='1' height='1'><data encoding='base64'>AQ==</data></layer></map>",
        IssueKind::DamagedLayer, 1);
    add("room listed twice", "cell,E,W,N,S\n\"(1, 1)\",0,0,0,0\n\"(1, 1)\",0,0,0,0\n", IssueKind::BadRoom, 3);
    add("empty row that a header counts", "5 4\n..#..\n\n.....\n#....\n", IssueKind::UnevenRow, 3);
    add("tab in a row", "#####\n#S\tE#\n#####\n", IssueKind::BadCell, 2);
    add("empty cell", "0,1,0\n0,,0\n", IssueKind::BadCell, 2);
    add("word in the first row", "none,1,0\n0,0,0\n0,0,0\n", IssueKind::BadCell, 1);
    add("two words in the first row", "S\tabout 1\t0\n0\t1\t0\n0\t0\tE\n", IssueKind::BadCell, 1);
    add("word in the last row", "0 1 0\n0 0 0\n0 0 none\n", IssueKind::BadCell, 3);
    add("list that never closes", "[[0, 1],\n [0, 0]", IssueKind::BadList, 2);
    add("lists without end", QByteArray(100'000, '['), IssueKind::BadList, 1);
    add("wrong height", "type octile\nheight 2\nwidth 2\nmap\n..\n", IssueKind::BadMapHeader, 2);
    add("wrong width", "type octile\nheight 1\nwidth 3\nmap\n..\n", IssueKind::BadMapHeader, 3);
    add("exit outside", "D3\nD6\n\n0,0\n0,2\n", IssueKind::BadRoom, 5);
    add("room left out", "0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 1 1 0\n", IssueKind::MissingRooms);
    add("negative among costs", "1 3 5\n1 3 5\n1 -2 1\n", IssueKind::BadCost, 3);

    add("too wide", QByteArray(32'769, '#'), IssueKind::TooLarge);
    add("too high", QByteArray("#\n").repeated(32'769), IssueKind::TooLarge);
    add("too many values", QByteArray("0,").repeated(32'769), IssueKind::TooLarge);
    add("one long row", "S" + QByteArray(29'998, ' ') + "E" + QByteArray("\n#").repeated(11'000), IssueKind::TooLarge);
    add("huge header", "type octile\nheight 99999999999\nwidth 2\nmap\n..\n", IssueKind::TooLarge, 2);
    QString symbols = QString(256, u'#') + u'\n';
    for (char16_t code = 0x2800; code < 0x2900; ++code)
        symbols += QChar(code);
    symbols += u'\n' + symbols;
    add("257 symbols", symbols.toUtf8(), IssueKind::TooManySymbols);
}

void ReadingTest::refuses()
{
    QFETCH(QByteArray, file);
    const auto reading = readGrid(file);
    QVERIFY(!reading);
    QTEST(static_cast<int>(reading.error().kind), "kind");
    QTEST(reading.error().line, "line");
}

void ReadingTest::warns_data()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<int>("kind");
    QTest::addColumn<int>("line");
    QTest::addColumn<QString>("cells");
    const auto add = [](const char* name, const char* file, IssueKind kind, int line, const char* cells) {
        QTest::newRow(name) << QByteArray(file) << static_cast<int>(kind) << line << cells;
    };
    add("wrong header", "5x9\n####\n#SE#\n", IssueKind::HeaderFarOff, 1, "####/#SE#");
    add("wrong width", "2x5\n####\n#SE#\n", IssueKind::HeaderMisfit, 1, "####/#SE#");
    add("second maze", "###\nS E\n###\n\n###\nS.E\n###\n", IssueKind::SeveralMazes, 0, "###/S E/###");
    add("last wall one short", "######\n#A.B.#\n#####\n", IssueKind::MendedRow, 3, "######/#A.B.#/######");
    add("first wall one long", "1 1 1 1 1\n1 S E 1\n1 0 0 1\n1 1 1 1\n", IssueKind::MendedRow, 1,
        "1111/1SE1/1001/1111");
    add("long wall on spaces", "# ####\n#   #\n# # #\n#   #\n### #\n", IssueKind::MendedRow, 1,
        "# ###/#   #/# # #/#   #/### #");
    add("packed row among spaced ones", "0 1 0\n010\n0 0 0\n", IssueKind::PackedRow, 2, "010/010/000");
    add("blank last column", "x x \nS x \nx   \n xF \n", IssueKind::CloseLayout, 0, "x x /S x /x   / xF ");
    add("mark over a bottom", " ___\n|S  |\n|_|E|\n", IssueKind::HiddenWall, 2, "#####/#   #/# # #/# # #/#####");
    add("one long row", "S.#..#.#...##..#.#..#...E\n", IssueKind::OneLongRow, 1, "S.#..#.#...##..#.#..#...E");
    add("four wall segments", "0 0 6 0\n6 0 6 3\n6 5 0 5\n2 0 2 3\n", IssueKind::FewWallSegments, 0,
        "0060/6063/6505/2023");
    add("five wall segments", "0,0,4,0\n4,0,4,3\n4,4,0,4\n0,4,0,1\n2,0,2,2\n", IssueKind::FewWallSegments, 0,
        "0040/4043/4404/0401/2022");
    add("text right below", "###\nS E\n###\nGood luck\n", IssueKind::SkippedLine, 4, "###/S E/###");
    add("empty line in a table", "0,1,0\n,,\n0,0,0\n \n1,0,0\n0,0,0\n", IssueKind::SkippedBlank, 2, "010/000/100/000");
    add("empty line in a dotted board", "..#\n\n...\n#..\n", IssueKind::SkippedBlank, 2, "..#/.../#..");
    add("empty line among spaced symbols", "S . #\n. . .\n\n# . E\n", IssueKind::SkippedBlank, 3, "S.#/.../#.E");
    add("empty line in a walled maze", "#####\n#S  #\n\n### #\n#E  #\n#####\n", IssueKind::SkippedBlank, 3,
        "#####/#S  #/### #/#E  #/#####");
    add("empty line in a thin maze", "+--+--+\n|S    |\n+--+  +\n\n|E    |\n+--+--+\n", IssueKind::SkippedBlank, 4,
        "#####/#S  #/### #/#E  #/#####");
    add("empty line among blank values", "S, ,#\n\n#, , \n#,#,E\n", IssueKind::SkippedBlank, 2, "S #/#  /##E");
    add("empty row across side walls", "X,X,X,X\nX,S,,X\n,,,\nX,E,,X\nX,X,X,X\n", IssueKind::SkippedBlank, 3,
        "XXXX/XS X/XE X/XXXX");
    add("one-sided wall", "F7\n\n0,0\n1,0\n", IssueKind::WallsDisagree, 0, "#####/# # #/#####");
}

void ReadingTest::warns()
{
    QFETCH(QByteArray, file);
    const auto reading = readGrid(file);
    QVERIFY(reading);
    QTEST(cellsOf(reading->board), "cells");
    QCOMPARE(reading->warnings.size(), 1U);
    QTEST(static_cast<int>(reading->warnings[0].kind), "kind");
    QTEST(reading->warnings[0].line, "line");
    QVERIFY(!reading->warnings[0].concernsLegend());
}

void ReadingTest::keepsBadRowsOnRequest()
{
    const auto reading = readGrid("My world\nS,0,0\n0,n/a,1\n0\n0,0,E\n", {.keepBadRows = true});
    QVERIFY(reading);
    QCOMPARE(meaningOf(reading->board), "S__/_?#/_?"
                                        "?/__E");
    QCOMPARE(reading->warnings.at(0).at, std::optional(Position{1, 1}));
    QCOMPARE(reading->source.lineOfRow(1), 3);
    QCOMPARE(reading->source.lineOfRow(4), 0);
}

void ReadingTest::opensAnyTextAsCharacters()
{
    for (const auto& [file, cells] :
         {std::pair("Hello,\nworld\n", "Hello,/world "), {"[[0, 1],\n [0", "[[0, 1],/ [0     "}}) {
        QVERIFY(!readGrid(file));
        const auto reading = readGrid(file, {.keepBadRows = true});
        QCOMPARE(cellsOf(reading->board), cells);
        QVERIFY(hasWarning(reading->warnings, IssueKind::ReadAsCharacters) && !reading->isSure());
        QCOMPARE(saveGrid(reading->board, reading->source)->bytes, file);
    }
}

void ReadingTest::readsTheChosenPart()
{
    const auto cellsOfPart = [](const char* file, const FilePart& part) {
        const auto reading = readGrid(file, {.setup = {.part = part}, .cellsOnly = true});
        if (!reading)
            return QStringLiteral("refused");
        return reading->isSure() ? cellsOf(reading->board) : QStringLiteral("unsure");
    };
    for (const char* file : {"2\n3 3\n0 1 0\n0 0 0\n1 1 0\n3 4\n0 0 0 1\n0 1 0 1\n0 1 0 0\n",
                             "Maze 1\n010\n000\n110\n\nMaze 2\n0001\n0101\n0100\n",
                             "a = [[0,1,0],[0,0,0],[1,1,0]]\nb = [[0,0,0,1],[0,1,0,1],[0,1,0,0]]\n"}) {
        QCOMPARE(cellsOfPart(file, {}), "unsure");
        QCOMPARE(cellsOfPart(file, {1}), "010/000/110");
        QCOMPARE(cellsOfPart(file, {2}), "0001/0101/0100");
        QCOMPARE(cellsOfPart(file, {3}), "refused");
    }
    // Naming the format that is found anyway changes nothing, although other lines look more like a matrix.
    const QByteArray listAmongTables = "#\"##\n#..#\n#..#\n####\n\nSee also\n\n0 1\n1 0\n\nmaze = [\"S.#\", \"..E\"]\n";
    QCOMPARE(cellsOf(readGrid(listAmongTables, {.setup = {.format = "matrix"}})->board),
             cellsOf(readGrid(listAmongTables)->board));
    QCOMPARE(cellsOfPart("###\nS E\n###\n#.#\n", {.lines = LineRange{1, 2}}), "S E/###");
    QCOMPARE(cellsOfPart("\n# #\nS E\n", {.lines = LineRange{0, 2}}), "   /# #/S E");
    QCOMPARE(cellsOfPart("x x \nS x \nx   \n xF \n", {.blankEdgesAreFloor = false}), "x x/S x/x  / xF");
}

void ReadingTest::readsMarkedEncodings()
{
    for (const auto encoding :
         {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE, QStringEncoder::Utf32LE}) {
        const QByteArray file = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(u"█S█\r\n█E█");
        const auto reading = readGrid(file);
        QVERIFY(reading);
        QCOMPARE(resultText(reading->board, reading->source), "█S█\r\n█E█\r\n");
        QCOMPARE(saveGrid(reading->board, reading->source)->bytes, file);
    }
}

void ReadingTest::countsLongRowsOnAnyProcessor()
{
    std::mt19937 random(1);
    for (const int width : {31, 32, 33, 223, 224, 225, 1000}) {
        const Board board = randomBoard(random, {width, 40}, 50);
        const QByteArray rows = QByteArray::fromStdString(textOf(board));
        for (const bool allowed : {false, true}) {
            allowVectorInstructions(allowed);
            const auto reading = readGrid(QByteArray::number(width) + "x40\n" + rows);
            QVERIFY(reading);
            QCOMPARE(reading->board.ends, board.ends);
            QCOMPARE(resultText(reading->board, reading->source), rows);
        }
    }
}

void ReadingTest::readsFragments()
{
    QCOMPARE(cellsOf(*readFragment("  #\nhello\n")), "  #\uFFFD\uFFFD/hello");
    QCOMPARE(cellsOf(*readFragment("0\t1\r\n1.0\t0\r\n")), "01/10");
    QCOMPARE(readFragment("3\n0  002\n\n")->grid.rows(), 3);
    QCOMPARE(cellsOf(*readFragment(" ")), " ");
    QCOMPARE(readFragment("").error().kind, IssueKind::Empty);
}

GRIDWRIGHT_TEST(ReadingTest)
#include "tst_reading.moc"
