#pragma once

#include "core/generator/generate.h"
#include "core/generator/outline.h"
#include "core/generator/outline_filling.h"

#include <QImage>

namespace gridwright {

/// A shape to make a maze in, at any size.
class Silhouette {
public:
    /// `name` must be one of builtInShapes.
    static Silhouette builtIn(const QString& name);
    /// The shape of a text, whose letters are joined by corridors. It needs a QGuiApplication, for its fonts.
    static Silhouette ofText(const QString& text);
    /// The dark part of a picture or, if it has none, the part that is not transparent.
    static Silhouette ofPicture(const QImage& picture);
    /// The whole figure, if the picture is only a drawing of its outline.
    static std::optional<Silhouette> ofOutline(const QImage& picture, Filling filling = Filling::IfOutline);
    static Silhouette ofMask(const CellMask& mask);

    /// Returns the shape as a mask, as large as fits into `size` without changing its proportions.
    CellMask maskWithin(GridSize size) const;
    /// The fewest rooms across and down, on each floor, at which the shape can be recognised or the text can be read.
    GridSize leastRooms(LatticeKind kind) const;
    /// It is set if hexagons and triangles can follow the shape exactly.
    std::optional<ExactOutline> exactOutline() const { return m_exactOutline; }

private:
    /// `roomsPerStroke` says how many rooms must fit across a part of average thickness.
    Silhouette(const QImage& grey, SeparatePieces pieces, double roomsPerStroke);

    QImage m_grey; ///< Cropped to its dark part, or null if it has none.
    SeparatePieces m_pieces;
    std::optional<ExactOutline> m_exactOutline;
    double m_pixelsPerRoom = 1; ///< In the coarsest maze that is legible.
};

/// Decodes a picture and rotates it as its EXIF data says. Returns a null image if the bytes are not a picture.
QImage uprightPictureOf(QByteArray bytes);

/// Describes a maze to generate, except for its size.
struct Recipe {
    GenerateOptions options;
    std::optional<Silhouette> shape;

    /// Among squares, the drawing gives the maze's cells unless `isScaled`. On a lattice it is always scaled.
    static Recipe ofDrawing(const GenerateOptions& options, const CellMask& drawing, bool isScaled);

    /// A lattice keeps its own size.
    GenerateOptions at(GridSize size) const;

    /// Whether the shape can be recognised in the maze of at(size). A maze without a shape always can.
    bool isLegibleAt(GridSize size) const;
    /// Like at(), but the size, or the rooms of a lattice, are raised as far as the shape needs to be legible.
    GenerateOptions legibleFrom(GridSize size) const;
};

} // namespace gridwright
