#include "core/analysis/marking.h"
#include "core/grid/drawing.h"
#include "core/search/solve.h"
#include "support/grid_text.h"
#include "support/test.h"

using namespace gridwright;
using namespace gridwright::test;

class LegendTest : public QObject {
    Q_OBJECT

private slots:
    void infers_data();
    void infers();
    void saysWhatIsUnclear_data();
    void saysWhatIsUnclear();
    void offersTheOtherWall();
    void keepsWhatLiesInALevel_data();
    void keepsWhatLiesInALevel();
    void obeysOptions();
    void guessesTheCentreOfAContestMaze();
    void tildesThatARouteMayEnterAreNoOutside();
    void aNumMazeOfAnySizeEndsInItsCentre();
    void everyFormatKeepsAShapedMazeClosed();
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
    add("size below the ends", "0 2/1 0/2 3/#../...", "#_s/e__", "#.");
    add("lone one", "00/10", "s_/#e", "10");
    add("no wall yet", "S../..E", "S__/__E", "#.");
    add("no wall in a grid world", "00/00", "s_/_e", "10");
    add("no floor yet", "####/#SE#", "####/#SE#", "# ");

    add("the outside", "#####~~/#S  #~~/### ###/~~#  E#/~~#####", "#####~~/#S__#~~/###_###/~~#__E#/~~#####", "# ");
    add("a floor of tildes", "######/#S~~~#/#~~~E#/######", "######/#S___#/#___E#/######", "#~");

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
    add("mark and opening", "#####/#S  #/### #/#    /#####", "#####/#S__#/###_#/#___e/#####", "# ");
    add("opening and mark", "# ###/#  E#/#####", "#s###/#__E#/#####", "# ");
    add("i and f", "1f1/101/1i1", "#E#/#_#/#S#", "10");
    add("plus and minus", "#- +#", "#E_S#", "# ");
    add("a lone hash", "XXXXX/X# EX/XXXXX", "#####/#S_E#/#####", "X ");
    add("an unusual wall", "WWWWW/WS..W/WWW.W/WE..W/WWWWW", "#####/#S__#/###_#/#E__#/#####", "W.");
    add("minus one", "1 0 -1/-1 0 -1/-1 0 2", "S_#/#_#/#_E", "-10");
    add("zeros round spaces", "00000/0S0E0/0   0/00000", "#####/#S#E#/#___#/#####", "0 ");
    add("wide characters", "墙墙墙墙墙/墙Ｅ　Ｓ墙/墙墙墙墙墙", "#####/#E_S#/#####", "墙　");
    add("a field inside zeros", "00000/01110/00010/01110/00000", "s____/_###_/___#_/_###_/____e", "10");
    add("no path in a grid world", "0010/0010/1110/0000", "s_#_/__#_/###_/___e", "10");
    add("a key that names the wall", "0 = wall//1 1 0/0 1 0/0 1 1", "s_#/#_#/#_e", "01");
    add("a key and the ends in words", "0 = wall/start: (0, 1)/goal: (2, 1)/1 1 0/0 1 0/0 1 1", "_s#/#_#/#e_", "01");
    add("marks among underscores", " ___/|_  |/|S_E|", "#####/#___#/###_#/#s_e#/#####", "# ");
    add("a header that names the symbols", "3x4H. ab/HbHH/H..H/HHaH", "#E##/#__#/##S#", "H.");
    add("ends above", "0 2/1 0/#../...", "#_s/e__", "#.");
    add("a small table of costs", "1,3,1/1,5,1/4,2,1", "s3_/_5_/42e", "#1");
    add("tile numbers", "-1,12,-1/-1,45,-1/-1,-1,-1/12,12,-1", "s#_/_#_/___/##e", "12-1");
    add("costs", "1991/1571/1238/8861", "s99_/_57_/_238/886e", "#1");
    add("minus one among costs", "1 2 5 3/-1 -1 2 7/5 4 1 -1/3 -1 2 1", "s253/##27/54_#/3#2e", "-11");
    add("two openings and a gap that leads nowhere", "# ##  /# ####/#    #/#### #", "#s##__/#_####/#____#/####e#",
        "# ");
    add("costs between walls", "#S13#/#3515/###5E", "#S_3#/#35_5/###5E", "#1");

