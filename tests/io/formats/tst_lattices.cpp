// What holds for every lattice. A new row of latticeKindTable() is tested here without a change to this file.

#include "core/analysis/blockage.h"
#include "core/analysis/check.h"
#include "core/analysis/uniqueness.h"
#include "core/generator/making.h"
#include "core/grid/lattice_edits.h"
#include "core/grid/row_packer.h"
#include "core/search/algorithm.h"
#include "core/search/solve.h"
#include "io/formats/save/graph.h"
#include "support/grid_text.h"
#include "support/lattices.h"
#include "support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>
#include <numeric>
#include <set>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// What a plain search finds in the exported graph.
struct GraphFacts {
    qsizetype rooms = 0;
    qsizetype links = 0;
    qsizetype reached = 0;
    std::int64_t steps = -1;

    bool isTree() const { return reached == rooms && links + 1 == rooms; }
};

GraphFacts graphFactsOf(const Puzzle& puzzle)
{
    QByteArray text;
    writeGraph(puzzle, [&text](QByteArrayView piece) { return !text.append(piece).isEmpty(); });
    const QJsonObject graph = QJsonDocument::fromJson(text).object();
    GraphFacts facts{.rooms = graph["rooms"].toArray().size(), .links = graph["links"].toArray().size()};
    std::vector<std::vector<int>> neighbours(facts.rooms);
    for (const QJsonValue link : graph["links"].toArray()) {
        neighbours.at(link[0].toInt()).push_back(link[1].toInt());
        neighbours.at(link[1].toInt()).push_back(link[0].toInt());
    }
    std::vector<int> queue{graph["start"].toInt()};
    std::vector<int> steps(facts.rooms, -1);
    steps.at(queue.front()) = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const int room : neighbours[queue[next]]) {
            if (steps[room] < 0) {
                steps[room] = steps[queue[next]] + 1;
                queue.push_back(room);
            }
        }
    }
    facts.reached = std::ssize(queue);
    facts.steps = steps.at(graph["ends"][0].toInt());
    return facts;
}

std::vector<LatticePlan> plansWithPlainCells()
{
    std::vector<LatticePlan> plans = samplePlans();
    plans.push_back(LatticePlan::ofRings(14));
    for (const Stagger stagger : {Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns})
        plans.push_back(
            {.kind = LatticeKind::Hex, .rooms = {8, 5}, .floors = 2, .hasPassages = false, .stagger = stagger});
    return plans;
}

std::vector<Side> sidesOf(const Lattice& lattice)
{
    std::vector<Side> sides;
    lattice.forEachRoom([&](Position room) {
        lattice.forEachExit(room, [&](const Exit& exit) { sides.push_back({room, exit.direction}); });
    });
    return sides;
}

QByteArray fileOfMaze(const Board& maze)
{
    return saveGrid(maze, freshSource(latticeTarget()))->bytes;
}

} // namespace

class LatticesTest : public QObject {
    Q_OBJECT

private slots:
    void neighboursAreMutualAndShareOnePassage()
    {
        for (const LatticePlan& plan : plansWithPlainCells()) {
            const Lattice lattice(plan);
            std::map<Position, int> sidesOfPassage;
            for (const Side side : sidesOf(lattice)) {
                const Exit exit = lattice.exitOf(side).value();
                if (plan.hasPassages) {
                    const std::optional<Side> found = lattice.sideOfPassage(exit.passage);
                    QVERIFY2(found && lattice.exitOf(*found)->passage == exit.passage, nameOf(plan));
                    QVERIFY2(++sidesOfPassage[exit.passage] <= (exit.leadsToRoom() ? 2 : 1), nameOf(plan));
                }
                if (!exit.leadsToRoom())
                    continue;
                const std::optional<Exit> back = lattice.exitOf({exit.to, opposite(side.direction)});
                QVERIFY2(back && back->to == side.room, nameOf(plan));
                QVERIFY2(!plan.hasPassages || back->passage == exit.passage, nameOf(plan));
                QVERIFY2(lattice.leastSteps(side.room, exit.to) <= 1, nameOf(plan));
                if (lattice.isStairs(side.direction) || lattice.isTunnel(side.direction))
                    continue;
                const double apart = distanceBetween(lattice.centreOf(side.room), lattice.centreOf(exit.to));
                QVERIFY2(apart > 0.7 && apart <= 1.5, nameOf(plan));
                QVERIFY2(distanceBetween(lattice.edgeOf(side).from, lattice.edgeOf({exit.to, back->direction}).to) <
                             1e-9,
                         nameOf(plan));
            }
        }
    }

