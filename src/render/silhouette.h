#pragma once

#include "core/generator/generate.h"
#include "core/generator/outline.h"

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
    static Silhouette ofMask(const CellMask& mask);

    /// Returns the shape as a mask, as large as fits into `size` without changing its proportions.
    CellMask maskWithin(GridSize size) const;
    /// It is set if hexagons and triangles can follow the shape exactly.
    std::optional<ExactOutline> exactOutline() const { return m_exactOutline; }

private:
    Silhouette(const QImage& grey, SeparatePieces pieces);

    QImage m_grey; ///< Cropped to its dark part, or null if it has none.
    SeparatePieces m_pieces;
    std::optional<ExactOutline> m_exactOutline;
};

/// Decodes a picture and rotates it as its EXIF data says. Returns a null image if the bytes are not a picture.
QImage uprightPictureOf(QByteArray bytes);

/// Describes a maze to generate, except for its size.
struct Recipe {
    GenerateOptions options;
    std::optional<Silhouette> shape;

    /// A lattice keeps its own size.
    GenerateOptions at(GridSize size) const;
};

} // namespace gridwright
