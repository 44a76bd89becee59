// What holds for every row of the table of rules, and for every search. A new rule or search is tested here without a
// change to this file, unless the rule has neither an option nor a role.

#include "core/grid/lattice_board.h"
#include "core/rules/readiness.h"
#include "core/rules/rule_table.h"
#include "core/search/algorithm.h"
#include "io/formats/setup_file.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/test.h"

#include <cmath>
#include <map>
#include <set>

using namespace gridwright;
using namespace gridwright::test;

namespace {

double randomValueOf(std::mt19937& random, const RuleOption& option)
{
    if (option.kind == RuleOption::Kind::Switch)
        return 1;
    if (!option.choices.empty())
        return randomBetween(random, 0, static_cast<int>(option.choices.size()) - 1);
    if (option.kind == RuleOption::Kind::WholeNumber)
        return option.least + randomBetween(random, 0, option.least > 0 ? 1 : 6);
    return randomBetween(random, 1, option.kind == RuleOption::Kind::Length ? 2 : 5) / 2.0;
}

void putOnRandomFloor(std::mt19937& random, Board& board, const Symbol& symbol)
{
    const std::vector<Position> floor = cellsWithRole(board.grid, board.legend, Role::Floor);
    board.grid.set(floor.at(random() % floor.size()), board.legend.add(symbol).value());
}

/// Triangles of which about one side in four is a wall.
Puzzle openLatticeOfDigits(std::mt19937& random)
{
    Board board = closedLatticeBoard(Tiling::of({.kind = LatticeKind::Triangle, .rooms = {7, 4}}));
    const Cell floor = board.legend.add({"0"}).value();
    const Cell passage = board.legend.add({"passage", Role::Route}).value();
    board.tiling.lattice()->forEachRoom([&](Position room) {
        board.grid.set(room, floor);
        board.tiling.lattice()->forEachExit(room, [&](const Exit& exit) {
            if (randomBetween(random, 0, 1) == 0)
                board.grid.set(exit.passage, passage);
        });
    });
    board.ends = {{{{0, 0}}, EndOrigin::Given}, {{{2, 3}}, EndOrigin::Given}};
    return board;
}

void switchOn(std::mt19937& random, Puzzle& puzzle, const RuleDefinition& rule)
{
    for (const RuleOption& option : rule.options)
        option.set(puzzle.rules, randomValueOf(random, option));
    if (!rule.needs.isEmpty())
        switchOn(random, puzzle, definitionOf(rule.needs.first()));
    if (rule.role && !puzzle.board.legend.preferred(*rule.role)) {
        const Symbol symbol{
            .text = "role " + std::to_string(static_cast<int>(*rule.role)), .role = *rule.role, .key = "k"};
        putOnRandomFloor(random, puzzle.board, symbol);
        putOnRandomFloor(random, puzzle.board, symbol);
        if (rule.role == Role::Door)
            putOnRandomFloor(random, puzzle.board, {"k", Role::Key});
    }
    if (rule.rule == Rule::Costs)
        puzzle.board.legend.setCost(puzzle.board.legend.add({"5"}).value(), randomBetween(random, 0, 4));
    if (rule.rule == Rule::Hexagons)
        puzzle.rules.moves = Moves::Hex;
    if (rule.rule == Rule::Lattice && !puzzle.board.tiling.lattice())
        puzzle = openLatticeOfDigits(random);
    if (rule.rule == Rule::Resumed)
        puzzle.resumedMemory = 0;
}

/// The floor is digits, so that it can be heights or costs. Up to three rules are switched on.
Movement randomMovement(std::mt19937& random, int round)
{
    const GridSize size{randomBetween(random, 5, 9), randomBetween(random, 5, 7)};
    Rows rows = randomField(random, size, randomBetween(random, 0, 25), true);
    Puzzle puzzle(withRandomEnds(random, rows, 1 + round % 2));
    for (int cell = 0; cell < puzzle.board.legend.size(); ++cell)
        puzzle.board.legend.setCost(static_cast<Cell>(cell), 1);
    if (randomBetween(random, 0, 2) == 0)
        puzzle.rules.moves = Moves::Eight;
    const RuleDefinition& first = ruleTable()[round % ruleTable().size()];
    switchOn(random, puzzle, first);
    for (int more = randomBetween(random, 0, 2); more > 0; --more)
        switchOn(random, puzzle, ruleTable()[random() % ruleTable().size()]);

    Movement movement(puzzle);
    if (first.rule == Rule::Confined) {
        CellMask allowed = CellMask::full(movement.size());
        for (int row = 1; row < size.height; ++row)
            allowed.remove({row, movement.size().width / 2});
        movement.confineTo(std::move(allowed));
    }
    return movement;
}

/// Dijkstra's search over Movement::tryMove(), with the set of passed items in each node.
std::optional<double> plainCost(const Movement& movement)
{
    using Node = std::pair<State, std::set<Position>>;
    const Position start = movement.ends().start.cells.front();
    if (!movement.canStartAt(start))
        return std::nullopt;
    std::set<Node> seen;
    std::multimap<double, Node> waiting{
        {movement.rules().countsStart ? movement.cellCost(start) : 0, {movement.startAt(start), {}}}};
    while (!waiting.empty()) {
        const double cost = waiting.begin()->first;
        Node node = waiting.extract(waiting.begin()).mapped();
        const State state = node.first;
        if (std::ranges::count(movement.items(), state.at) > 0)
            node.second.insert(state.at);
        if (!seen.insert(node).second)
            continue;
        const bool isAtEnd = movement.ends().end.contains(state.at) && movement.fits(state.at);
        if (isAtEnd && movement.mayStop(state) && node.second.size() == movement.items().size())
            return cost;
        movement.forEachMove(
            state, [&](Direction, const Move& move) { waiting.emplace(cost + move.cost, Node(move.to, node.second)); });
    }
    return std::nullopt;
}

/// A search that does not promise the cheapest route must still give a valid one, or say that it gave up.
bool agreesWith(std::optional<double> best, const Solution& solution, const Algorithm& algorithm)
{
    if (!solution.found())
        return !best || (!algorithm.isExact && solution.verdict == Solution::Verdict::GaveUp);
    return best && solution.cost > *best - 1e-6 && (!algorithm.isExact || solution.cost < *best + 1e-6);
}

std::string describeRound(const Movement& movement, std::string_view algorithm)
{
    const Setup setup{.rules = movement.rules()};
    return std::string(algorithm) + describe(movement.puzzle().board) + setupFile(setup).toStdString();
}

} // namespace