    void eachRoomHoldsItsCentreAndHasAClosedOutline()
    {
        std::mt19937 random(1);
        for (const LatticePlan& plan : plansWithPlainCells()) {
            const Lattice lattice(plan);
            bool isRight = true;
            std::vector<Curve> outline;
            lattice.forEachRoom([&](Position room) {
                const Point centre = lattice.centreOf(room);
                isRight = isRight && lattice.roomAt(centre) == room && Box{{}, lattice.extent()}.contains(centre);
                lattice.outlineOf(room, {}, outline);
                for (std::size_t index = 0; index < outline.size(); ++index) {
                    const Curve& curve = outline[index];
                    isRight =
                        isRight && distanceBetween(curve.pointAt(1), outline[(index + 1) % outline.size()].from) < 1e-9;
                    // Whatever box holds a point of the room must list it, or the window would leave it unpainted.
                    const Point inside = centre + (curve.from - centre) * 0.98;
                    const Box box{inside - Point{1, 1} * randomBetween(random, 0, 4),
                                  inside + Point{1, 0.5} * randomBetween(random, 0, 4)};
                    isRight = isRight && std::ranges::any_of(lattice.roomsIn(box), [room](const Span& span) {
                                  return span.row == room.row && span.column <= room.column &&
                                         room.column < span.column + span.length;
                              });
                }
            });
            QVERIFY2(isRight, nameOf(plan));
        }
    }

    void everySideIsReachedBySomeKey()
    {
        for (const LatticePlan& plan : plansWithPlainCells()) {
            const Lattice lattice(plan);
            for (const Side side : sidesOf(lattice)) {
                const auto isKeyOfSide = [&](Position key) {
                    const Point heading{static_cast<double>(key.column), static_cast<double>(key.row)};
                    const auto exit = exitTowards(lattice, side.room, heading,
                                                  [&](const Exit& each) { return !lattice.isTunnel(each.direction); });
                    return exit && exit->direction == side.direction;
                };
                QVERIFY2(lattice.isStairs(side.direction) || lattice.isTunnel(side.direction) ||
                             std::ranges::any_of(std::span(directionOffsets).first(8), isKeyOfSide),
                         nameOf(plan));
            }
        }
    }

    void everyGeneratorMakesATreeOrSaysThatItNeedsRows()
    {
        int made = 0;
        for (const LatticePlan& plan : samplePlans()) {
            for (const std::string& algorithm : generatorNames()) {
                const auto ends = static_cast<EndPlacement>(made % 4);
                const auto maze = generate(
                    {.algorithm = algorithm, .seed = static_cast<std::uint64_t>(made), .ends = ends, .lattice = plan});
                QCOMPARE(static_cast<bool>(maze), carvesLattices(algorithm));
                if (!maze) {
                    QCOMPARE(maze.error().kind, GenerateError::Kind::NeedsRows);
                    continue;
                }
                ++made;
                const GraphFacts graph = graphFactsOf(*maze);
                const auto report = check(*maze);
                QVERIFY2(graph.isTree() && graph.steps > 0 && solve(*maze)->route.steps() == graph.steps,
                         fileOfMaze(*maze));
                QVERIFY2(report->simple && report->isUnique && report->of(ProblemKind::SealedArea).count == 0,
                         fileOfMaze(*maze));
            }
        }
    }

