#include "io/formats/meaning.h"

#include "core/grid/lattice_board.h"
#include "core/search/solve.h"

namespace gridwright {

namespace {

/// Adds the roles of the format's own symbols, where the setup says nothing else about them.
Setup withSymbolsOfLattice(Setup setup, const SymbolTable& symbols)
{
    const auto give = [&](std::string_view text, Role role) {
        const bool isNamed = std::ranges::any_of(
            setup.symbols, [&](const SymbolSetup& known) { return known.text == text && known.role; });
        const bool isAnEnd = toQString(text) == setup.start || toQString(text) == setup.end;
        if (!isNamed && !isAnEnd && symbols.find(text))
            setup.symbol(std::string(text)).role = role;
    };
    give(latticeWall, Role::Wall);
    give(latticeFloor, Role::Floor);
    give(outsideText, Role::Outside);
    give("*", Role::Route);
    if (setup.start.isEmpty())
        give(symbols.find("S") ? "S" : "s", Role::Start);
    if (setup.end.isEmpty())
        give(symbols.find("E") ? "E" : "e", Role::End);
    setup.walls = setup.walls.value_or(QString());
    setup.numbersAreCosts = setup.numbersAreCosts.value_or(false);
    return setup;
}

/// Whether the cells of that symbol are a shortest route from the start to the end, when no other floor may be used.
bool isDrawnRoute(Board board, Cell mark)
{
    for (int index = 0; index < board.legend.size(); ++index) {
        if (const auto cell = static_cast<Cell>(index); cell != mark && board.legend.role(cell) == Role::Floor)
            board.legend.setRole(cell, Role::Wall);
    }
    const auto solution = solve(board);
    std::int64_t passed = 0;
    if (solution && solution->found())
        solution->route.forEachCell([&](Position at) { passed += board.grid.at(at) == mark ? 1 : 0; });
    return passed > 0 && passed == countSymbols(board.grid)[mark];
}

/// The usual clues know an earlier route of stars only by its steps among squares.
Expected<InferredBoard, FormatIssue> meaningOfPlainLattice(const Cells& cells, ReadOptions options)
{
    auto inferred = interpret(cells, options);
    const std::optional<Cell> star = inferred ? inferred->board.legend.find("*") : std::nullopt;
    if (!star || inferred->board.legend.role(*star) != Role::Floor ||
        std::ranges::count(options.setup.symbols, "*", &SymbolSetup::text) > 0 || !isDrawnRoute(inferred->board, *star))
        return inferred;
    options.setup.symbol("*").role = Role::Route;
    return interpret(cells, options);
}

} // namespace

Expected<InferredBoard, FormatIssue> meaningOf(Cells cells, const ReadOptions& options)
{
    if (!cells.tiling.lattice())
        return interpret(std::move(cells), options);
    if (!cells.tiling.hasLatticePassages())
        return meaningOfPlainLattice(cells, options);

    ReadOptions fixed = options;
    fixed.setup = withSymbolsOfLattice(options.setup, cells.symbols);
    auto inferred = interpret(std::move(cells), fixed);
    if (!inferred)
        return inferred;
    Board& board = inferred->board;
    for (const auto& [text, role] : {std::pair(latticeWall, Role::Wall), {latticeFloor, Role::Floor}}) {
        if (const std::optional<Cell> cell = board.legend.add({std::string(text), role}))
            board.legend.prefer(*cell);
    }
    for (EndSet* set : {&board.ends.start, &board.ends.end}) {
        if (set->isGuessed())
            *set = {};
        for (const Position at : set->cells) {
            if (!board.tiling.isPlace(at))
                return FormatIssue{FormatIssue::Kind::OutsideGrid,
                                   0,
                                   {},
                                   {cellDetail(at), sizeDetail(board.tiling.lattice()->roomsSize())}};
        }
    }
    std::erase_if(inferred->warnings, [](const FormatIssue& issue) {
        return issue.kind != FormatIssue::Kind::NoSuchSymbol && issue.kind != FormatIssue::Kind::UnusedCost;
    });
    inferred->proposals = {{}};
    return inferred;
}

} // namespace gridwright
