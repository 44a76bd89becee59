#pragma once

#include "core/grid/direction.h"
#include "core/grid/grid.h"

#include <optional>
#include <string>
#include <string_view>

namespace gridwright {

/// Drafts and settings store these numbers, so add new values only at the end.
enum class Role : std::uint8_t {
    Floor,
    Wall,
    Start,
    End,
    Route,   ///< Left by an earlier Solve. It counts as floor, and the next Solve clears it.
    Missing, ///< The file had no value for this cell. No job runs until the user has replaced it.
    // The roles from Key to Arrow are floor with a special rule.
    Key,
    Door,
    Item, ///< A cell that the route must visit.
    Portal,
    Arrow,
    Object,  ///< Floor with a game object on it. A result is never drawn over it.
    Outside, ///< The area around a shaped maze. It blocks routes, but is not drawn or removed as a wall.
};

/// Whether no route may enter such a cell.
constexpr bool isBlocking(Role role)
{
    return role == Role::Wall || role == Role::Outside;
}

constexpr bool isRuleRole(Role role)
{
    return role >= Role::Key && role <= Role::Arrow;
}

/// Whether such a cell keeps its symbol when a route passes through it.
constexpr bool keepsSymbolOnRoute(Role role)
{
    return role >= Role::Key && role <= Role::Object;
}

inline constexpr std::string_view outsideText = "~";

/// Each of these two symbols stands for many numbers. The number of a cell that holds one is in Board::numbers.
inline constexpr std::string_view anyCost = "≥0";
inline constexpr std::string_view anyNegative = "<0";

/// A route is drawn with the first of these that means nothing else in its grid.
inline constexpr std::array<std::string_view, 5> routeSymbols{".", "*", "o", "~", "•"};
/// The same list for grids whose characters are twice as wide as a Latin letter.
inline constexpr std::array<std::string_view, 5> wideRouteSymbols{"．", "＊", "ｏ", "～", "・"};

/// A symbol of this colour marks the result of a Flood, and is drawn as water.
inline constexpr std::uint32_t floodColour = 0x2f9bf0;

struct Symbol {
    std::string text; ///< UTF-8: one character as a reader sees one, or a number in its plainest spelling.
    Role role = Role::Floor;
    double cost = 1;                     ///< The cost of entering the cell, 0 or more.
    std::optional<std::uint32_t> colour; ///< As 0xRRGGBB, if the user chose a colour.
    std::string key;                     ///< For a Door: the symbol that a route must pass first, to open it.
    Direction exit = Direction::Up;      ///< For an Arrow.

    bool standsForNumbers() const { return text == anyCost || text == anyNegative; }

    bool isFlooded() const { return colour == floodColour && (role == Role::Route || role == Role::Floor); }
    bool operator==(const Symbol&) const = default;
};

/// What each cell value looks like and means. Symbols are only ever added, so cell values stay valid.
class Legend {
public:
    int size() const { return static_cast<int>(m_symbols.size()); }
    const std::vector<Symbol>& symbols() const { return m_symbols; }
    const Symbol& operator[](Cell cell) const { return m_symbols[cell]; }
    Role role(Cell cell) const { return m_symbols[cell].role; }
    std::optional<Cell> find(std::string_view text) const;

    /// Adds the symbol and returns its cell value, or nothing if the legend is full. If its text is already in the
    /// legend, that entry is returned unchanged.
    std::optional<Cell> add(const Symbol& symbol);
    void setRole(Cell cell, Role role) { m_symbols[cell].role = role; }
    void setCost(Cell cell, double cost) { m_symbols[cell].cost = cost; }
    void setColour(Cell cell, std::optional<std::uint32_t> colour) { m_symbols[cell].colour = colour; }
    /// Copies every field of `meaning` except its text.
    void setMeaning(Cell cell, Symbol meaning);
    /// Returns a door's key, if that symbol has the role Key or Item.
    std::optional<Cell> keyOf(Cell door) const;

    /// The symbol to draw a role with: the last one given to prefer() that has the role, else the first that has it.
    std::optional<Cell> preferred(Role role) const;
    void prefer(Cell cell);

    /// Whether any symbol that can be entered has a cost other than 1.
    bool hasCosts() const;
    /// Whether a cell that holds a number has that number as its cost. This also applies to numbers that the user
    /// types.
    bool numbersAreCosts() const { return m_numbersAreCosts; }
    void setNumbersAreCosts(bool areCosts) { m_numbersAreCosts = areCosts; }
    /// For each cell value, whether it has the role.
    std::array<bool, 256> tableOf(Role role) const;
    /// For each cell value, whether its role isBlocking().
    std::array<bool, 256> blockingTable() const;

    bool operator==(const Legend&) const = default;

private:
    std::vector<Symbol> m_symbols;
    std::vector<Cell> m_preferred;
    bool m_numbersAreCosts = false;
};

} // namespace gridwright
