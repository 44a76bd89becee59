#pragma once

#include <QCoreApplication>

namespace gridwright {

struct Clue {
    double points; ///< At full strength. Most clues hold in part, and count in proportion.
    const char* says;
};

/// All the evidence that decides how a text is read. Of the answers to each question, the one with most points wins.
struct Clues {
    Q_DECLARE_TR_FUNCTIONS(Clues)

public:
    // clang-format off

    // Is this line a row? Yes, unless its points are below 0.
    static constexpr Clue sameWidth      { +3, QT_TR_NOOP("as many cells as the other rows")};
    static constexpr Clue otherWidth     { -4, QT_TR_NOOP("more or fewer cells than the other rows")};
    static constexpr Clue knownSymbols   { +4, QT_TR_NOOP("symbols that other rows have too")};
    static constexpr Clue strangeSymbols { -3, QT_TR_NOOP("symbols that no other row has")};
    static constexpr Clue beyondWall     { -6, QT_TR_NOOP("strange symbols outside the outer wall")};
    static constexpr Clue words          { -2, QT_TR_NOOP("it reads as words, or underlines them")};
    static constexpr Clue fewNumbers     { -4, QT_TR_NOOP("a few numbers, as in a size or a position")};
    static constexpr Clue framed         { +4, QT_TR_NOOP("it has the side walls of the other rows")};
    static constexpr Clue counted        { +8, QT_TR_NOOP("the header counts it")};
    static constexpr Clue heading        {-12, QT_TR_NOOP("it gives the size, or counts the columns")};

    // Does the grid go on past lines that are no rows? Yes, unless the points, with those lines' own, are below 0.
    static constexpr Clue rowsGoOn       { +5, QT_TR_NOOP("rows of the same kind follow")};
    static constexpr Clue blankIsFloor   { +4, QT_TR_NOOP("a blank line can be floor")};
    static constexpr Clue wallsGoOn      { +7, QT_TR_NOOP("the outer wall closes only further on")};
    static constexpr Clue wholeAlready   { -6, QT_TR_NOOP("one part is a whole maze by itself")};
    static constexpr Clue twoGrids       { -6, QT_TR_NOOP("both parts have a grid's height, or the same")};
    static constexpr Clue twoStarts      { -8, QT_TR_NOOP("each part has a start")};

    // How do the lines split into cells?
    static constexpr Clue ownFormat      {+20, QT_TR_NOOP("it follows the rules of this format")};
    static constexpr Clue evenRows       { +4, QT_TR_NOOP("the rows are equally long")};
    static constexpr Clue valuesApart    { +7, QT_TR_NOOP("a separator stands between the values")};
    static constexpr Clue noValues       {-20, QT_TR_NOOP("some pieces are no number and no symbol")};
    static constexpr Clue spacesAreFloor {-14, QT_TR_NOOP("without its spaces it would have no floor")};

    // Which lines are the grid?
    static constexpr Clue size           { +1, QT_TR_NOOP("its size")}; // For each doubling of its cells.
    static constexpr Clue area           { +4, QT_TR_NOOP("several rows of several cells")};
    static constexpr Clue gridSymbols    { +4, QT_TR_NOOP("symbols that grids often have")};
    static constexpr Clue fenced         { +8, QT_TR_NOOP("it is fenced off, or named as a grid")};
    static constexpr Clue betweenWalls   { +6, QT_TR_NOOP("walls along its top and its bottom")};
    static constexpr Clue headerFits     { +4, QT_TR_NOOP("a header gives its size")};
    static constexpr Clue noPattern      { -8, QT_TR_NOOP("one symbol only, or none that repeats")};
    static constexpr Clue ragged         {-10, QT_TR_NOOP("rows of many lengths")};
    static constexpr Clue positions      { -8, QT_TR_NOOP("it looks like a list of positions")};
    static constexpr Clue linesLeft      { -8, QT_TR_NOOP("much of the file lies outside it")};

