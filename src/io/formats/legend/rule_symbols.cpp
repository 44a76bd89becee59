#include "io/formats/legend/rule_symbols.h"

#include "core/rules/rule_table.h"
#include "io/formats/characters.h"
#include "io/formats/legend/usual_symbols.h"

namespace gridwright {

namespace {

bool isCapital(const std::string& text)
{
    return toQString(text).toLower() != toQString(text);
}

std::optional<Cell> spareKey(const Legend& legend)
{
    for (int index = 0; index < legend.size(); ++index) {
        const Symbol& key = legend.symbols()[index];
        const auto isOpenedByIt = [&key](const Symbol& door) {
            return door.role == Role::Door && door.key == key.text;
        };
        if (key.role == Role::Key && std::ranges::none_of(legend.symbols(), isOpenedByIt))
            return static_cast<Cell>(index);
    }
    return std::nullopt;
}

void setKey(Legend& legend, Cell door, const std::string& key)
{
    Symbol meaning = legend[door];
    meaning.key = key;
    legend.setMeaning(door, std::move(meaning));
}

} // namespace

std::optional<std::string> otherCaseOf(const std::string& text)
{
    const QString letter = toQString(text);
    const QString other = isCapital(text) ? letter.toLower() : letter.toUpper();
    return letter.size() == 1 && other.size() == 1 && other != letter ? std::optional(other.toStdString())
                                                                      : std::nullopt;
}

std::optional<Direction> exitOf(std::string_view text)
{
    constexpr std::array<std::string_view, 8> arrows{"^", ">", "v", "<", "↑", "→", "↓", "←"};
    const auto* const found = std::ranges::find(arrows, text);
    return found == arrows.end() ? std::nullopt : std::optional(straightDirections[(found - arrows.begin()) % 4]);
}

void giveRuleRole(Legend& legend, Cell cell, const Rules& rules)
{
    if (!rules.hasArrows && !rules.lettersAreKeys)
        return;
    Symbol symbol = legend[cell];
    const std::optional<Direction> exit = exitOf(symbol.text);
    const std::optional<std::string> other = otherCaseOf(symbol.text);
    const bool isFreeLetter = other && symbol.role == Role::Floor && legend.preferred(Role::Floor) != cell;
    if (rules.hasArrows && exit && (symbol.role == Role::Arrow || !isRuleRole(symbol.role))) {
        symbol.role = Role::Arrow;
        symbol.exit = *exit;
    } else if (rules.lettersAreKeys && isFreeLetter && !isCapital(symbol.text)) {
        symbol.role = Role::Key;
    } else if (rules.lettersAreKeys && isFreeLetter) {
        symbol.role = Role::Door;
        symbol.key = *other;
    }
    legend.setMeaning(cell, std::move(symbol));
}

void preferFloorThatIsNoLetter(Legend& legend)
{
    const std::optional<Cell> floor = legend.preferred(Role::Floor);
    const std::optional<std::string> otherCase = floor ? otherCaseOf(legend[*floor].text) : std::nullopt;
    if (!otherCase)
        return;
    const auto isUsualFloor = [](const Symbol& symbol) {
        return symbol.role == Role::Floor && !otherCaseOf(symbol.text) && usualAsFloor(symbol.text) > 0;
    };
    if (const auto usual = std::ranges::find_if(legend.symbols(), isUsualFloor); usual != legend.symbols().end())
        legend.prefer(static_cast<Cell>(usual - legend.symbols().begin()));
    else if (const std::optional<Cell> space = legend.find(*otherCase) ? legend.add({" "}) : std::nullopt)
        legend.prefer(*space);
}

void followRules(Legend& legend, const Rules& before, const Rules& after)
{
    const Rules switchedOn{.lettersAreKeys = after.lettersAreKeys && !before.lettersAreKeys,
                           .hasArrows = after.hasArrows && !before.hasArrows};
    if (switchedOn.lettersAreKeys)
        preferFloorThatIsNoLetter(legend);
    for (int index = 0; index < legend.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        const Role role = legend.role(cell);
        const bool isLetterOfRule = (role == Role::Key || role == Role::Door) && otherCaseOf(legend[cell].text);
        if ((isLetterOfRule && before.lettersAreKeys && !after.lettersAreKeys) ||
            (role == Role::Arrow && before.hasArrows && !after.hasArrows))
            legend.setRole(cell, Role::Floor);
        giveRuleRole(legend, cell, switchedOn);
        const std::optional<Role> newRole = roleUnderRules(after, legend[cell].text);
        if (!newRole || roleUnderRules(before, legend[cell].text))
            continue;
        // A mark that the grid has already is kept.
        if (*newRole == Role::Floor ? role == Role::Wall : !legend.preferred(*newRole))
            legend.setRole(cell, *newRole);
    }
}

void chooseRole(Legend& legend, Cell cell, Role role)
{
    Symbol meaning = legend[cell];
    meaning.role = role;
    meaning.key = role == Role::Door ? otherCaseOf(meaning.text).value_or("") : "";
    meaning.exit = exitOf(meaning.text).value_or(meaning.exit);
    legend.setMeaning(cell, std::move(meaning));

    if (role != Role::Key && role != Role::Door)
        return;
    for (int index = 0; index < legend.size(); ++index) {
        const auto door = static_cast<Cell>(index);
        const bool waitsForKey =
            legend.role(door) == Role::Door && !legend.keyOf(door) && (role == Role::Key || door == cell);
        if (const std::optional<Cell> key = spareKey(legend); key && waitsForKey)
            setKey(legend, door, legend[*key].text);
    }
}

} // namespace gridwright
