#include "plain_rules.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>

namespace gridwright::test {

namespace {

struct Traveller {
    int row = 0;
    int column = 0;
    int heading = -1;
    std::set<char> keys;
    std::set<std::pair<int, int>> items;

    bool operator<(const Traveller& other) const
    {
        return std::tie(row, column, heading, keys, items) <
               std::tie(other.row, other.column, other.heading, other.keys, other.items);
    }
};

class PlainSearch {
public:
    explicit PlainSearch(const PlainPuzzle& puzzle) : m_puzzle(puzzle) {}

    std::optional<double> run()
    {
        const auto [row, column] = cellsWith('S').front();
        if (isOpen(row, column, {'a', 'b'}))
            m_waiting.emplace(m_puzzle.countsStart ? 1 : 0, Traveller{row, column, m_puzzle.facing});
        for (std::set<Traveller> done; !m_waiting.empty(); m_waiting.erase(m_waiting.begin())) {
            const auto& [cost, now] = *m_waiting.begin();
            if (at(now.row, now.column) == 'E' && now.items.size() == cellsWith('$').size())
                return cost;
            if (done.insert(now).second)
                moveOn(now, cost);
        }
        return std::nullopt;
    }

private:
    int height() const { return static_cast<int>(m_puzzle.rows.size()); }
    int width() const { return static_cast<int>(m_puzzle.rows[0].size()); }

    /// 0 outside the grid.
    char at(int row, int column) const
    {
        if (!m_puzzle.wraps && (row < 0 || column < 0 || row >= height() || column >= width()))
            return 0;
        return m_puzzle.rows[(row + 4 * height()) % height()][(column + 4 * width()) % width()];
    }

    std::vector<std::pair<int, int>> cellsWith(char symbol) const
    {
        std::vector<std::pair<int, int>> cells;
        for (int index = 0; index < height() * width(); ++index) {
            if (at(index / width(), index % width()) == symbol)
                cells.emplace_back(index / width(), index % width());
        }
        return cells;
    }

    bool isNearWall(int row, int column) const
    {
        for (int near = 0; near < 25; ++near) {
            const int down = near / 5 - 2;
            const int across = near % 5 - 2;
            if (down * down + across * across <= m_puzzle.radius * m_puzzle.radius &&
                at(row + down, column + across) == '#')
                return true;
        }
        return false;
    }

    bool isOpen(int top, int left, const std::set<char>& keys) const
    {
        for (int part = 0; part < m_puzzle.unit * m_puzzle.unit; ++part) {
            const int row = top + part / m_puzzle.unit;
            const int column = left + part % m_puzzle.unit;
            const char symbol = at(row, column);
            const bool isLocked =
                (symbol == 'A' || symbol == 'B') && !keys.contains(static_cast<char>(std::tolower(symbol)));
            if (symbol == 0 || isLocked || isNearWall(row, column))
                return false;
        }
        return true;
    }

    void enter(Traveller next, int row, int column, double paid, double factor)
    {
        if (!isOpen(row, column, next.keys))
            return;
        next.row = (row + height()) % height();
        next.column = (column + width()) % width();
        const char symbol = at(row, column);
        if (symbol == 'a' || symbol == 'b')
            next.keys.insert(symbol);
        if (symbol == '$')
            next.items.emplace(next.row, next.column);
        double cost = 1;
        if (symbol == '~')
            cost = m_puzzle.waterCost;
        else if (symbol == ',')
            cost = m_puzzle.mudCost;
        m_waiting.emplace(paid + factor * cost, next);
    }

    void moveOn(const Traveller& now, double cost)
    {
        constexpr std::array downs{-1, -1, 0, 1, 1, 1, 0, -1};
        const std::size_t arrow = std::string_view("^>v<").find(at(now.row, now.column));
        for (int way = 0; way < 8; ++way) {
            const int row = now.row + downs[way];
            const int column = now.column + downs[(way + 2) % 8];
            const bool isDiagonal = way % 2 == 1;
            const bool isAllowed = m_puzzle.moves == 8 || (m_puzzle.moves == 4 && !isDiagonal) || way == 2 || way == 4;
            if (!isAllowed || (arrow != std::string_view::npos && static_cast<int>(arrow) * 2 != way))
                continue;
            if (isDiagonal && int{isOpen(now.row, column, now.keys)} + int{isOpen(row, now.column, now.keys)} <
                                  m_puzzle.cellsBesideDiagonal)
                continue;
            const int eighths =
                now.heading < 0 ? 0 : std::min((way - now.heading + 8) % 8, (now.heading - way + 8) % 8);
            Traveller turned = now;
            turned.heading = m_puzzle.turnCost > 0 ? way : -1;
            enter(turned, row, column, cost + eighths * m_puzzle.turnCost / 2, isDiagonal ? m_puzzle.diagonalCost : 1);
        }
        if (at(now.row, now.column) != '@')
            return;
        for (const auto& [row, column] : cellsWith('@')) {
            if (row != now.row || column != now.column)
                enter(now, row, column, cost, 1);
        }
    }

    const PlainPuzzle& m_puzzle;
    std::multimap<double, Traveller> m_waiting;
};

} // namespace

std::optional<double> PlainPuzzle::cheapestCost() const
{
    return PlainSearch(*this).run();
}

} // namespace gridwright::test