    // Which symbols are walls, and are numbers costs?
    static constexpr Clue named          {+10, QT_TR_NOOP("the file says what the symbol means")};
    static constexpr Clue usualWall      { +8, QT_TR_NOOP("a usual wall symbol")};
    static constexpr Clue formsBorder    {+12, QT_TR_NOOP("the wall forms the border")};
    static constexpr Clue marksInRooms   { +7, QT_TR_NOOP("the marks stand in the rooms of a lattice")};
    static constexpr Clue emptyTiles     {+14, QT_TR_NOOP("tile numbers among empty cells")};
    static constexpr Clue floorAsWall    {-12, QT_TR_NOOP("a usual floor symbol would be the wall")};
    static constexpr Clue wallAsFloor    { -4, QT_TR_NOOP("a usual wall symbol would be the floor")};
    static constexpr Clue rareWall       { -4, QT_TR_NOOP("the wall would be rare, or missing")};
    static constexpr Clue mostlyWall     { -4, QT_TR_NOOP("nearly all would be wall")};
    static constexpr Clue secondWall     { -2, QT_TR_NOOP("a second kind of wall")};
    static constexpr Clue floorInPieces  { -6, QT_TR_NOOP("the floor falls into pieces")};
    static constexpr Clue markWalledIn   { -4, QT_TR_NOOP("a mark has walls all round it")};
    static constexpr Clue unexplained    {-16, QT_TR_NOOP("symbols that repeat and mean nothing")};
    static constexpr Clue earlierRoute   {+10, QT_TR_NOOP("a symbol draws a route between the ends")};
    static constexpr Clue costs          { -3, QT_TR_NOOP("costs are less usual than walls")};
    static constexpr Clue variedNumbers  {+10, QT_TR_NOOP("many different numbers")};
    static constexpr Clue costlyNumbers  { +8, QT_TR_NOOP("numbers above 2 repeat, or are long or fractions")};
    static constexpr Clue mostlyBinary   { -7, QT_TR_NOOP("most cells are 0 or 1")};

    // Where are the ends?
    static constexpr Clue usualMark      { +3, QT_TR_NOOP("a usual mark for that end")};
    static constexpr Clue usualPair      { +5, QT_TR_NOOP("a usual pair of marks")};
    static constexpr Clue onlyTwo        { +4, QT_TR_NOOP("the only two symbols that occur once")};
    static constexpr Clue pellets        { +9, QT_TR_NOOP("P among dots, as in Pac-Man")};
    static constexpr Clue stated         { +7, QT_TR_NOOP("the file gives the position")};
    static constexpr Clue opening        { +5, QT_TR_NOOP("an opening in the border")};
    static constexpr Clue readingOrder   { +1, QT_TR_NOOP("the start comes first")};
    static constexpr Clue repeatedMark   { -3, QT_TR_NOOP("a mark repeats")};
    static constexpr Clue markLeftOver   { -4, QT_TR_NOOP("a mark is left over")};
    static constexpr Clue halfMarked     { -2, QT_TR_NOOP("only one end is marked")};
    static constexpr Clue otherCounting  { -1, QT_TR_NOOP("positions count from 1, or give the column first")};
    static constexpr Clue statedOnWall   { -5, QT_TR_NOOP("a given position is a wall")};
    static constexpr Clue guessOnWall    { -5, QT_TR_NOOP("a guessed end is a wall")};
    static constexpr Clue hasRoute       {+.5, QT_TR_NOOP("there is a route")};

    // clang-format on

    /// Lines with fewer points than this are no grid.
    static constexpr double leastForAGrid = 5;
    /// A lead below this leaves a doubt about a line or a gap.
    static constexpr double clearOnLines = 1.5;
    /// A lead below this leaves any other doubt, unless both readings give the same answer. Guessed ends give no
    /// lead over a more usual wall, and "No path" needs twice the lead over other walls that leave one. A usual mark
    /// that is left over asks for three times the lead.
    static constexpr double clear = 4;
    /// Symbols without a meaning leave a doubt if they fill more than this share of the cells.
    static constexpr double muchUnexplained = 0.15;
};

} // namespace gridwright
