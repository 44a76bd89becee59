#pragma once

#include "render/scene.h"

#include <QHash>
#include <QImage>

#include <functional>

namespace gridwright {

/// Small pictures of characters and signs at the current zoom, each drawn once.
class StampCache {
public:
    using Draw = std::function<void(QPainter&, const QRectF&)>;

    QImage stamp(const QString& name, QRgb colour, int side, const Draw& draw);

private:
    QHash<std::pair<QString, QRgb>, QImage> m_stamps;
    int m_side = 0;
};

/// The sign that tells a tint from the others without its colour.
void drawTintSign(QPainter& painter, const QRectF& cell, Tint tint, const Theme& theme);

/// A symbol's text, fitted to a cell. Draws nothing in a program that has no fonts.
void drawSymbolText(QPainter& painter, const QRectF& cell, const QString& text, QRgb colour);

/// Puts on each visible cell its character and its signs, as the look has it. Without a cache they are drawn as shapes.
void stampCells(QPainter& painter, const Scene& scene, Area visible, StampCache* cache);

} // namespace gridwright
