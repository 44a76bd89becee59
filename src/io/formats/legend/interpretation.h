#pragma once

#include "io/formats/legend/end_proposals.h"
#include "io/formats/legend/wall_proposals.h"

namespace gridwright {

/// Where the user put the start and the end by position.
struct GivenEnds {
    std::optional<Position> start;
    std::optional<Position> end;
};

/// One meaning of a grid's cells, built up from a choice of walls and one of ends.
class Interpretation {
public:
    /// What the setup says is in the draft already. The cells, the setup and the sample must outlive this.
    Interpretation(LegendDraft draft, const Cells& cells, const Setup& setup, const GridSample& sample,
                   WallChoice walls);

    /// Settles all that is left. Call it once.
    void complete(EndChoice ends, const GivenEnds& given);

    const LegendDraft& draft() const { return m_draft; }
    const Board& board() const { return m_draft.board; }
    const WallChoice& walls() const { return m_walls; }
    const EndChoice& ends() const { return m_ends; }
    /// A number that was taken for a wall, because it can be no cost.
    std::optional<Cell> negativeCost() const { return m_negativeCost; }
    /// The symbols that were taken for floor only because nothing speaks against it.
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
