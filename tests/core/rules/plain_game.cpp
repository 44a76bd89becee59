#include "plain_game.h"

#include "support/boards.h"

#include <cmath>

namespace gridwright::test {

namespace {

constexpr double plainRounding = 1e-9;
/// Clockwise from up.
constexpr std::array<Position, 8> compass{{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
constexpr int east = 2;
constexpr int south = 4;

struct Traveller {
    Position at;
    int heading = -1;
    int broken = 0;
    bool hasKey = false;
    bool hasItem = false;

    bool operator<(const Traveller& other) const
    {
        return std::tie(at, heading, broken, hasKey, hasItem) <
               std::tie(other.at, other.heading, other.broken, other.hasKey, other.hasItem);
    }
};

/// A step, a slide or a jump through a portal.
struct PlainMove {
    Traveller to;
    double cost = 0;
    std::vector<std::pair<Position, double>> passed; ///< Each cell, with the move's cost up to there.
    bool stops = true;                               ///< A slide round the edges may go on for ever.
};

class PlainRules {
public:
    explicit PlainRules(const PlainGame& game)
        : m_game(game), m_size{static_cast<int>(game.rows[0].size()), static_cast<int>(game.rows.size())}
    {
    }

    Traveller start() const { return {cellsWith('S').front()}; }
    bool isWall(Position at) const { return symbolAt(at) == '#'; }
    bool isGoal(const Traveller& who) const { return isEnd(who.at) && (who.hasItem || cellsWith('*').empty()); }

    std::vector<PlainMove> movesFrom(const Traveller& from) const
    {
        std::vector<PlainMove> moves;
        for (int way = 0; way < 8; ++way) {
            PlainMove move{from};
            if (!addStep(move, way))
                continue;
            if (m_game.ice != PlainGame::Ice::None)
                slideOn(move, way);
            moves.push_back(move);
        }
        for (const Position twin : cellsWith('O')) {
            if (symbolAt(from.at) == 'O' && twin != from.at) {
                moves.push_back({.to = from, .cost = 1, .passed = {{twin, 1}}});
                moves.back().to.at = twin;
            }
        }
        return moves;
    }

private:
    char symbolAt(Position at) const { return m_game.rows[at.row][at.column]; }

    std::vector<Position> cellsWith(char symbol) const
    {
        std::vector<Position> cells = allCells(m_size);
        std::erase_if(cells, [&](Position at) { return symbolAt(at) != symbol; });
        return cells;
    }

    bool isEnd(Position at) const
    {
        if (!m_game.endsAtEdge)
            return symbolAt(at) == 'E';
        const bool isInside = at.row > 0 && at.column > 0 && at.row < m_size.height - 1 && at.column < m_size.width - 1;
        return !isInside && !isWall(at) && symbolAt(at) != 'S';
    }

    int heightAt(Position at) const
    {
        if (symbolAt(at) == 'S')
            return 0;
        return symbolAt(at) == 'E' ? 9 : symbolAt(at) - '0';
    }

    bool isOpenFor(const Traveller& who, Position at) const
    {
        return !isWall(at) && (symbolAt(at) != 'K' || who.hasKey);
    }

    bool mayLeave(Position at, int way) const
    {
        if ((symbolAt(at) == '>' && way != east) || (symbolAt(at) == 'v' && way != south))
            return false;
        if (m_game.moves == Moves::RightDown)
            return way == east || way == south;
        return way % 2 == 0 || m_game.moves == Moves::Eight;
    }

    /// Lengthens the move by one step, if the rules allow that.
    bool addStep(PlainMove& move, int way) const
    {
        Traveller& who = move.to;
        Position to = who.at + compass[way];
        if (m_game.wraps)
            to = {(to.row + m_size.height) % m_size.height, (to.column + m_size.width) % m_size.width};
        if (!mayLeave(who.at, way) || !m_size.contains(to))
            return false;
        if (isWall(to) ? who.broken >= m_game.breaks.value_or(0) : !isOpenFor(who, to))
            return false;
        if (way % 2 == 1 && !(isOpenFor(who, {who.at.row, to.column}) && isOpenFor(who, {to.row, who.at.column})))
            return false;
        if (m_game.climb && heightAt(to) - heightAt(who.at) > *m_game.climb)
            return false;

        const char symbol = symbolAt(to);
        const bool isCost = !m_game.climb && symbol >= '0' && symbol <= '9';
        move.cost += (isCost ? symbol - '0' : 1) * (way % 2 == 1 ? std::sqrt(2.0) : 1);
        if (m_game.turnCost > 0) {
            const int eighths = who.heading < 0 ? 0 : std::abs(who.heading - way);
            move.cost += std::min(eighths, 8 - eighths) * m_game.turnCost / 2.0;
            who.heading = way;
        }
        if (m_game.countsSlides)
            move.cost = 1;
        who.at = to;
        who.broken += isWall(to) ? 1 : 0;
        who.hasKey = who.hasKey || symbol == 'k';
        who.hasItem = who.hasItem || symbol == '*';
        move.passed.emplace_back(to, move.cost);
        return true;
    }

    void slideOn(PlainMove& move, int way) const
    {
        const bool endCatches = m_game.ice == PlainGame::Ice::Catch;
        while (move.stops && !(endCatches && isEnd(move.to.at)) && addStep(move, way))
            move.stops = std::ssize(move.passed) <= 2 * m_size.cells();
    }

    const PlainGame& m_game;
    GridSize m_size;
};

void lowerTo(std::map<Position, double>& costs, Position at, double cost)
{
    double& known = costs.try_emplace(at, cost).first->second;
    known = std::min(known, cost);
}

/// Dijkstra's search. It gives the travellers in order of cost.
std::vector<std::pair<Traveller, double>> cheapestWays(const PlainRules& rules)
{
    std::vector<std::pair<Traveller, double>> ways;
    std::set<Traveller> seen;
    std::multimap<double, Traveller> waiting{{0, rules.start()}};
    while (!waiting.empty()) {
        const auto [cost, who] = *waiting.begin();
        waiting.erase(waiting.begin());
        if (!seen.insert(who).second)
            continue;
        ways.emplace_back(who, cost);
        for (const PlainMove& move : rules.movesFrom(who)) {
            if (move.stops)
                waiting.emplace(cost + move.cost, move.to);
        }
    }
    return ways;
}

void countBestWays(const PlainRules& rules, const std::vector<std::pair<Traveller, double>>& ways,
                   PlainAnswers& answers)
{
    std::map<Traveller, double> costs(ways.begin(), ways.end());
    std::map<Traveller, std::int64_t> routesFrom;
    for (const auto& [who, cost] : std::vector(ways.rbegin(), ways.rend())) {
        if (rules.isGoal(who)) {
            routesFrom[who] = cost < answers.bestCost.value_or(0) + plainRounding ? 1 : 0;
            continue;
        }
        for (const PlainMove& move : rules.movesFrom(who)) {
            if (!move.stops || cost + move.cost > costs[move.to] + plainRounding || routesFrom[move.to] == 0)
                continue;
            routesFrom[who] += routesFrom[move.to];
            answers.onBest.insert(who.at);
            for (const auto& [at, costSoFar] : move.passed)
                answers.onBest.insert(at);
        }
    }
    answers.bestRoutes = routesFrom[rules.start()];
}

void tryEveryRoute(const PlainRules& rules, const Traveller& who, double cost, const std::set<Position>& used,
                   std::vector<double>& costs)
{
    if (rules.isGoal(who))
        return costs.push_back(cost);
    for (const PlainMove& move : rules.movesFrom(who)) {
        std::set<Position> usedAfter = used;
        const auto isNew = [&usedAfter](const auto& each) { return usedAfter.insert(each.first).second; };
        if (move.stops && std::ranges::all_of(move.passed, isNew))
            tryEveryRoute(rules, move.to, cost + move.cost, usedAfter, costs);
    }
}

bool oneIn(std::mt19937& random, int cases)
{
    return randomBetween(random, 1, cases) == 1;
}

PlainGame randomRules(std::mt19937& random)
{
    PlainGame game;
    if (oneIn(random, 5))
        game.moves = oneIn(random, 4) ? Moves::RightDown : Moves::Eight;
    if (oneIn(random, 3))
        game.breaks = randomBetween(random, 0, 3);
    if (!game.breaks && oneIn(random, 2))
        game.ice = oneIn(random, 2) ? PlainGame::Ice::Rest : PlainGame::Ice::Catch;
    if (!game.breaks && oneIn(random, 3))
        game.climb = randomBetween(random, 3, 6);
    game.countsSlides = game.ice != PlainGame::Ice::None && oneIn(random, 3);
    game.turnCost = !game.countsSlides && oneIn(random, 8) ? 3 : 0;
    game.endsAtEdge = oneIn(random, 6);
    game.wraps = !game.endsAtEdge && oneIn(random, 8);
    return game;
}

} // namespace

PlainGame randomGame(std::mt19937& random, GridSize size)
{
    PlainGame game = randomRules(random);
    std::string floor = game.climb ? "0123456789" : ".";
    if (!game.climb && !game.countsSlides && oneIn(random, 6))
        floor = "..125";
    const int wallPercent = game.breaks ? 45 : 17;
    game.rows.assign(size.height, std::string(size.width, '#'));
    for (const Position at : allCells(size)) {
        if (randomBetween(random, 0, 99) >= wallPercent)
            game.rows[at.row][at.column] = floor[random() % floor.size()];
    }

    std::string special = "SE";
    for (const char* symbols : {"kK", "OO", "*", ">v"}) {
        if (!game.climb && oneIn(random, 8))
            special += symbols;
    }
    std::vector<Position> free = allCells(size);
    for (const char symbol : special) {
        const auto chosen = free.begin() + randomBetween(random, 0, static_cast<int>(free.size()) - 1);
        game.rows[chosen->row][chosen->column] = symbol;
        free.erase(chosen);
    }
    return game;
}

Puzzle puzzleOf(const PlainGame& game)
{
    Puzzle puzzle(boardOf(game.rows), {.moves = game.moves, .turnCost = 1.0 * game.turnCost, .wraps = game.wraps});
    Legend& legend = puzzle.board.legend;
    for (const Symbol& symbol :
         {Symbol{"k", Role::Key}, Symbol{.text = "K", .role = Role::Door, .key = "k"}, Symbol{"O", Role::Portal},
          Symbol{"*", Role::Item}, Symbol{.text = ">", .role = Role::Arrow, .exit = Direction::Right},
          Symbol{.text = "v", .role = Role::Arrow, .exit = Direction::Down}}) {
        if (const std::optional<Cell> cell = legend.find(symbol.text))
            legend.setMeaning(*cell, symbol);
    }
    if (game.climb) {
        puzzle.rules.others["climb"] = *game.climb;
        for (int cell = 0; cell < legend.size(); ++cell)
            legend.setCost(static_cast<Cell>(cell), 1);
    }
    if (game.ice != PlainGame::Ice::None)
        puzzle.rules.others["slide"] = game.ice == PlainGame::Ice::Rest ? 0 : 1;
    if (game.countsSlides)
        puzzle.rules.others["fewest-slides"] = 1;
    if (game.breaks)
        puzzle.rules.others["break"] = *game.breaks;
    if (game.endsAtEdge)
        puzzle.rules.others["end"] = 0;
    return puzzle;
}

std::string describe(const PlainGame& game)
{
    const Puzzle puzzle = puzzleOf(game);
    std::string text = describe(puzzle.board) + "moves " + std::to_string(static_cast<int>(game.moves)) + " turn " +
                       std::to_string(game.turnCost) + (game.wraps ? " wrap" : "");
    for (const auto& [name, value] : puzzle.rules.others)
        text += ' ' + name + '=' + std::to_string(static_cast<int>(value));
    return text;
}

PlainAnswers answersOf(const PlainGame& game)
{
    const PlainRules rules(game);
    const std::vector<std::pair<Traveller, double>> ways = cheapestWays(rules);
    PlainAnswers answers;
    for (const auto& [who, cost] : ways) {
        if (!answers.bestCost && rules.isGoal(who))
            answers.bestCost = cost;
        lowerTo(answers.costToPass, who.at, cost);
        if (!rules.isWall(who.at))
            lowerTo(answers.costToStop, who.at, cost);
        for (const PlainMove& move : rules.movesFrom(who)) {
            for (const auto& [at, costSoFar] : move.passed)
                lowerTo(answers.costToPass, at, cost + costSoFar);
        }
    }
    countBestWays(rules, ways, answers);
    return answers;
}

std::vector<double> costsOfAllRoutes(const PlainGame& game)
{
    const PlainRules rules(game);
    std::vector<double> costs;
    tryEveryRoute(rules, rules.start(), 0, {rules.start().at}, costs);
    std::ranges::sort(costs);
    return costs;
}

} // namespace gridwright::test
