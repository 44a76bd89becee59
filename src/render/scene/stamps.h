#pragma once

#include "render/scene/cell_face.h"

#include <QHash>
#include <QImage>

#include <functional>

namespace gridwright {

/// Caches stamps: small images of characters and signs at the current zoom.
class StampCache {
public:
    using Draw = std::function<void(QPainter&, const QRectF&)>;

    /// Returns the stamp, and calls `draw` only if it is new. `kind` and `colour` distinguish stamps with the same
    /// name.
    const QImage& stamp(const QString& name, unsigned kind, QRgb colour, int side, const Draw& draw);

private:
    QHash<std::pair<QString, quint64>, QImage> m_stamps;
    int m_side = 0;
};

/// Draws the sign that identifies a tint without relying on its colour.
void drawTintSign(QPainter& painter, const QRectF& cell, Meaning tint, const Theme& theme);

/// Draws faces and signs on cells. Without a cache, it draws them as vector shapes. Labels need a QGuiApplication, for
/// its fonts.
class Stamper {
public:
    Stamper(QPainter& painter, const Scene& scene, StampCache* cache)
        : m_painter(painter), m_scene(scene), m_cache(cache)
    {
    }

    enum class Layer { OverCell, OverRoute };

    /// Over a route, a label gets a background of its own, so that the line does not hide it.
    void stampFace(Position at, const CellFace& face, Layer layer = Layer::OverCell) const;
    void stampSigns(Position at, const CellFace& face, const CellResult& result) const;

private:
    void put(Position at, const QString& name, unsigned kind, QRgb colour, const StampCache::Draw& draw) const;

    QPainter& m_painter;
    const Scene& m_scene;
    StampCache* m_cache;
};

} // namespace gridwright
