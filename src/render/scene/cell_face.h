#pragma once

#include "render/scene/scene.h"

#include <QString>

namespace gridwright {

/// What a job's result says about one cell.
struct CellResult {
    unsigned meanings = 0; ///< A bit for each Meaning.
    bool isOnFrontier = false;

    bool operator==(const CellResult&) const = default;
};

/// Describes the label or sign that is drawn over a cell's colour when the cell is large enough.
struct CellFace {
    enum class Look { ByRole, Pellet, Water };

    Role role = Role::Floor;
    QString label;   ///< Empty if the colour alone identifies the cell.
    QRgb accent = 0; ///< The colour of a key, a door, an item, a portal or an arrow.
    Direction exit = Direction::Up;
    bool isDark = false; ///< Whether its symbol's colour needs a light label.
    Look look = Look::ByRole;

    bool isBlank() const { return label.isEmpty() && role != Role::Route && look == Look::ByRole; }
};

/// Provides the CellFace of each cell of a scene.
class CellFaces {
public:
    explicit CellFaces(const Scene& scene);

    CellFace faceAt(Position at) const;

    CellResult resultAt(Position at) const;

private:
    const Scene& m_scene;
    std::vector<CellFace> m_symbols;
};

/// Whether the floor is a scale of numbers or letters, as in a map of heights. None of them is the plain floor then.
bool floorIsAScale(const Legend& legend);

/// Whether the symbol is a dot to be collected.
bool isPelletSymbol(const Symbol& symbol);

/// Returns a symbol's colour: the one that the user chose, or otherwise one that suits its role and cost. A door has
/// the colour of its key.
QRgb colourOfSymbol(const Legend& legend, Cell cell, const Theme& theme);

} // namespace gridwright
