#include "grid/drawing.h"
#include "support/grid_text.h"
#include "support/test.h"

using namespace gridwright;
using namespace gridwright::test;

class LegendTest : public QObject {
    Q_OBJECT

private slots:
    void infers_data();
    void infers();
    void saysWhatIsUnclear();
    void obeysOptions();
    void guessesTheCentreOfAContestMaze();
    void followsChangedRoles();

private:
    static Expected<Reading, FormatIssue> read(QByteArray rows, const Setup& setup = {})
    {
        return readGrid(rows.replace('/', '\n'), {.setup = setup});
    }
};

void LegendTest::infers_data()
{
    QTest::addColumn<QByteArray>("rows");
    QTest::addColumn<QString>("meaning");
    QTest::addColumn<QString>("wallAndFloor");
    const auto add = [](const char* name, const char* rows, const char* meaning, const char* wallAndFloor) {
        QTest::newRow(name) << QByteArray(rows) << meaning << wallAndFloor;
    };
    add("dashes under at signs", "--@/@--", "s_#/#_e", "@-");
    add("dashes under crosses", "S-X/X-E", "S_#/#_E", "X-");
    add("light shade", "░░█/█░░", "s_#/#_e", "█░");
    add("emoji", "🧱🐭⬜/⬜🧀🧱", "#S_/_E#", "🧱⬜");
    add("box drawing", "┌─┬─┐/│S E│/└───┘", "#####/#S_E#/#####", "─ ");
    add("lone at sign", "XXXXX/X@ EX/XXXXX", "#####/#S_E#/#####", "X ");
    add("lone cross", "X *@/****", "E_#S/####", "* ");
    add("lone one", "00/10", "s_/#e", "10");
    add("no wall yet", "S../..E", "S__/__E", "#.");
    add("no wall in a grid world", "00/00", "s_/_e", "10");
    add("no floor yet", "####/#SE#", "####/#SE#", "# ");

    add("either case", "#e s#", "#E_S#", "# ");
    add("A and Z", "Z A#", "E_S#", "# ");
    add("o and x", "x o#", "E_S#", "# ");
    add("2 and 3", "3 0 1/1 0 2", "E_#/#_S", "10");
    add("Pac-Man", "%. P.%", "#E_SE#", "% ");
    add("several ends", "#G S G#", "#E_S_E#", "# ");
    add("several starts", "#S S E#", "#S_S_E#", "# ");
    add("start alone", "#S  #", "#S__#", "# ");
    add("the only two", "#$  &#", "#S__E#", "# ");

    add("openings", "#  ##/#    /#####", "#s_##/#___e/#####", "# ");
    add("closed border", "####/#  #/#  #/####", "####/#s_#/#_e#/####", "# ");
    add("gap at a corner", " ###/#   /####", "s###/#___/###e", "# ");
    add("costs", "1991/1571/1238/8861", "s99_/_57_/_238/886e", "#1");
    add("costs between walls", "#S13#/#3515/###5E", "#S_3#/#35_5/###5E", "#1");

    add("dots on spaces", "#S. E./# . ##", "#Sr_Er/#_r_##", "# ");
    add("dots without spaces", "#S..E#", "#S__E#", "#.");
    add("stars on dots", "S**./.#*E", "Srr_/_#rE", "#.");
    add("stars over all the dots", "#S**E#", "#SrrE#", "#.");
    add("stars over guessed ends", "**./.**", "sr_/_re", "#.");
    add("diagonal stars", "S.../.*../..*E", "S___/_r__/__rE", "#.");
    add("branched stars are walls", "S**E/.*..", "S##E/_#__", "*.");
    add("stars on spaces are walls", "S**E/ *  ", "S##E/_#__", "* ");
    add("dots in a grid world", "..1/1.1/0..", "sr#/#r#/_re", "10");
    add("dots on dashes", "..@/-..", "sr#/_re", "@-");
    add("stars to Pac-Man's dot", "%P**.%/%    %", "#SrrE#/#____#", "% ");
    add("dots from P to another mark", "#P..$#/#    #", "#SrrE#/#____#", "# ");
    add("circles between stars", "*****/*SoE*/*...*", "#####/#SrE#/#___#", "*.");
    add("Moving AI", "type octile/height 2/width 3/map/SG./TW@", "___/###", "@.");
}

void LegendTest::infers()
{
    QFETCH(QByteArray, rows);
    const auto reading = read(rows);
    QVERIFY(reading);
    QTEST(meaningOf(reading->board), "meaning");
    QTEST(QString::fromStdString(wallSymbol(reading->board).text + floorSymbol(reading->board).text), "wallAndFloor");
    QVERIFY(reading->warnings.empty());
}

