#pragma once

#include "render/scene/scene.h"

namespace gridwright {

/// Computes the colour of each cell of a scene: the colour of its symbol, with the trace and the tints on top.
class CellColours {
public:
    explicit CellColours(const Scene& scene);

    QRgb at(Position cell) const;
    /// Sets `colours` to those of the row's cells in `columns`.
    void fill(int row, std::span<const int> columns, std::span<QRgb> colours) const;
    /// Blends the trace and the tints into colours that are already set.
    void overlay(int row, std::span<const int> columns, std::span<QRgb> colours) const;

private:
    void overlayTrace(int row, std::span<const int> columns, std::span<QRgb> colours) const;
    void overlayCarving(int row, std::span<const int> columns, std::span<QRgb> colours) const;

    const Scene& m_scene;
    std::array<QRgb, 256> m_symbols{};
    std::array<bool, 256> m_isWall;
    std::array<QRgb, 256> m_heat{};
    std::optional<Cell> m_anyCost;
    QRgb m_highestCostColour = 0;
};

/// The colour of a cell under a tint.
QRgb tinted(QRgb background, Meaning tint);

/// Returns the colour of a pixel on a grid line. The line does not show on plain walls, so that they look like one
/// solid shape.
QRgb underGridLine(QRgb colour, const Theme& theme);

} // namespace gridwright
