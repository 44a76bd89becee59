#pragma once

#include <QList>
#include <QPoint>

#include <array>
#include <optional>

namespace gridwright {

/// Clockwise from the top left.
using Quad = std::array<QPoint, 4>;

/// The pixels of a text such as "12,40 300,38", with any brackets. Empty unless it is pairs of whole numbers.
QList<QPoint> pixelsOf(const QString& text);
std::optional<Quad> quadOf(const QString& text);

/// What the user has said of a picture, in pixels of the upright original. What it leaves open is found.
struct PictureSetup {
    std::optional<int> threshold; ///< The grey, 1 to 254, that parts wall from floor once the light is even.
    std::optional<bool> hasLightWalls;
    std::optional<Quad> corners;
    std::optional<QPoint> start;
    std::optional<QPoint> end;
    /// Dark pixels are walls, and nothing is searched for. Drafts of version 1 build on that reading.
    bool isPlain = false;

    bool operator==(const PictureSetup&) const = default;
};

} // namespace gridwright
