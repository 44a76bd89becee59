#include "core/search/replay.h"
#include "support/boards.h"
#include "support/test.h"

#include <map>

using namespace gridwright;

namespace {

/// A student's search. The open list is a plain list, and each choice that is left open falls at random.
struct Program {
    std::string algorithm;
    double weight = 1;
    bool updates = true;

    std::vector<Position> run(const Board& board, std::mt19937& random, const std::vector<Position>& forced = {},
                              std::size_t* firstBadStep = nullptr) const
    {
        const Position end = board.ends.end.cells[0];
        std::vector<Position> open{board.ends.start.cells[0]};
        std::map<Position, double> distances{{open[0], 0}};
        const auto rankOf = [&](Position at) {
            const double ahead = weight * (std::abs(at.row - end.row) + std::abs(at.column - end.column));
            return algorithm == "greedy" ? ahead : distances[at] + (algorithm == "astar" ? ahead : 0);
        };
        std::vector<Position> expanded;
        while (!open.empty() && (expanded.empty() || expanded.back() != end)) {
            if (algorithm != "bfs" && algorithm != "dfs")
                std::shuffle(open.begin(), open.end(), random);
            auto next = algorithm == "dfs" ? open.end() - 1 : std::ranges::min_element(open, {}, rankOf);
            if (firstBadStep) {
                const auto theirs = std::ranges::find(open, forced[expanded.size()]);
                if (rankOf(*theirs) > rankOf(*next)) {
                    *firstBadStep = expanded.size() + 1;
                    break;
                }
                next = theirs;
            }
            const Position from = expanded.emplace_back(*next);
            open.erase(next);
            std::array sides = straightDirections;
            std::shuffle(sides.begin(), sides.end(), random);
            for (const Direction side : sides) {
                const Position at = from + offsetOf(side);
                if (!board.grid.contains(at) || board.isWall(at) || std::ranges::count(expanded, at) > 0)
                    continue;
                const double distance = distances[from] + (algorithm == "bfs" ? 1 : board.costAt(at));
                if (!distances.contains(at) || (updates && (algorithm == "dfs" || distance < distances[at]))) {
                    distances[at] = distance;
                    std::erase(open, at);
                    open.push_back(at);
                }
            }
        }
        return expanded;
    }
};

Board terrain(std::mt19937& random)
{
    std::string text = test::textOf(test::randomBoard(random, {9, 7}, 18));
    for (char& cell : text)
        cell = cell == ' ' ? "1123"[random() % 4] : cell;
    return test::boardFrom(text);
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void everyOrderOfNeighboursAndTiesIsConsistent()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            const Board board = round % 2 == 0 ? terrain(random) : test::randomBoard(random, {9, 7}, 18);
            for (const std::string_view name : replayedAlgorithms) {
                const Program program{std::string(name), 1, name != "dfs" || round % 4 < 2};
                QVERIFY2(name == "iddfs" || !replay(board, name, program.run(board, random))->misstep, name.data());

                Tuning tuning{static_cast<Heuristic>(round % 5), 1.0 + round % 3,
                              *orderOf(round % 2 == 0 ? "WSEN" : "d,r"), static_cast<Ties>(round / 3 % 3)};
                const Method method(name, round % 4 == 0 ? Tuning() : tuning);
                SearchTrace trace(board.grid.size(), SIZE_MAX);
                if (!solve(board, method, {}, &trace))
                    continue;
                const SearchLog& log = *trace.log();
                QVERIFY2(!replay(board, method, log.expanded())->misstep, name.data());
                for (std::uint32_t step = 0; step < log.steps(); ++step)
                    QCOMPARE(log.frontierAfter(step, 1).first.at(0).at, log.expanded()[step]);
            }
        }
    }

    void theUsualMistakesAreFoundWhereTheyFirstShow()
    {
        std::mt19937 random(2);
        const std::vector<std::pair<Program, Program>> cases{
            {{"bfs"}, {"dfs", 1, false}}, {{"astar"}, {"astar", 3}}, {{"astar"}, {"astar", 1, false}}};
        for (const auto& [right, faulty] : cases) {
            int found = 0;
            for (int round = 0; round < 80; ++round) {
                const Board board = terrain(random);
                const std::vector<Position> expanded = faulty.run(board, random);
                std::size_t expected = 0;
                right.run(board, random, expanded, &expected);
                const Replay replayed = *replay(board, right.algorithm, expanded);
                QCOMPARE(replayed.misstep ? replayed.misstep->step : 0, static_cast<std::int64_t>(expected));
                QCOMPARE(replayed.suspicion.has_value(), expected > 0);
                found += expected > 0 ? 1 : 0;
            }
            QVERIFY2(found > 3, qPrintable(QString::number(found)));
        }
    }

    void iterativeDeepeningIsCheckedRoundByRound()
    {
        using enum Misstep::Kind;
        const Board board = test::boardFrom("S  E\n ###\n");
        const auto misstepOf = [&board](const std::vector<Position>& cells) {
            return replay(board, "iddfs", cells)->misstep;
        };
        QVERIFY(!misstepOf({{0, 0}, {0, 0}, {1, 0}, {0, 1}, {0, 0}, {0, 1}, {0, 2}, {1, 0}}));
        QVERIFY(!misstepOf({{0, 0}, {0, 1}, {1, 0}, {0, 0}, {1, 0}, {0, 1}, {0, 2}}));
        QCOMPARE(misstepOf({{0, 0}, {0, 0}, {0, 1}, {0, 2}}).value().kind, TooDeep);
        QCOMPARE(misstepOf({{0, 0}, {0, 0}, {0, 1}, {0, 0}}).value().kind, RoundUnfinished);
        // In the third round, this goes breadth first.
        QCOMPARE(misstepOf({{0, 0}, {0, 1}, {1, 0}, {0, 0}, {0, 1}, {1, 0}, {0, 2}}).value().step, 7);
    }

    void anOldEntryOfTheStackMayComeUpInItsTurn()
    {
        // (1, 0) is pushed from the start, and again from (1, 1).
        const Board board = test::boardFrom("S #E\n  ##\n ###\n");
        QVERIFY(!replay(board, "dfs", {{0, 0}, {0, 1}, {1, 1}, {1, 0}, {2, 0}, {1, 0}})->misstep);
        QCOMPARE(replay(board, "dfs", {{0, 0}, {0, 1}, {1, 1}, {1, 0}, {1, 0}})->misstep.value().step, 5);
        QCOMPARE(replay(board, "dfs", {{0, 0}, {0, 1}, {1, 1}, {1, 0}, {2, 0}, {1, 0}, {1, 0}})->misstep.value().step,
                 7);
    }

    void eachKindOfMisstepIsNamed()
    {
        using enum Misstep::Kind;
        const Board board = test::boardFrom("S  \n##E\n");
        const Replay swapped = *replay(board, "bfs", {{0, 0}, {1, 0}, {2, 0}, {2, 1}});
        QVERIFY(swapped.misstep->kind == Blocked && swapped.misstep->step == 2);
        QCOMPARE(swapped.suspicion->kind, Suspicion::Kind::Swapped);
        QCOMPARE(replay(board, "bfs", {{0, 1}})->misstep->kind, NotTheStart);
        QCOMPARE(replay(board, "bfs", {{0, 0}, {0, 2}})->misstep->kind, NotFound);
        QCOMPARE(replay(board, "bfs", {{0, 0}, {0, 1}, {0, 0}})->misstep->kind, Repeated);
        QCOMPARE(replay({board, {.turnCost = 1}}, "astar", {{0, 0}}).error().rule, Rule::Turns);
    }

    void aTuningSaysWhenItCanMissTheBestRoute()
    {
        std::mt19937 random(3);
        int missed = 0;
        for (int round = 0; round < 300; ++round) {
            const Puzzle puzzle(terrain(random), {round % 2 == 0 ? Moves::Four : Moves::Eight});
            const Solution tuned =
                *solve(puzzle, {"astar", {static_cast<Heuristic>(round % 5), round % 3 == 0 ? 3.0 : 1.0}});
            const bool misses = tuned.cost > solve(puzzle)->cost + 1e-9;
            QVERIFY(!misses || !tuned.isExact);
            missed += misses ? 1 : 0;
        }
        QVERIFY(missed > 5);
        const Board open = test::boardFrom("S \n E\n");
        QVERIFY(solve(open, {"astar", {Heuristic::Manhattan}})->isExact);
        QCOMPARE(solve(open, {"bfs", {.order = *orderOf("SE")}})->route.moves.front(), Direction::Down);
        QCOMPARE(solve(open, {"bfs", {.order = *orderOf("ES")}})->route.moves.front(), Direction::Right);
    }
};

GRIDWRIGHT_TEST(ReplayTest)
#include "tst_replay.moc"