    void aShapeIsOneTree()
    {
        // Two blobs and a speck, which have to be joined.
        auto mask = std::make_shared<CellMask>(GridSize{60, 40});
        for (const Area area : {Area{0, 0, 20, 20}, Area{18, 35, 40, 60}, Area{0, 56, 4, 60}}) {
            for (const Span& span : filledShape(area)) {
                for (int column = span.column; column < span.column + span.length; ++column)
                    mask->insert({span.row, column});
            }
        }
        for (LatticePlan plan : samplePlans()) {
            plan.rooms = {plan.rooms.width + 12, plan.rooms.height + 9};
            const auto maze =
                generate({.algorithm = "prim", .ends = EndPlacement::Openings, .mask = mask, .lattice = plan});
            QCOMPARE(static_cast<bool>(maze), infoOf(plan.kind).takesShapes);
            QVERIFY2(!maze || (graphFactsOf(*maze).isTree() &&
                               graphFactsOf(*maze).rooms < maze->tiling.lattice()->roomCount()),
                     nameOf(plan));
        }
        const auto roomsOf = [](LatticeKind kind, GridSize size, ExactOutline outline) {
            const GraphFacts graph = graphFactsOf(*generate({.lattice = {{kind, size}}, .outline = outline}));
            return graph.isTree() ? graph.rooms : 0;
        };
        for (const int side : {2, 3, 4, 5}) {
            QCOMPARE(roomsOf(LatticeKind::Hex, {2 * side - 1, 2 * side}, ExactOutline::Hexagon),
                     3 * side * (side - 1) + 1);
            QCOMPARE(roomsOf(LatticeKind::Hex, {side, 9}, ExactOutline::Triangle), side * (side + 1) / 2);
            QCOMPARE(roomsOf(LatticeKind::Triangle, {40, 2 * side}, ExactOutline::Hexagon), 6 * side * side);
            QCOMPARE(roomsOf(LatticeKind::Triangle, {2 * side - 1, 9}, ExactOutline::Triangle), side * side);
        }
    }

    void everySearchAgreesWithAPlainOneOverTheGraph()
    {
        std::mt19937 random(2);
        for (const LatticePlan& plan : samplePlans()) {
            const Board loopy = mazeOn(plan, random(), 1);
            const std::vector<Side> sides = sidesOf(*loopy.tiling.lattice());
            Board maze = loopy;
            for (int round = 0; round < rounds(12); ++round) {
                const Side side = sides[random() % sides.size()];
                const Position passage = maze.tiling.lattice()->exitOf(side)->passage;
                applyEdit(maze, maze.isWall(passage) ? openSideEdit(maze, side)
                                                     : paintEdit(maze, {{passage.row, passage.column, 1}},
                                                                 wallSymbol(maze), OverEnds::Skip));
                const GraphFacts graph = graphFactsOf(maze);
                for (const Algorithm& algorithm : algorithmTable()) {
                    const auto solution = solve(maze, algorithm.name);
                    QVERIFY2(solution || solution.error().kind == JobError::Kind::CannotFollow, fileOfMaze(maze));
                    QVERIFY2(!solution || solution->found() == (graph.steps >= 0), fileOfMaze(maze));
                    QVERIFY2(!solution || !solution->found() || !algorithm.isExact ||
                                 solution->cost == static_cast<double>(graph.steps),
                             fileOfMaze(maze));
                }
                QVERIFY2(readGrid(fileOfMaze(maze)), fileOfMaze(maze));
            }
        }
    }

    void loopsAreCountedAndCanBeWalledOff()
    {
        for (const LatticePlan& plan : samplePlans()) {
            Board maze = mazeOn(plan, 3, 1);
            const GraphFacts graph = graphFactsOf(maze);
            QCOMPARE(check(maze)->of(ProblemKind::Loop).count, graph.links + 1 - graph.rooms);
            for (const Position wall : wallsForOneRoute(maze))
                applyEdit(maze, paintEdit(maze, {{wall.row, wall.column, 1}}, wallSymbol(maze), OverEnds::Skip));
            QVERIFY2(check(maze)->isUnique && graphFactsOf(maze).steps == graph.steps, fileOfMaze(maze));
        }
    }

    void theWallsToRemoveOpenAWay()
    {
        for (const LatticePlan& plan : samplePlans()) {
            if (plan.floors > 1)
                continue;
            Board maze = closedLatticeBoard(Tiling::of(plan));
            const Position end{plan.rooms.height - 1, 0};
            maze.ends = {{{{0, 0}}, EndOrigin::Given}, {{end}, EndOrigin::Given}};
            const std::vector<Position> walls = explainNoPath(maze)->walls;
            Board open = maze;
            for (const Side side : sidesOf(*maze.tiling.lattice())) {
                if (!maze.tiling.lattice()->isTunnel(side.direction))
                    applyEdit(open, openSideEdit(open, side));
            }
            QCOMPARE(std::ssize(walls), graphFactsOf(open).steps);
            for (const Position wall : walls)
                applyEdit(maze, paintEdit(maze, {{wall.row, wall.column, 1}}, floorSymbol(maze), OverEnds::Skip));
            QVERIFY2(solve(maze)->found(), nameOf(plan));
        }
    }

