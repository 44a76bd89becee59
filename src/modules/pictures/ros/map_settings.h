#pragma once

#include "io/formats/codecs/ros.h"

#include <QRgb>

#include <optional>
#include <string>

namespace gridwright {

/// The values of a map's YAML file. The defaults are those that map_saver writes.
struct MapSettings {
    enum class Mode { Trinary, Scale, Raw };

    std::string image;
    std::optional<MapScale> scale;
    bool hasOrigin = false;
    bool negate = false;
    double occupied = 0.65;
    double free = 0.196;
    Mode mode = Mode::Trinary;

    std::string modeName() const;
    /// What an opaque pixel of that grey means to nav2's map_server.
    MapSpace spaceOfGrey(int grey) const;
    /// Whether the grey is the one for unexplored space, and yet is at or below the threshold for free space.
    bool takesUnexploredAsFree(int grey) const;
    /// Returns the grey to write for a cell that was edited, or nothing if no grey has that meaning.
    std::optional<std::uint8_t> greyOf(MapSpace space) const;
};

/// Says what the pixels of a map's image mean.
class PixelMeanings {
public:
    explicit PixelMeanings(const MapSettings& settings);

    /// The brightness of a colour, as map_server's image library gives it: rounded to 16 bits, and then cut to 8.
    static int greyOf(QRgb pixel)
    {
        constexpr int to16Bits = 257;
        const int thousandths = 299 * qRed(pixel) + 587 * qGreen(pixel) + 114 * qBlue(pixel);
        return (thousandths * to16Bits + 500) / 1000 / to16Bits;
    }
    MapSpace spaceOf(QRgb pixel) const
    {
        return m_readsAlpha && qAlpha(pixel) < 255 ? MapSpace::Unknown : m_spaceOfGrey[greyOf(pixel)];
    }

private:
    std::array<MapSpace, 256> m_spaceOfGrey{};
    bool m_readsAlpha;
};

/// Reads the settings from a YAML file, or from the comments of a PGM.
Expected<MapSettings, FormatIssue> mapSettingsOf(const QByteArray& file);

/// Returns a number as it is written into a map's settings, without the noise of floating point.
std::string mapNumberText(double number);
/// Returns a YAML list of x, y and the yaw.
std::string originText(const MapScale& scale);
/// Returns the comments with which a PGM opens by itself under these settings.
QByteArray pgmCommentsOf(const MapSettings& settings);

} // namespace gridwright