class RuleContractTest : public QObject {
    Q_OBJECT

private slots:
    void everySearchRefusesARuleOrFindsThePlainCost()
    {
        std::mt19937 random(1);
        std::map<Rule, int> routesUnder;
        // With fewer rounds, some rule would never be tried.
        for (int round = 0; round < 2400; ++round) {
            const Movement movement = randomMovement(random, round);
            if (whyNotSearchable(movement, movement.ends()))
                continue;
            std::optional<double> best = plainCost(movement);
            if (movement.inForce().has(Rule::AnyAngle)) {
                // Moves say only where legs can lead. tst_any_angle checks their length, which steps never beat.
                const auto legs = Solver(movement).solvePuzzle();
                if (!legs && movement.inForce().hasAnyOf({Rule::Confined, Rule::Resumed}))
                    continue;
                QVERIFY2(legs && legs->found() == best.has_value() && legs->cost <= best.value_or(0) + 1e-6,
                         describeRound(movement, usualAlgorithm).c_str());
                best = best ? std::optional(legs->cost) : std::nullopt;
            }
            for (const Algorithm& algorithm : algorithmTable()) {
                const auto solution = Solver(movement, algorithm.name).solvePuzzle();
                const bool isRefused = !solution && solution.error().kind == JobError::Kind::CannotFollow &&
                                       movement.inForce().has(solution.error().rule) &&
                                       algorithm.name != usualAlgorithm;
                QVERIFY2(isRefused || (solution && agreesWith(best, *solution, algorithm)),
                         describeRound(movement, algorithm.name).c_str());
            }
            for (const RuleDefinition& rule : ruleTable())
                routesUnder[rule.rule] += best && movement.inForce().has(rule.rule) ? 1 : 0;
        }
        for (const RuleDefinition& rule : ruleTable()) {
            QVERIFY2(routesUnder[rule.rule] > 0 || rule.properties.has(Property::InvisibleToSearches),
                     qPrintable(QString("Rule %1 was never tried.").arg(static_cast<int>(rule.rule))));
        }
    }

    void aRouteThatBreaksARuleIsNeverReported()
    {
        using enum Direction;
        const auto isReported = [](const Rules& rules, const std::vector<Direction>& moves) {
            const Movement movement({boardFrom("S#.\n.E.\n"), rules});
            const Control control;
            const Search search(movement, {0, 0}, {{1, 1}}, control, nullptr);
            const auto solution = checkedSolution(search, moves);
            return solution || solution.error().kind != JobError::Kind::FaultyRoute;
        };
        QVERIFY(isReported({}, {Down, Right}));
        QVERIFY(!isReported({}, {Right, Down}));
        QVERIFY(!isReported({}, {Down}));
        QVERIFY(!isReported({}, {DownRight}));
        QVERIFY(!isReported({.moves = Moves::Eight}, {DownRight}));
        QVERIFY(!isReported({.others = {{"slide", 0}}}, {Down, Right}));
    }

    void everyOptionIsKeptInASetup()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 5; ++round) {
            for (const RuleOption& option : ruleOptions()) {
                Setup setup;
                option.set(setup.rules, randomValueOf(random, option));
                const auto read = readSetupFile(setupFile(setup));
                QVERIFY2(read && read->rules == setup.rules, setupFile(setup).constData());
            }
        }
    }

    void aCombinationWithoutMeaningNamesBothRules()
    {
        const auto errorOf = [](const Rules& rules) { return solve({boardFrom("S.E\n"), rules}).error(); };
        const JobError conflict = errorOf({.others = {{"slide", 0}, {"break", 1}}});
        QCOMPARE(conflict.kind, JobError::Kind::RulesConflict);
        QCOMPARE(std::pair(conflict.rule, conflict.otherRule), std::pair(Rule::Break, Rule::Slide));
        const JobError lack = errorOf({.others = {{"fewest-slides", 1}}});
        QCOMPARE(lack.kind, JobError::Kind::RuleNeedsRule);
        QCOMPARE(std::pair(lack.rule, lack.otherRule), std::pair(Rule::FewestSlides, Rule::Slide));
        QCOMPARE(errorOf({.wraps = true, .others = {{"end", 0}}}).kind, JobError::Kind::RulesConflict);
        QCOMPARE(errorOf({.others = {{"climb", 1}}}).at, (std::vector<Position>{{0, 1}}));
    }
};

GRIDWRIGHT_TEST(RuleContractTest)
#include "tst_rule_contract.moc"
