#include "io/formats/legend/named_symbols.h"

#include "core/rules/rule_table.h"
#include "io/formats/codecs/values.h"
#include "io/formats/legend/costs.h"
#include "io/formats/legend/rule_symbols.h"

namespace gridwright {

namespace {

bool isMarkRole(Role role)
{
    return role == Role::Start || role == Role::End;
}

} // namespace

bool hasGivenRole(const Setup& setup, const std::string& text)
{
    return std::ranges::any_of(setup.symbols,
                               [&](const SymbolSetup& symbol) { return symbol.text == text && symbol.role; });
}

void separateNamedNumbers(Cells& cells, const Setup& setup)
{
    std::vector<std::string> names{"-1"};
    for (const QString& option : {setup.walls.value_or(QString()), setup.items, setup.portals}) {
        for (const QString& part : option.split(u','))
            names.push_back(valueOfField(trimmed(part.toStdString())).value_or(""));
    }
    for (const QString& end : {setup.start, setup.end})
        names.push_back(end.toStdString());
    for (const SymbolSetup& symbol : setup.symbols)
        names.push_back(symbol.text);

    for (const std::string& name : names) {
        const std::optional<double> number = numberOf(name);
        const std::optional<Cell> shared =
            number ? cells.symbols.find(*number < 0 ? anyNegative : anyCost) : std::nullopt;
        for (Position at; shared && at.row < cells.grid.rows(); ++at.row) {
            for (at.column = 0; at.column < cells.grid.columns(); ++at.column) {
                if (cells.grid.at(at) != *shared || cells.numbers.at(at) != *number)
                    continue;
                const Cell own = cells.symbols.count(name, at);
                if (cells.symbols.overflowed())
                    return;
                cells.grid.set(at, own);
                cells.symbols.count(*number < 0 ? anyNegative : anyCost, at, -1);
            }
        }
    }
}

std::vector<Cell> symbolsNamedBy(const LegendDraft& draft, const QString& option)
{
    std::vector<Cell> cells;
    const auto take = [&](std::string_view symbol) {
        if (const std::optional<Cell> cell = draft.unsettled(symbol))
            cells.push_back(*cell);
        return draft.count(symbol) > 0;
    };
    const std::string text = option.toStdString();
    for (FieldReader reader(text, ','); !reader.atEnd();) {
        std::string_view part = reader.next();
        if (part == anyNegative) {
            take(anyNegative);
            std::ranges::copy_if(draft.unsettledSymbols(), std::back_inserter(cells),
                                 [&](Cell cell) { return numberOf(draft.tally(cell).text).value_or(0) < 0; });
            continue;
        }
        const std::string value = valueOfField(part).value_or("");
        const bool isOneNumber = !value.empty() && isNumber(value) && !std::ranges::all_of(part, isDigit) &&
                                 containsAnyOf(part, "123456789f");
        const bool isInGrid = take(value);
        if (isInGrid || (isOneNumber && draft.holdsNumbers()))
            continue;
        while (!part.empty()) {
            if (const std::string_view symbol = takeSymbol(part); symbol != " ")
                take(symbol);
        }
    }
    if (text == " " || containsAnyOf(text, ","))
        take(text == " " ? " " : ",");
    return cells;
}

std::optional<FormatIssue> settleNamedSymbols(LegendDraft& draft, const Setup& setup,
                                              std::vector<FormatIssue>& warnings)
{
    for (const auto& [option, role] : {std::pair(setup.items, Role::Item), {setup.portals, Role::Portal}}) {
        const std::vector<Cell> cells = symbolsNamedBy(draft, option);
        for (const Cell cell : cells)
            draft.settle(cell, role);
        if (cells.empty() && !option.isEmpty() && role == Role::Portal)
            return FormatIssue{FormatIssue::Kind::NoSuchSymbol, 0, {}, {option}};
        if (cells.empty() && !option.isEmpty())
            warnings.push_back({FormatIssue::Kind::NoSuchSymbol, 0, {}, {option}});
    }
    for (const SymbolSetup& symbol : setup.symbols) {
        if (const std::optional<Cell> cell = draft.unsettled(symbol.text))
            draft.settle(*cell, symbol.role.value_or(Role::Floor));
        else if (!symbol.role && draft.count(symbol.text) == 0)
            warnings.push_back({FormatIssue::Kind::UnusedCost, 0, {}, {toQString(symbol.text)}});
    }
    for (const Cell cell : draft.unsettledSymbols()) {
        if (setup.rules.hasArrows && exitOf(draft.tally(cell).text))
            draft.settle(cell, Role::Arrow);
    }
    return std::nullopt;
}

void settleSymbolsOfRules(LegendDraft& draft, const Rules& rules)
{
    for (const Cell cell : draft.unsettledSymbols()) {
        // The marks are left open, because they are weighed later.
        if (const std::optional<Role> role = roleUnderRules(rules, draft.tally(cell).text); role && !isMarkRole(*role))
            draft.settle(cell, *role);
    }
}

void reserveKeys(LegendDraft& draft, const Setup& setup)
{
    if (!setup.rules.lettersAreKeys)
        return;
    for (const Cell cell : draft.unsettledSymbols()) {
        const std::optional<std::string> other = otherCaseOf(draft.tally(cell).text);
        if (other && draft.count(*other) > 0)
            draft.settle(cell, Role::Floor);
    }
}

void restoreUsualMarks(LegendDraft& draft, const Setup& setup)
{
    const Legend& legend = draft.board.legend;
    const auto release = [&](std::string_view letters, std::string_view usual, Role role) {
        const auto isUnsettled = [&](const char& letter) { return draft.unsettled({&letter, 1}).has_value(); };
        if (legend.preferred(role) || std::ranges::any_of(usual, isUnsettled))
            return;
        for (const char letter : letters) {
            const std::string text(1, letter);
            if (draft.count(text) == 1 && legend.role(*legend.find(text)) == Role::Floor &&
                !hasGivenRole(setup, text)) {
                draft.settle(*legend.find(text), role);
                return;
            }
        }
    };
    if (setup.start.isEmpty())
        release("S", "S", Role::Start);
    if (setup.end.isEmpty() && !legend.preferred(Role::Item))
        release("EG", "EGFX", Role::End);
}

void finishNamedSymbols(LegendDraft& draft, const Setup& setup)
{
    Legend& legend = draft.board.legend;
    for (const SymbolSetup& named : setup.symbols) {
        const Role role = named.role.value_or(Role::Floor);
        const bool isWorthKeeping = named.role && !isMarkRole(role) && role != Role::Route && !named.isPlainFloor();
        const std::optional<Cell> cell = isWorthKeeping && !Symbol{named.text}.standsForNumbers()
                                             ? legend.add({named.text, role})
                                             : legend.find(named.text);
        if (!cell)
            continue;
        Symbol meaning = legend[*cell];
        if (isWorthKeeping && draft.count(named.text) == 0)
            meaning.role = role;
        meaning.cost = named.cost.value_or(legend.numbersAreCosts() ? costOf(named.text).value_or(1) : 1);
        meaning.colour = named.colour;
        meaning.key = named.key;
        meaning.exit = exitOf(named.text).value_or(meaning.exit);
        legend.setMeaning(*cell, std::move(meaning));
    }
    const std::optional<Cell> floor = legend.preferred(Role::Floor);
    if (setup.rules.lettersAreKeys && floor && !hasGivenRole(setup, legend[*floor].text))
        preferFloorThatIsNoLetter(legend);
    for (int index = 0; index < legend.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        if (hasGivenRole(setup, legend[cell].text))
            continue;
        giveRuleRole(legend, cell, setup.rules);
        if (isRuleRole(legend.role(cell)))
            draft.settle(cell, legend.role(cell));
    }
}

} // namespace gridwright
