#include "window/document/grid/setup_edits.h"

#include "core/grid/drawing.h"
#include "core/rules/rule_table.h"
#include "io/formats/legend/rule_symbols.h"

namespace gridwright {

namespace {

void changeSymbol(GridDocument& document, Cell cell, std::function<void(Symbol&)> change)
{
    document.changeSetup(
        [cell, change = std::move(change)](Puzzle& puzzle) {
            if (cell >= puzzle.board.legend.size())
                return;
            Symbol meaning = puzzle.board.legend[cell];
            change(meaning);
            puzzle.board.legend.setMeaning(cell, std::move(meaning));
        },
        document.board().grid.size().cells());
}

} // namespace

void setSymbolRole(GridDocument& document, Cell cell, Role role, const std::string& key)
{
    document.changeSetup(
        [=, isPicture = document.source().picture != nullptr](Puzzle& puzzle) {
            Legend& legend = puzzle.board.legend;
            if (cell >= legend.size())
                return;
            chooseRole(legend, cell, role);
            if (Symbol door = legend[cell]; !key.empty()) {
                door.key = key;
                legend.setMeaning(cell, std::move(door));
            }
            // A picture's ends were guessed from more than its cells, so they cannot be guessed again here.
            if (isPicture)
                followMarks(puzzle.board);
            else
                puzzle.board = withEndsUpdated(std::move(puzzle.board));
        },
        document.board().grid.size().cells());
}

void setSymbolCost(GridDocument& document, Cell cell, double cost)
{
    changeSymbol(document, cell, [cost](Symbol& symbol) { symbol.cost = cost; });
}

void setSymbolColour(GridDocument& document, Cell cell, std::optional<std::uint32_t> colour)
{
    changeSymbol(document, cell, [colour](Symbol& symbol) { symbol.colour = colour; });
}

void blockOnes(GridDocument& document)
{
    document.changeSetup(
        [](Puzzle& puzzle) {
            for (const auto& [text, role] : {std::pair("1", Role::Wall), {"0", Role::Floor}}) {
                if (const std::optional<Cell> cell = puzzle.board.legend.find(text))
                    puzzle.board.legend.setRole(*cell, role);
            }
            puzzle.board = withEndsUpdated(std::move(puzzle.board));
        },
        document.board().grid.size().cells());
}

void setNumbersAreCosts(GridDocument& document, bool areCosts)
{
    document.changeSetup(
        [areCosts](Puzzle& puzzle) { puzzle.board = withEndsUpdated(withCosts(puzzle.board, areCosts)); },
        document.board().grid.size().cells());
}

void setThinWalls(GridDocument& document, bool areThin)
{
    document.changeSetup(
        [areThin](Puzzle& puzzle) {
            puzzle.board.tiling = areThin && hasPosts(puzzle.board) ? Tiling::rooms() : Tiling();
        },
        document.board().grid.size().cells());
}

void setRules(GridDocument& document, const Rules& rules)
{
    // Rows of letters that were doubted may be a clear grid under the new rules, so the file is read again.
    if (rulesReadLetters(rules) && !rulesReadLetters(document.rules()) && document.doubt()) {
        Setup setup = document.setupFor({});
        setup.rules = rules;
        document.reinterpret(setup);
        return;
    }
    const bool givesRoles = std::ranges::any_of(ruleTable(), [&](const RuleDefinition& rule) {
        return (rule.role || rule.roleOfSymbol) && rule.hasOptionSet(rules) != rule.hasOptionSet(document.rules());
    });
    document.changeSetup(
        [rules](Puzzle& puzzle) {
            const Legend before = puzzle.board.legend;
            if (rulesReadNumbers(rules) && !rulesReadNumbers(puzzle.rules) && before.numbersAreCosts())
                puzzle.board = withCosts(std::move(puzzle.board), false);
            followRules(puzzle.board.legend, std::exchange(puzzle.rules, rules), rules);
            if (puzzle.board.legend != before)
                puzzle.board = withEndsUpdated(std::move(puzzle.board));
        },
        givesRoles ? document.board().grid.size().cells() : 0);
}

Board withEndsUpdated(Board board)
{
    followMarks(board);
    const Ends inferred = inferEnds(board);
    if (board.ends.start.origin != EndOrigin::Given)
        board.ends.start = inferred.start;
    if (board.ends.end.origin != EndOrigin::Given)
        board.ends.end = inferred.end;
    return board;
}

} // namespace gridwright
