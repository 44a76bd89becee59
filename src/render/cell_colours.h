#pragma once

#include "render/scene.h"

namespace gridwright {

/// The colour of each cell of a scene: its symbol's, under the trace and the tints.
class CellColours {
public:
    explicit CellColours(const Scene& scene);

    QRgb ofSymbol(Cell cell) const { return m_symbols[cell]; }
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
};

/// The colour of a cell under a tint.
QRgb tinted(QRgb ground, Tint tint);

} // namespace gridwright
