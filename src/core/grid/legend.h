#pragma once

#include "core/grid/direction.h"
#include "core/grid/grid.h"

#include <optional>
#include <string>
#include <string_view>

namespace gridwright {

/// Drafts and settings store these numbers: add at the end.
enum class Role : std::uint8_t {
    Floor,
    Wall,
    Start,
    End,
    Route,   ///< Left by an earlier Solve. It counts as floor, and the next Solve clears it.
    Missing, ///< Stands where the file had no value. No job runs until the user has replaced it.
    // These are floor with a rule.
    Key,
    Door,
    Item, ///< To be visited.
    Portal,
    Arrow,
    Object,  ///< Floor that holds something of a game's, which no result is drawn over.
    Outside, ///< What lies round a shaped maze. No route enters it, but it is no wall to draw or to remove.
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

/// Whether a route passes such a cell without being drawn in it.
constexpr bool liesOverRoutes(Role role)
{
    return role >= Role::Key && role <= Role::Object;
}

inline constexpr std::string_view outsideText = "~";

/// These two symbols stand for many numbers each: a cell that holds one has its own in Board::numbers.
inline constexpr std::string_view anyCost = "≥0";
inline constexpr std::string_view anyNegative = "<0";

/// A route is drawn with the first of these that means nothing else in its grid.
inline constexpr std::array<std::string_view, 5> routeSymbols{".", "*", "o", "~", "•"};
/// The same where the cells are twice as wide as a Latin letter.
inline constexpr std::array<std::string_view, 5> wideRouteSymbols{"．", "＊", "ｏ", "～", "・"};

/// A symbol of this colour is what a Flood left, and looks like water.
inline constexpr std::uint32_t floodColour = 0x2f9bf0;

struct Symbol {
    std::string text; ///< UTF-8: one character as a reader sees one, or a number in its plainest spelling.
    Role role = Role::Floor;
    double cost = 1;                     ///< Of entering the cell; 0 or more.
    std::optional<std::uint32_t> colour; ///< As 0xRRGGBB, where the user chose one.
    std::string key;                     ///< For a Door: the symbol that opens it once it has been passed.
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

    /// The symbol's cell value. A text that is already there keeps its role; a full legend gives nothing.
    std::optional<Cell> add(const Symbol& symbol);
    void setRole(Cell cell, Role role) { m_symbols[cell].role = role; }
    void setCost(Cell cell, double cost) { m_symbols[cell].cost = cost; }
    void setColour(Cell cell, std::optional<std::uint32_t> colour) { m_symbols[cell].colour = colour; }
    /// Takes on all of the symbol but its text.
    void setMeaning(Cell cell, Symbol meaning);
    /// For a door: its key, if that symbol is a key or an item.
    std::optional<Cell> keyOf(Cell door) const;

    /// The symbol to draw a role with: the last one given to prefer() that has the role, else the first that has it.
    std::optional<Cell> preferred(Role role) const;
    void prefer(Cell cell);

    /// Whether some symbol that is no wall costs anything but 1.
    bool hasCosts() const;
    /// Whether a number costs what it says, so that one which is typed does too.
    bool numbersAreCosts() const { return m_numbersAreCosts; }
    void setNumbersAreCosts(bool areCosts) { m_numbersAreCosts = areCosts; }
    /// For each cell value, whether it has the role.
    std::array<bool, 256> tableOf(Role role) const;
    /// Likewise, whether its role isBlocking().
    std::array<bool, 256> blockingTable() const;

    bool operator==(const Legend&) const = default;

private:
    std::vector<Symbol> m_symbols;
    std::vector<Cell> m_preferred;
    bool m_numbersAreCosts = false;
};

} // namespace gridwright
