#pragma once

#include <QList>
#include <QPoint>

#include <array>
#include <optional>

namespace gridwright {

/// Four corners, clockwise from the top left.
using Quad = std::array<QPoint, 4>;

/// Parses pixels from a text such as "12,40 300,38", in which brackets are ignored. The list is empty unless the text
/// is pairs of whole numbers.
QList<QPoint> pixelsOf(const QString& text);
std::optional<Quad> quadOf(const QString& text);

/// The user's settings for a picture, in pixels of the upright original. The reader finds whatever is not set.
struct PictureSetup {
    /// The grey, 1 to 254, that divides walls from floor after the lighting is evened out.
    std::optional<int> threshold;
    std::optional<bool> hasLightWalls;
    std::optional<Quad> corners;
    std::optional<QPoint> start;
    std::optional<QPoint> end;
    /// Dark pixels are walls, and no maze is searched for. Stored drafts of version 1 depend on this reading.
    bool isPlain = false;

    bool operator==(const PictureSetup&) const = default;
};

} // namespace gridwright
