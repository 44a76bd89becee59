#include "core/analysis/check.h"
#include "core/generator/drawn_line.h"
#include "core/generator/outline.h"
#include "core/search/solve.h"
#include "support/boards.h"
#include "support/test.h"

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// Counts the steps of a person who always tries the direction towards the end first, and walks back out of dead ends.
int stepsOfAPerson(Board maze)
{
    const Position end = maze.ends.end.cells.front();
    std::vector<Position> path = maze.ends.start.cells;
    int steps = 0;
    for (; path.back() != end; ++steps) {
        maze.grid.set(path.back(), *maze.legend.find("#"));
        const auto lookOf = [&](Direction direction) {
            const Position next = path.back() + offsetOf(direction);
            return std::pair(maze.isWall(next), std::hypot(next.row - end.row, next.column - end.column));
        };
        const Position next = path.back() + offsetOf(std::ranges::min(straightDirections, {}, lookOf));
        if (maze.isWall(next))
            path.pop_back();
        else
            path.push_back(next);
    }
    return steps;
}

} // namespace

class MadePuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindFillsAnyShapeAtAnyDifficulty()
    {
        std::mt19937 random(1);
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            CellMask rooms({randomBetween(random, 5, 9), randomBetween(random, 5, 8)});
            CellMask::full(rooms.size()).forEach([&](Position at) { random() % 4 != 0 ? rooms.insert(at) : void(); });
            const auto mask = std::make_shared<const CellMask>(maskOfRooms(rooms, SeparatePieces::Join));
            for (const std::string& name : generatorNames()) {
                const auto difficulty = seed < 3 ? std::optional(static_cast<Difficulty>(seed)) : std::nullopt;
                const auto maze = generate({.algorithm = name,
                                            .seed = seed,
                                            .ends = static_cast<EndPlacement>(seed % 3),
                                            .mask = mask,
                                            .difficulty = difficulty});
                QVERIFY2(maze, name.c_str());
                const CheckReport report = *check(*maze);
                const std::string context = name + '\n' + textOf(*maze);
                QVERIFY2(report.solvable &&
                             report.of(ProblemKind::SealedArea).count + report.of(ProblemKind::Leak).count == 0,
                         context.c_str());
                QVERIFY2(!carvesRooms(name) || (report.isUnique && report.simple), context.c_str());
                QVERIFY2(maskOf(*maze) == *mask && (!difficulty || report.measures->choices > 0), context.c_str());
            }
        }
    }

    void aBadShapeIsReportedWithItsPosition_data()
    {
        using enum GenerateError::Kind;
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QPoint>("place");
        const auto add = [](const char* name, QByteArray rows, GenerateError::Kind kind, int row, int column) {
            QTest::newRow(name) << QByteArray(rows.replace('/', '\n') + '\n') << static_cast<int>(kind)
                                << QPoint(column, row);
        };
        add("small", "...../.##../.##..", ShapeTooSmall, 1, 1);
        add("in pieces", "#####..#/#####.../#####...", ShapeInPieces, 0, 7);
        add("a neck", "#####...#####/#############/#####...#####", ShapeTooThin, 1, 8);
    }

    void aBadShapeIsReportedWithItsPosition()
    {
        QFETCH(const QByteArray, rows);
        const Board drawing = boardFrom(rows.toStdString());
        const GenerateError error = generate({.mask = std::make_shared<CellMask>(maskOf(drawing))}).error();
        QTEST(static_cast<int>(error.kind), "kind");
        QTEST(QPoint(error.at->column, error.at->row), "place");
    }

    void aDrawnLineIsTheOnlySolution()
    {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            // The line is the solution of another maze, either on the lattice or shifted off it.
            DrawnLine line{{22, 16}};
            solve(*generate({{19, 13}, "backtracker", seed, 0, static_cast<EndPlacement>(seed % 3)}))
                ->route.forEachCell([&](Position at) {
                    line.cells.push_back(at + Position{seed % 2 == 0 && seed % 3 != 1 ? 0 : 1, 0});
                });
            for (const DrawnLine& drawn : {line, throughRooms(line)}) {
                const Board maze = *generate({.algorithm = generatorNames()[seed % 11],
                                              .seed = seed,
                                              .through = std::make_shared<DrawnLine>(drawn)});
                std::vector<Position> solved;
                solve(maze)->route.forEachCell([&solved](Position at) { solved.push_back(at); });
                QVERIFY2(solved == drawn.cells && check(maze)->isUnique && check(maze)->measures->choices > 0,
                         textOf(maze).c_str());
            }
        }
    }

    void harderMazesTakeAPersonLonger()
    {
        for (const char* name : {"backtracker", "kruskal"}) {
            std::array<int, 3> efforts{};
            for (std::uint64_t seed = 0; seed < 36; ++seed)
                efforts[seed % 3] += stepsOfAPerson(*generate({.size = {21, 15},
                                                               .algorithm = name,
                                                               .seed = seed / 3,
                                                               .difficulty = static_cast<Difficulty>(seed % 3)}));
            QVERIFY2(efforts[0] < efforts[1] && efforts[1] < efforts[2] && efforts[0] * 3 < efforts[2] * 2, name);
        }
    }

    void aRangeOfStepsIsMetOrRefused()
    {
        const std::int64_t steps = solve(*generate({.size = {21, 11}, .steps = {70, 74}}))->route.steps();
        QVERIFY(steps >= 70 && steps <= 74);
        const GenerateError error = generate({.size = {5, 5}, .steps = {50, 60}}).error();
        QVERIFY((error.kind == GenerateError::Kind::NoSuchSteps && error.seen == StepRange{4, 4}));
        QCOMPARE(generate({.size = {9, 3}, .difficulty = Difficulty::Easy}).error().kind,
                 GenerateError::Kind::NoWrongTurn);
    }
};

GRIDWRIGHT_TEST(MadePuzzlesTest)
#include "tst_puzzles.moc"