    add("dots on spaces", "#S. E./# . ##", "#Sr_Er/#_r_##", "# ");
    add("dots without spaces", "#S..E#", "#S__E#", "#.");
    add("stars on dots", "S**./.#*E", "Srr_/_#rE", "#.");
    add("stars over all the dots", "#S**E#", "#SrrE#", "#.");
    add("stars over guessed ends", "**./.**", "sr_/_re", "#.");
    add("diagonal stars", "S.../.*../..*E", "S___/_r__/__rE", "#.");
    add("branched stars are walls", "S**E/.*../....", "S##E/_#__/____", "*.");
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

void LegendTest::saysWhatIsUnclear_data()
{
    using Kind = FormatIssue::Kind;
    QTest::addColumn<QByteArray>("rows");
    QTest::addColumn<int>("kind");
    QTest::addColumn<QStringList>("details");
    QTest::addColumn<bool>("isSure");
    enum Sureness { Unsure, Sure };
    const auto add = [](const char* rows, Kind kind, const QStringList& details, Sureness sureness) {
        QTest::newRow(rows) << QByteArray(rows) << static_cast<int>(kind) << details << (sureness == Sure);
    };
    add("#S BB E#", Kind::UnknownSymbols, {"B"}, Unsure);
    add("#BB S E#", Kind::UnknownSymbols, {"B"}, Sure);
    add("#S X E#", Kind::UnknownSymbols, {"X"}, Unsure);
    add("S9115/.9915/...33/99.E3", Kind::CostsHidden, {}, Unsure);
    add("#####/#D.F#/#..S#/#####", Kind::CloseMeaning, {}, Unsure);
    add("S...E/.7.7./#7#7#", Kind::MuchUnknown, {"7"}, Unsure);
    add("#$ & !#", Kind::UnclearEnds, {"$", "&", "!"}, Unsure);
    add(" ###/#   /####", Kind::GuessOnWall, {}, Unsure);
    add("..#/#../.E.", Kind::StartGuessed, {"(0, 0)"}, Unsure);
    add("3 3/7 9/8 9/..#/#../...", Kind::UnreadNumbers, {}, Unsure);
    add("13425/20001/54003/12352", Kind::CloseMeaning, {}, Unsure);
    add("#########/#S..F..E#/#.#####.#/#E......#/#########", Kind::CloseMeaning, {}, Unsure);
    add("ooo##@/%###o#/oooooo", Kind::CloseMeaning, {}, Unsure);
    add("111111/120031/101131/111111", Kind::RepeatedEnd, {"3"}, Unsure);
    add("....../....##/....#.", Kind::SealedGuess, {"(2, 5)"}, Unsure);
    add("#########/#.#.....#/###.....#/#.......#/#########", Kind::SealedGuess, {"(1, 1)"}, Unsure);
    add("3 3 2/..#/#../.../0 0 2 2/0 1 2 0", Kind::SeveralQueries, {}, Unsure);
    add("..#../.#.../...../0 0 0 4/0 1 2 4", Kind::SeveralQueries, {}, Unsure);
    add("S0M10/1101M/M00M0/0111M/M0M1E", Kind::UnknownSymbols, {"M"}, Sure);
    add("#######/#S.C.E#/#.....#/#C...C#/#######", Kind::UnknownSymbols, {"C"}, Sure);
    add("#######/#S.G.E#/#G.G.G#/#.G.k.#/#######", Kind::UnknownSymbols, {"G"}, Sure);
    add("1011111/1011111/0001111/1111111/1111000/1111111/1101111", Kind::CloseMeaning, {}, Unsure);
    add("0011/0331/0011", Kind::CloseMeaning, {}, Unsure);
    add("1551/1151/5555/1511", Kind::CloseMeaning, {}, Unsure);
    add("1100/0110/0010/0011", Kind::CloseMeaning, {}, Unsure);
    add("0 1/2 2/.../.##/...", Kind::CloseMeaning, {}, Unsure);
}

void LegendTest::saysWhatIsUnclear()
{
    QFETCH(QByteArray, rows);
    QFETCH(int, kind);
    const auto reading = read(rows);
    const auto warning = std::ranges::find(reading->warnings, static_cast<FormatIssue::Kind>(kind), &FormatIssue::kind);
    QVERIFY(warning != reading->warnings.end());
    QTEST(warning->details, "details");
    QTEST(reading->isSure(), "isSure");
    QVERIFY(warning->concernsLegend());
    const auto cells = readGrid(rows.replace('/', '\n'), {.cellsOnly = true});
    QVERIFY(std::ranges::none_of(cells->warnings, &FormatIssue::concernsLegend));
}

void LegendTest::offersTheOtherWall()
{
    const QByteArray rows = "1100/0110/0010/0011";
    const auto reading = read(rows);
    QCOMPARE(meaningOf(reading->board), "s_##/#__#/##_#/##_e");
    QVERIFY(reading->proposals.at(1).isClose);
    const auto other = read(rows, reading->proposals[1].appliedTo({}));
    QCOMPARE(meaningOf(other->board), "s#__/_##_/__#_/__#e");
    const QByteArray oneMark = "..../.#?./....";
    const std::vector<Proposal> proposals = read(oneMark)->proposals;
    QStringList meanings;
    for (const Proposal& proposal : proposals)
        meanings << meaningOf(read(oneMark, proposal.appliedTo({}))->board);
    QVERIFY(meanings.contains("s___/_#__/___e") && meanings.contains("s___/_#E_/____"));
    QCOMPARE(meanings.removeDuplicates(), 0);
    const auto flooded = readGrid(QByteArray(rows).replace('/', '\n'), {.onesAreWalls = true});
    QCOMPARE(meaningOf(flooded->board), meaningOf(other->board));
    QVERIFY(flooded->warnings.empty());
}

void LegendTest::keepsWhatLiesInALevel_data()
{
    QTest::addColumn<QByteArray>("rows");
    QTest::addColumn<QByteArray>("solved");
    const auto add = [](const char* name, const char* rows, const char* solved) {
        QTest::newRow(name) << QByteArray(rows) << QByteArray(solved);
    };
    add("Sokoban", "########/#@ . $ #/#    $.#/########", "########/#@*.*$ #/#    $.#/########");
    add("so_long", "1111111/1P0C0E1/1000001/1111111", "1111111/1P.C.E1/1000001/1111111");
    add("Pac-Man", "%%%%%%%%%/%P o . G%/%%%%%%%%%", "%%%%%%%%%/%P*o*. G%/%%%%%%%%%");
    add("wide cells", "＃＃＃＃＃/＃Ｓ　Ｅ＃/＃　＃＃＃", "＃＃＃＃＃/＃Ｓ．Ｅ＃/＃　＃＃＃");
}

void LegendTest::keepsWhatLiesInALevel()
{
    QFETCH(QByteArray, rows);
    QFETCH(QByteArray, solved);
    for (const QByteArray& file : {rows, solved}) {
        const auto reading = read(file);
        const auto drawn = withRoute(reading->board, solve(reading->puzzle())->route);
        QCOMPARE(cellsOf(*drawn), solved);
    }
}

void LegendTest::obeysOptions()
{
    QCOMPARE(meaningOf(read("#S BB E#", {.walls = "#B"})->board), "#S_##_E#");
    QCOMPARE(meaningOf(read("0 -1 1/-1 0 1", {.walls = "-1"})->board), "s#_/#_e");
    QCOMPARE(meaningOf(read("1991/5353", {.walls = "9", .numbersAreCosts = false})->board), "s##_/___e");
    QCOMPARE(meaningOf(read("1991/5353", {.walls = "9"})->board), "s##_/535e");
    QCOMPARE(meaningOf(read("0011/0331/0010", {.walls = "1"})->board), "s_##/___#/__#e");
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

void LegendTest::tildesThatARouteMayEnterAreNoOutside()
{
    QCOMPARE(solve(read("#######/#S~~~E#/# ### #/#     #/#######")->board)->cost, 4.0);
    QCOMPARE(solve(read("~~~~~~~/~~S#E~~/~..#..~/~..#..~")->board)->cost, 4.0);
}

void LegendTest::aNumMazeOfAnySizeEndsInItsCentre()
{
    const auto endsOf = [](int width, int height) {
        QByteArray text;
        for (int x = 0; x < width; ++x) {
            for (int y = 0; y < height; ++y)
                text += QByteArray::number(x) + ' ' + QByteArray::number(y) + " 1 1 1 1/";
        }
        return read(text)->board.ends;
    };
    QCOMPARE(endsOf(5, 5).start.cells, (std::vector<Position>{{9, 1}}));
    QCOMPARE(endsOf(5, 5).end.cells, (std::vector<Position>{{5, 5}}));
    QCOMPARE(endsOf(4, 3).end.cells, (std::vector<Position>{{3, 3}, {3, 5}}));
    QCOMPARE(endsOf(6, 4).end.cells, (std::vector<Position>{{3, 5}, {3, 7}, {5, 5}, {5, 7}}));
}

void LegendTest::everyFormatKeepsAShapedMazeClosed()
{
    const Reading shaped = *read("~~~~~~~~~/~~~~~~~~~/~~#######/~~#S    #/####### #/#E      #/#########");
    for (const QString& target : saveTargets()) {
        if (target == u"maz") // It holds only mazes of a contest's size.
            continue;
        const auto saved = saveGrid(shaped.board, shaped.source, target);
        QVERIFY2(saved, qPrintable(target));
        const Reading back = *readGrid(saved->bytes, {.setup = {.start = "3,3", .end = "5,1"}});
        QVERIFY2(back.board.grid.size() == shaped.board.grid.size() && solve(back.board)->cost == 12, saved->bytes);
        const std::vector<FormatInfo> formats = formatTable();
        const bool holdsMarks = std::ranges::find(formats, saved->source.format, &FormatInfo::name)->holdsMarks;
        QVERIFY2(!holdsMarks || (back.board.isOutside({3, 0}) && !saved->opensDifferently), saved->bytes);
    }
}

void LegendTest::followsChangedRoles()
{
    Board board = read("0102/0120")->board;
    constexpr bool numbersAreCosts = true;
    const Board costly = withCosts(board, numbersAreCosts);
    QCOMPARE(meaningOf(costly), "s_02/0_2e");
    QVERIFY(!withCosts(costly, !numbersAreCosts).legend.hasCosts());
    board.legend.setRole(*board.legend.find("2"), Role::End);
    board.ends = inferEnds(board);
    QCOMPARE(meaningOf(board), "_#_E/_#E_");
}

GRIDWRIGHT_TEST(LegendTest)
#include "tst_legend.moc"
