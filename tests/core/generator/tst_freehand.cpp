#include "core/analysis/check.h"
#include "core/generator/drawn_line.h"
#include "core/generator/outline.h"
#include "core/generator/outline_filling.h"
#include "core/search/solve.h"
#include "support/boards.h"
#include "support/test.h"

#include <numbers>

using namespace gridwright;
using namespace gridwright::test;

class FreehandTest : public QObject {
    Q_OBJECT

    static Board drawingOf(std::string rows)
    {
        std::ranges::replace(rows, '/', '\n');
        return boardFrom(rows + '\n');
    }

    /// The cells that a pen touches. They may be joined only by their corners.
    static CellMask strokeOf(GridSize size, const std::function<QPointF(double)>& pointAt)
    {
        CellMask cells(size);
        for (int step = 0; step <= 600; ++step) {
            const QPoint point = pointAt(step / 600.0).toPoint();
            cells.insert({point.y(), point.x()});
        }
        return cells;
    }

    static bool isOnlySolution(const DrawnLine& line)
    {
        const Board maze = *generate({.through = std::make_shared<DrawnLine>(line)});
        std::vector<Position> solved;
        solve(maze)->route.forEachCell([&solved](Position at) { solved.push_back(at); });
        return solved == line.cells && check(maze)->isUnique;
    }

private slots:
    void aSmallFlawIsMendedInPlace()
    {
        for (const char* rows :
             {"......./.S**.../..***E./.......", "......./.S*.*E./.......", "......./.S*..../...**E./.......",
              "......./.S***E./...*.../.......", "........./.......S./..*****../.E......./........."}) {
            const Board drawing = drawingOf(rows);
            const auto line = findDrawnLine(drawing);
            QVERIFY2(line && line->mending == DrawnLine::Mending::InPlace && isOnlySolution(*line), rows);
            QCOMPARE(line->cells.front(), drawing.ends.start.cells.front());
            QCOMPARE(line->cells.back(), drawing.ends.end.cells.front());
        }
    }

    void allFlawsThatCannotBeMendedAreNamed()
    {
        const GenerateError error = findDrawnLine(drawingOf("........................./"
                                                            ".S***********E.......*.../"
                                                            "...*.....*...........*.../"
                                                            "...*.....*...........*.../"
                                                            "...*.....*...........*.../"
                                                            "...*.....*.............../"
                                                            "...*.....*.............../"
                                                            "........................."))
                                        .error();
        QCOMPARE(error.kind, GenerateError::Kind::LineHasFlaws);
        QCOMPARE(error.places, (std::vector<Position>{{1, 3}, {1, 9}, {1, 21}}));
    }

    void aMendedLineFollowsEveryLoopOfTheStroke()
    {
        std::mt19937 random(3);
        int enlarged = 0;
        for (int round = 0; round < 12; ++round) {
            // Loops as in handwriting.
            const double turns = randomBetween(random, 2, 3);
            const double width = randomBetween(random, 50, 80) / 10.0;
            const double height = randomBetween(random, 50, 90) / 10.0;
            const CellMask stroke = strokeOf({64, 24}, [&](double share) {
                const double angle = 2 * std::numbers::pi * turns * share;
                return QPointF(9 + 44 * share + width * std::sin(angle), 12 + height * std::cos(angle));
            });
            Board drawing = drawingOf(".*");
            const Cell ink = drawing.grid.at({0, 1});
            drawing.grid = Grid(stroke.size(), drawing.grid.at({0, 0}));
            drawing.ends = {};
            stroke.forEach([&](Position at) { drawing.grid.set(at, ink); });

            const auto line = findDrawnLine(drawing);
            QVERIFY2(line && isOnlySolution(*line), textOf(drawing).c_str());
            const int scale = line->mending == DrawnLine::Mending::Enlarged ? 2 : 1;
            enlarged += scale - 1;
            stroke.forEach([&](Position at) {
                QVERIFY(std::ranges::any_of(line->cells, [&](Position cell) {
                    return std::abs(cell.row / scale - at.row) + std::abs(cell.column / scale - at.column) <= 4;
                }));
            });
        }
        QVERIFY(enlarged >= 3);
    }

    void anOutlineWithASmallGapIsFilled()
    {
        for (const double drawnShare : {1.0, 0.98}) {
            const CellMask ring = strokeOf({61, 61}, [drawnShare](double share) {
                const double angle = 2 * std::numbers::pi * share * drawnShare + 1;
                return QPointF(30 + 27 * std::cos(angle), 30 + 27 * std::sin(angle));
            });
            const std::optional<CellMask> disc = filledOutline(ring);
            QVERIFY(disc);
            CellMask::full(ring.size()).forEach([&](Position at) {
                const double radius = std::hypot(at.row - 30, at.column - 30);
                QVERIFY(std::abs(radius - 27) < 3 || disc->contains(at) == (radius < 27));
            });
            QVERIFY(generate({.mask = std::make_shared<CellMask>(filledDrawing(ring).value())}));
            QVERIFY(!filledOutline(*disc));
        }
        QVERIFY(!filledOutline(strokeOf({61, 61}, [](double share) { return QPointF(60 * share, 50 * share); })));
        QVERIFY(!filledOutline(CellMask({9, 9})));
    }
};

GRIDWRIGHT_TEST(FreehandTest)
#include "tst_freehand.moc"
