#pragma once

#include "render/vector/curve_paths.h"

#include <QPen>

#include <span>

class QPainter;

namespace gridwright {

/// The parts of a drawing, from the bottom to the top.
enum class DrawingGroup { Floor, Walls, Symbols, Route, Ends, Stairs };

/// A QPainter, and two things that it lacks: named groups and true arcs. This class draws for devices that have
/// neither, such as a PDF or a printer.
class VectorCanvas {
public:
    explicit VectorCanvas(QPainter& painter) : m_painter(painter) {}
    virtual ~VectorCanvas() = default;

    QPainter& painter() const { return m_painter; }

    /// All that is drawn until the next call belongs to this group.
    virtual void beginGroup(DrawingGroup /*group*/) {}
    /// Draws the paths as one shape. An anticlockwise path within a clockwise one is a hole.
    virtual void drawShape(std::span<const CurvePath> paths, const QPen& pen, const QBrush& brush);
    /// Draws the paths as shapes of a moderate size, because many programs are slow with a huge one, or refuse it.
    void drawLines(std::span<const CurvePath> paths, const QPen& pen);

private:
    QPainter& m_painter;
};

} // namespace gridwright