void LegendTest::saysWhatIsUnclear()
{
    const auto checkWarning = [](const char* rows, FormatIssue::Kind kind, const QStringList& details) {
        const std::vector<FormatIssue> warnings = read(rows)->warnings;
        QCOMPARE(warnings.size(), 1U);
        QCOMPARE(warnings[0].kind, kind);
        QCOMPARE(warnings[0].details, details);
        QVERIFY(warnings[0].concernsLegend());
        QVERIFY(readGrid(QByteArray(rows).replace('/', '\n'), {.cellsOnly = true})->warnings.empty());
    };
    checkWarning("#S BB E#", FormatIssue::Kind::UnknownSymbols, {"B"});
    checkWarning("WWWWW/WS.EW/W..WW", FormatIssue::Kind::UnknownSymbols, {"W"});
    checkWarning("WWWWW/WS..W/WWW.W/WE..W/WWWWW", FormatIssue::Kind::UnknownSymbols, {"W"});
    checkWarning("..1/9.9/1..", FormatIssue::Kind::CostsHidden, {});
    checkWarning("S911/.991/...3/99.E", FormatIssue::Kind::CostsHidden, {});
    checkWarning("#S X E#", FormatIssue::Kind::UnknownSymbols, {"X"});
    checkWarning("#$ & !#", FormatIssue::Kind::UnclearEnds, {"$", "&", "!"});
    checkWarning("0011/0331/0011", FormatIssue::Kind::CostsAssumed, {});
    checkWarning("..99/5.11/5...", FormatIssue::Kind::CostsHidden, {});
    QVERIFY(read("#$ & !#")->board.ends.start.cells.empty());
}

void LegendTest::obeysOptions()
{
    QCOMPARE(meaningOf(read("#S BB E#", {.walls = "#B"})->board), "#S_##_E#");
    QCOMPARE(meaningOf(read("0 -1 1/-1 0 1", {.walls = "-1"})->board), "s#_/#_e");
    QCOMPARE(meaningOf(read("1991/5353", {.walls = "9"})->board), "s##_/___e");
    QCOMPARE(meaningOf(read("1991/5353", {.walls = "9", .numbersAreCosts = true})->board), "s##_/535e");
    QCOMPARE(meaningOf(read("123/456", {.numbersAreCosts = true})->board), "s23/45e");
    QCOMPARE(meaningOf(read("#$ & !#", {.start = "!", .end = "$"})->board), "#E___S#");
    QCOMPARE(meaningOf(read("%P  .%", {.start = "P"})->board), "#S__E#");
    QCOMPARE(meaningOf(read("#S  E#", {.start = "0,2"})->board), "#_s_E#");
    QCOMPARE(meaningOf(read("# #/# #/# #", {.start = "2,1"})->board), "#e#/#_#/#s#");
    QCOMPARE(meaningOf(read("0 1/1 0", {.format = "text"})->board), "s_#/#_e");

    QCOMPARE(read("#S E#", {.start = "Q"}).error().kind, FormatIssue::Kind::NoSuchSymbol);
    QCOMPARE(read("#S E#", {.end = "1,0"}).error().kind, FormatIssue::Kind::OutsideGrid);
    QCOMPARE(read("#S E#", {.format = "thin"}).error().kind, FormatIssue::Kind::WrongFormat);
    QVERIFY(readGrid("123\n456\n789", {.cellsOnly = true}));
}

void LegendTest::guessesTheCentreOfAContestMaze()
{
    const QByteArray border = QByteArray("+-").repeated(16) + "+/";
    const QByteArray rooms = "|" + QByteArray(31, ' ') + "|/";
    const QByteArray posts = QByteArray("+ ").repeated(16) + "+/";
    const Ends ends = read(border + (rooms + posts).repeated(15) + rooms + border)->board.ends;
    QCOMPARE(ends.start, (EndSet{{{31, 1}}, EndOrigin::Contest}));
    QCOMPARE(ends.end, (EndSet{{{15, 15}, {15, 17}, {17, 15}, {17, 17}}, EndOrigin::Contest}));
}

void LegendTest::followsChangedRoles()
{
    Board board = read("0102/0120")->board;
    QCOMPARE(meaningOf(withCosts(board, true)), "s_02/0_2e");
    QVERIFY(!withCosts(withCosts(board, true), false).legend.hasCosts());
    board.legend.setRole(*board.legend.find("2"), Role::End);
    board.ends = inferEnds(board);
    QCOMPARE(meaningOf(board), "_#_E/_#E_");
}

GRIDWRIGHT_TEST(LegendTest)
#include "tst_legend.moc"
