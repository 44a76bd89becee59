#pragma once

#include "render/scene/scene.h"

#include <QString>

namespace gridwright {

/// What a result says of one cell.
struct CellResult {
    unsigned meanings = 0; ///< A bit for each Meaning.
    bool isOnFrontier = false;

    bool operator==(const CellResult&) const = default;
};

/// What is drawn on a cell that is large enough to read, above its colour.
struct CellFace {
    enum class Look { ByRole, Pellet, Water };

    Role role = Role::Floor;
    QString label;   ///< Empty where the colour says it all.
    QRgb accent = 0; ///< Of a key, a door, an item, a portal or an arrow.
    Direction exit = Direction::Up;
    bool isDark = false; ///< Whether its symbol's colour needs a light label.
    Look look = Look::ByRole;

    bool isBlank() const { return label.isEmpty() && role != Role::Route && look == Look::ByRole; }
};

/// The faces of a scene's cells.
class CellFaces {
public:
    explicit CellFaces(const Scene& scene);

    CellFace faceAt(Position at) const;

    CellResult resultAt(Position at) const;

private:
    const Scene& m_scene;
    std::vector<CellFace> m_symbols;
};

/// A dot that is there to be collected.
bool isPelletSymbol(const Symbol& symbol);

/// The colour that stands for a symbol: the user's, or else one that suits its role and cost. A door has its key's.
QRgb colourOfSymbol(const Legend& legend, Cell cell, const Theme& theme);

} // namespace gridwright
