#pragma once

#include "core/grid/geometry.h"

#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace gridwright {

class RoomPattern;

/// In the order of latticeKindTable(). Drafts and settings store these numbers, so add new values only at the end.
enum class LatticeKind : std::uint8_t { Square, Hex, Triangle, Round, Weave };

/// Which rows of hexagons or diamonds are shifted to the right by half a cell, or which columns are shifted down.
enum class Stagger : std::uint8_t { OddRows, EvenRows, OddColumns, EvenColumns };

/// All that is needed to make a Lattice.
struct LatticePlan {
    LatticeKind kind = LatticeKind::Square;
    /// The rooms on each floor. A round maze has a row for its middle room and one for each ring, and its width is not
    /// used.
    GridSize rooms;
    int floors = 1;
    /// If true, there is a passage cell on each side of a room, which is a wall or open. If false, each cell of a plain
    /// grid is a room, and the walls are whole cells.
    bool hasPassages = true;
    Stagger stagger = Stagger::OddRows; ///< A lattice with passages always has this one.
    bool hasDiamonds = false;           ///< The squares of a plain grid stand on a corner, in staggered lines.

    static LatticePlan ofRings(int rings) { return {.kind = LatticeKind::Round, .rooms = {1, rings + 1}}; }
    bool isStaggered() const { return kind == LatticeKind::Hex || hasDiamonds; }
    int rings() const { return rooms.height - 1; }
    bool operator==(const LatticePlan&) const = default;
};

/// What the user can ask of a kind of lattice.
struct LatticeKindInfo {
    LatticeKind kind;
    std::string_view name; ///< Options and files use it, so it must never change.
    std::unique_ptr<const RoomPattern> (*makePattern)(const LatticePlan&) = nullptr;
    bool takesFloors = false;
    bool takesShapes = false;
    bool isSizedByRings = false;
};

std::span<const LatticeKindInfo> latticeKindTable();
const LatticeKindInfo& infoOf(LatticeKind kind);
std::optional<LatticeKind> latticeKindNamed(std::string_view name);

} // namespace gridwright
