#pragma once

#include "core/generator/generate.h"
#include "core/generator/outline.h"

#include <QImage>

namespace gridwright {

/// A shape to make a maze in, at any size.
class Silhouette {
public:
    /// One of builtInShapes.
    static Silhouette builtIn(const QString& name);
    /// Its letters are joined by corridors. It needs a QGuiApplication, for its fonts.
    static Silhouette ofText(const QString& text);
    /// The dark part; where there is none, all that is not transparent.
    static Silhouette ofPicture(const QImage& picture);
    static Silhouette ofMask(const CellMask& mask);

    /// As large as fits into `size` in its own proportions.
    CellMask maskWithin(GridSize size) const;

private:
    Silhouette(const QImage& grey, SeparatePieces pieces);

    QImage m_grey; ///< Cut to its dark part, and null without one.
    SeparatePieces m_pieces;
};

/// Null unless the bytes are a picture's.
QImage uprightPictureOf(QByteArray bytes);

/// What to generate, where the size is still open.
struct Recipe {
    GenerateOptions options;
    std::optional<Silhouette> shape;

    GenerateOptions at(GridSize size) const;
};

} // namespace gridwright
