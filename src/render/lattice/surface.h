#pragma once

#include "render/scene/cell_layout.h"

#include <QRgb>

#include <span>

namespace gridwright {

/// What a lattice is painted on. All points are in the lattice's own coordinates, and widths in the surface's.
class Surface {
public:
    explicit Surface(CellLayout layout) : m_layout(std::move(layout)) {}
    virtual ~Surface() = default;

    /// The part of the lattice that can be seen.
    virtual Box visibleBox() const = 0;
    /// Whether shapes of a few pixels are worth drawing in a quicker and coarser way.
    virtual bool isMadeOfPixels() const = 0;

    /// Fills a closed outline. Until endFills(), the order in which the shapes appear is not fixed.
    virtual void fill(std::span<const Curve> outline, QRgb colour) = 0;
    virtual void fillBox(Box box, QRgb colour) = 0;
    virtual void endFills() {}

    /// The lines between these two calls become one shape with round ends, so their joins are clean.
    virtual void beginLines(double width, QRgb colour) = 0;
    virtual void addLine(const Curve& curve) = 0;
    virtual void endLines() = 0;

protected:
    const CellLayout& layout() const { return m_layout; }
    Curve onSurface(const Curve& curve) const
    {
        return curve.scaledBy(m_layout.roomPitch()).movedBy(pointOf(m_layout.origin()));
    }

private:
    CellLayout m_layout;
};

} // namespace gridwright
