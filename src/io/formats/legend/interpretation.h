#pragma once

#include "io/formats/legend/end_proposals.h"
#include "io/formats/legend/wall_proposals.h"

namespace gridwright {

/// The positions that the user gave for the start and the end.
struct GivenEnds {
    std::optional<Position> start;
    std::optional<Position> end;
};

/// One possible meaning of a grid's cells. It is built from a choice of walls, and then a choice of ends.
class Interpretation {
public:
    /// The draft must already have the roles that the setup gives. The cells, the setup and the sample must outlive
    /// this object.
    Interpretation(LegendDraft draft, const Cells& cells, const Setup& setup, const GridSample& sample,
                   WallChoice walls);

    /// Places the ends and settles the remaining symbols. Call it only once.
    void complete(EndChoice ends, const GivenEnds& given);

    const LegendDraft& draft() const { return m_draft; }
    const Board& board() const { return m_draft.board; }
    const WallChoice& walls() const { return m_walls; }
    const EndChoice& ends() const { return m_ends; }
    /// A negative number that was taken for a wall only because it cannot be a cost. For -1, that is the usual meaning.
    std::optional<Cell> negativeCost() const { return m_negativeCost; }
    /// The symbols that were taken for floor only because they have no known meaning.
    const std::vector<Cell>& unknownSymbols() const { return m_unknown; }

    Evidence evidence;

private:
    const std::string& text(Cell cell) const { return m_draft.tally(cell).text; }
    std::int64_t count(Cell cell) const { return m_draft.tally(cell).count; }
    bool hasRole(std::string_view symbol, Role role) const;
    std::optional<Cell> space() const;
    bool isGameLevel() const;

    void assignCosts();
    void placeEnds(const GivenEnds& given);
    bool hasOtherFloor(Cell dot) const;
    bool isEarlierRoute(Cell cell) const;
    void findRoute();
    bool preferCommonest(bool (*isWanted)(const SymbolSetup&));
    void chooseFloor();
    void weighRemainingSymbols();

    LegendDraft m_draft;
    const Cells* m_cells;
    const Setup* m_setup;
    const GridSample* m_sample;
    WallChoice m_walls;
    EndChoice m_ends;
    std::optional<Cell> m_negativeCost;
    std::vector<Cell> m_unknown;
};

} // namespace gridwright
