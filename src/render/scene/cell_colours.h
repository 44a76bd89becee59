#pragma once

#include "render/scene/scene.h"

namespace gridwright {

/// The colour of each cell of a scene: its symbol's, under the trace and the tints.
class CellColours {
public:
    explicit CellColours(const Scene& scene);

    QRgb at(Position cell) const;
    /// Sets `colours` to those of the row's cells in `columns`.
    void fill(int row, std::span<const int> columns, std::span<QRgb> colours) const;
    /// Lays the trace and the tints over colours that are already there.
    void overlay(int row, std::span<const int> columns, std::span<QRgb> colours) const;

private:
    void overlayTrace(int row, std::span<const int> columns, std::span<QRgb> colours) const;

    const Scene& m_scene;
    std::array<QRgb, 256> m_symbols{};
    std::array<bool, 256> m_isWall;
    std::array<QRgb, 256> m_heat{};
    std::optional<Cell> m_anyCost;
    QRgb m_highestCostColour = 0;
};

/// The colour of a cell under a tint.
QRgb tinted(QRgb background, Meaning tint);

/// A line shows on light cells and hardly on walls, which stay one solid shape.
QRgb underGridLine(QRgb colour, const Theme& theme);

} // namespace gridwright