    void aSavedMazeOpensTheSameAndOneWallIsOneCharacter()
    {
        for (const LatticePlan& plan : samplePlans()) {
            const Board maze = mazeOn(plan);
            const QByteArray file = fileOfMaze(maze);
            const QByteArray typed =
                "My maze\n\n" + QByteArray(file).replace("\n", " \r\n\r\n  ").replace("rooms", "Rooms");
            for (const QByteArray& bytes : {file, typed}) {
                const auto reading = readGrid(bytes);
                QVERIFY2(reading && reading->warnings.empty() && reading->board.tiling == maze.tiling, bytes);
                QCOMPARE(meaningOf(reading->board), meaningOf(maze));
                QCOMPARE(saveGrid(reading->board, reading->source)->bytes, bytes);

                Board edited = reading->board;
                applyEdit(edited,
                          openSideEdit(edited,
                                       {{1, 0}, plan.kind == LatticeKind::Round ? Direction::Down : Direction::Left}));
                const QByteArray saved = saveGrid(edited, reading->source)->bytes;
                QCOMPARE(saved.size(), bytes.size());
                QVERIFY(std::inner_product(saved.begin(), saved.end(), bytes.begin(), 0, std::plus(),
                                           std::not_equal_to()) <= 1);
                QCOMPARE(meaningOf(readGrid(saved)->board), meaningOf(edited));
            }
            QCOMPARE(saveGrid(maze, freshSource(latticeTarget()), "csv").error().kind,
                     FormatIssue::Kind::OnlyLatticeHolds);
        }
    }

    void aDamagedFileNamesItsLine()
    {
        using enum FormatIssue::Kind;
        const QByteArray good = "gridwright lattice 1\nkind weave\nrooms 3x1\n\nrooms:\nS.E\n\nwest "
                                "walls:\n####\n\nnorth walls:\n###\n###\n\n"
                                "west-east tunnels:\n~.\n\nnorth-south tunnels:\n~\n";
        QCOMPARE(solve(readGrid(good)->board)->route.steps(), 1);
        const auto issueOf = [&good](const char* before, const char* after) {
            const auto reading = readGrid(QByteArray(good).replace(before, after));
            return reading ? std::pair(Cancelled, 0) : std::pair(reading.error().kind, reading.error().line);
        };
        QCOMPARE(issueOf("lattice 1", "lattice 2"), std::pair(NewerLattice, 1));
        QCOMPARE(issueOf("gridwright lattice 1", "A title"), std::pair(BadLatticeHeader, 2));
        QCOMPARE(issueOf("weave", "wave"), std::pair(BadLatticeHeader, 2));
        QCOMPARE(issueOf("3x1", "3"), std::pair(BadLatticeHeader, 3));
        QCOMPARE(issueOf("3x1", "3x1\nfloors 2"), std::pair(BadLatticeHeader, 4));
        QCOMPARE(issueOf("3x1", "99999999999x9"), std::pair(LatticeTooLarge, 3));
        QCOMPARE(issueOf("S.E", "S.E."), std::pair(ShortLatticeRow, 6));
        QCOMPARE(issueOf("S.E", "S#E"), std::pair(BadLatticeCell, 6));
        QCOMPARE(issueOf("####", "##x#"), std::pair(BadLatticeCell, 9));
        QCOMPARE(issueOf("###\n###\n", "###\n###\n###\n"), std::pair(BadLatticeLine, 14));
        QCOMPARE(issueOf("####", "#.##"), std::pair(BlockedTunnel, 16));
        QCOMPARE(issueOf(":\n~\n", ":\n~\n~\n"), std::pair(SpareLatticeRow, 20));
        for (qsizetype length = good.indexOf('\n'); length + 1 < good.size(); ++length)
            QVERIFY2(!readGrid(good.left(length)), good.left(length));
    }

    void aWatchedMazeIsTheSameAndGrowsToItsEnd()
    {
        for (const std::string& algorithm : generatorNames()) {
            for (const auto& lattice : {std::optional<LatticePlan>(), {{LatticeKind::Weave, {7, 6}}}}) {
                const GenerateOptions options{
                    .size = {21, 15}, .algorithm = algorithm, .braid = 0.5, .lattice = lattice};
                const auto making = generateWatched(options);
                if (!making)
                    continue;
                QVERIFY(making->maze == *generate(options));
                std::set<std::uint32_t> frames;
                openCells(making->maze).forEach([&](Position at) {
                    frames.insert(making->recording.trace->at(at).discovered);
                });
                QCOMPARE(std::pair(*frames.begin(), *frames.rbegin() + 1),
                         std::pair(1U, static_cast<std::uint32_t>(making->recording.frames)));
                QCOMPARE(std::ssize(frames) + 1, making->recording.frames);
            }
        }
    }

    void plainFloorsAreReadAndSavedAsTheyWere()
    {
        const QByteArray floors = "S..\n##.\n\n#..\n#.#\n\n..#\nE##\n";
        const QByteArray spaced = "S . .\n# # .\n\n# . .\n# . #\n\n. . #\nE # #\n";
        const QList<std::pair<QByteArray, int>> files{{floors, 3},
                                                      {"Tower\n" + floors, 3},
                                                      {QByteArray(floors).replace("\n\n", "\n"), 3},
                                                      {"3 2 3\n" + floors, 1},
                                                      {"3 2 3\n\n" + spaced + "\n0 0 0\n", 1},
                                                      {"3 2 3\n" + floors + "0 0 0\n", 1}};
        for (const auto& [bytes, given] : files) {
            const ReadOptions options{.setup = {.rules = {.floors = given}}};
            const auto reading = readGrid(bytes, options);
            QVERIFY2(reading && reading->isSure() && reading->rules.floors == 3, bytes);
            QCOMPARE(solve(reading->puzzle())->route.steps(), 5);
            QCOMPARE(graphFactsOf(reading->puzzle()).steps, 5);
            Board edited = reading->board;
            applyEdit(edited, paintEdit(edited, {{2, 2, 1}}, wallSymbol(edited), OverEnds::Skip));
            const auto saved = saveGrid(edited, reading->source);
            QVERIFY2(saved && saved->bytes.size() == bytes.size(), bytes);
            QCOMPARE(meaningOf(readGrid(saved->bytes, options)->board), meaningOf(edited));
        }
        QVERIFY(hasWarning(readGrid(floors)->warnings, FormatIssue::Kind::MayBeFloors));
        QCOMPARE(readGrid(floors, {.setup = {.rules = {.floors = 2}}}).error().kind, FormatIssue::Kind::NoSuchFloors);
        const auto second =
            readGrid("3 2 3\n" + floors + "\n2 1 2\nS.\n\n#E\n\n0 0 0\n", {.setup = {.part = {.maze = 2}}});
        QCOMPARE(solve(second->puzzle())->route.steps(), 2);
    }

    void floorsOfAnotherSizeGetTheirHeaderAndBlankLinesAnew()
    {
        const auto small = readGrid("Tower\n2, 1, 2\nS.\n\n#E\n0 0 0\n");
        const Board large = readGrid("2 2 3\nS..\n##.\n\n#..\n#E#\n")->board;
        const auto saved = saveGrid(large, small->source);
        QCOMPARE(saved->bytes, "Tower\n2, 2, 3\nS..\n##.\n\n#..\n#E#\n0 0 0\n");
        QVERIFY(!saved->opensDifferently);
    }

    void plainHexagonsHaveTheNeighboursOfCubeCoordinates()
    {
        std::mt19937 random(3);
        for (int round = 0; round < rounds(200); ++round) {
            const auto stagger = static_cast<Stagger>(round % 4);
            const Board board = randomBoard(random, {randomBetween(random, 2, 9), randomBetween(random, 1, 9)}, 0);
            const auto axialOf = [stagger](Position at) {
                const bool byColumns = stagger >= Stagger::OddColumns;
                const Position line = byColumns ? Position{at.column, at.row} : at;
                const int shift = stagger == Stagger::OddRows || stagger == Stagger::OddColumns ? 0 : 1;
                return Position{line.row, line.column - (line.row + shift) / 2};
            };
            const Position gap = axialOf(board.ends.start.cells[0]) - axialOf(board.ends.end.cells[0]);
            const int distance = (std::abs(gap.row) + std::abs(gap.column) + std::abs(gap.row + gap.column)) / 2;
            for (const char* algorithm : {"auto", "astar"})
                QCOMPARE(solve({board, {.moves = Moves::Hex, .stagger = stagger}}, algorithm)->cost, distance);
        }
    }
};

GRIDWRIGHT_TEST(LatticesTest)
#include "tst_lattices.moc"
