#include "modules/pictures/ros/map_writer.h"

#include "io/files/same_file.h"
#include "io/formats/picture/map_values.h"
#include "modules/pictures/decode/decoding.h"
#include "modules/pictures/ros/map_yaml.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>

namespace gridwright {

namespace {

const RobotMap* robotMapOf(const MapToWrite& map)
{
    const bool isMap = map.picture && map.picture->robotMap && !map.board.placement.isEmpty();
    return isMap ? &*map.picture->robotMap : nullptr;
}

/// The settings that the map was read with, or the usual ones, with the scale that the board has now.
Expected<MapSettings, FormatIssue> settingsToWrite(const MapToWrite& map)
{
    const RobotMap* const read = robotMapOf(map);
    auto settings = read ? mapSettingsOf(read->yaml.isEmpty() ? map.picture->file : read->yaml) : MapSettings();
    if (settings) {
        settings->scale = map.board.placement.scale();
        settings->hasOrigin =
            settings->scale && (!read || read->hasOrigin || read->placement.scale() != settings->scale);
    }
    return settings;
}

struct MapPixels {
    QImage image;
    bool isOriginal = false;   ///< They are the pixels of the image that was read.
    bool losesUnknown = false; ///< Unknown cells had to be written as occupied.
};

/// Gives each cell the pixel that it was read from, if that still has the right meaning.
Expected<MapPixels, FormatIssue> pixelsOfMap(const MapToWrite& map, const MapSettings& settings)
{
    const Board& board = map.board;
    const bool holdsGreysOnly = map.files == MapFiles::PgmAlone;
    QImage original;
    if (robotMapOf(map)) {
        const auto decoded = decodeUpright(map.picture->file);
        if (!decoded)
            return decoded.error();
        original = decoded->convertToFormat(QImage::Format_ARGB32);
        if (original.isNull())
            throw std::bad_alloc();
    }
    const auto opaque = [](int grey) { return qRgb(grey, grey, grey); };
    const QRgb wall = opaque(settings.greyOf(MapSpace::Occupied).value_or(occupiedGrey));
    QRgb unknown = holdsGreysOnly ? wall : qRgba(unknownGrey, unknownGrey, unknownGrey, 0);
    if (const std::optional<std::uint8_t> grey = settings.greyOf(MapSpace::Unknown))
        unknown = opaque(*grey);
    const std::array<QRgb, 3> pixelOfSpace{opaque(settings.greyOf(MapSpace::Free).value_or(freeGrey)), wall, unknown};
    const std::array<MapSpace, limits::symbols> spaces = spacesOfSymbols(board);
    const PixelMeanings meanings(settings);

    MapPixels pixels{QImage(board.grid.columns(), board.grid.rows(), QImage::Format_ARGB32)};
    if (pixels.image.isNull())
        throw std::bad_alloc();
    for (Position at; at.row < board.grid.rows(); ++at.row) {
        if (map.control.cancelled())
            return FormatIssue{FormatIssue::Kind::Cancelled};
        auto* const line = reinterpret_cast<QRgb*>(pixels.image.scanLine(at.row));
        for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
            const MapSpace space = spaces[board.grid.at(at)];
            QRgb pixel = pixelOfSpace[static_cast<std::size_t>(space)];
            const std::optional<Position> from = original.isNull() ? std::nullopt : board.placement.lines().pixelOf(at);
            if (from && original.valid(from->column, from->row)) {
                const QRgb read = original.pixel(from->column, from->row);
                const QRgb kept = holdsGreysOnly ? opaque(PixelMeanings::greyOf(read)) : read;
                if (meanings.spaceOf(kept) == space)
                    pixel = kept;
            }
            line[at.column] = pixel;
            pixels.losesUnknown = pixels.losesUnknown || (space == MapSpace::Unknown && pixel == wall);
        }
    }
    pixels.isOriginal = pixels.image == original;
    return pixels;
}

bool hasOnlyOpaqueGreys(const QImage& image)
{
    for (int row = 0; row < image.height(); ++row) {
        const auto* const line = reinterpret_cast<const QRgb*>(image.constScanLine(row));
        if (!std::all_of(line, line + image.width(), [](QRgb pixel) { return qIsGray(pixel) && qAlpha(pixel) == 255; }))
            return false;
    }
    return true;
}

/// Each comment ends in a line feed.
QByteArray pgmFileOf(const QImage& image, const QByteArray& comments)
{
    QByteArray pgm =
        "P5\n" + comments + QByteArray::number(image.width()) + ' ' + QByteArray::number(image.height()) + "\n255\n";
    pgm.reserve(pgm.size() + qsizetype{image.width()} * image.height());
    for (int row = 0; row < image.height(); ++row) {
        const auto* const line = reinterpret_cast<const QRgb*>(image.constScanLine(row));
        for (int column = 0; column < image.width(); ++column)
            pgm += static_cast<char>(qRed(line[column]));
    }
    return pgm;
}

QByteArray pngFileOf(const QImage& image)
{
    // ROS 1 counts an alpha channel into the grey, so a picture gets one only if it needs it.
    QImage written = hasOnlyOpaqueGreys(image) ? QImage::fromData(pgmFileOf(image, {})) : image;
    if (const QImage opaque = image.convertToFormat(QImage::Format_RGB32);
        written.hasAlphaChannel() && opaque.convertToFormat(QImage::Format_ARGB32) == image)
        written = opaque;
    QBuffer buffer;
    if (!written.save(&buffer, "png"))
        throw std::bad_alloc();
    return buffer.data();
}

struct MapImageFile {
    QByteArray bytes;
    QString extension;
};

/// An unchanged image keeps its bytes. A PGM stays a PGM if it can hold the pixels, and any other image becomes a PNG.
MapImageFile imageFileOf(const MapToWrite& map, const MapPixels& pixels, const MapScale& scale)
{
    const RobotMap* const read = robotMapOf(map);
    // The comments of our own PGM would go on giving the origin, whatever the YAML file says later.
    if (pixels.isOriginal && !map.picture->file.left(100).contains(ownMapComment)) {
        QBuffer buffer;
        buffer.setData(map.picture->file);
        const QString kind = QString::fromLatin1(QImageReader(&buffer).format());
        if (!kind.isEmpty())
            return {map.picture->file, kind == u"jpeg" ? QString(".jpg") : QString(u'.' + kind)};
    }
    if ((!read || isPgm(map.picture->file)) && hasOnlyOpaqueGreys(pixels.image))
        return {pgmFileOf(pixels.image, "# " + QByteArray::fromStdString(mapNumberText(scale.metres)) + " m/pix\n"),
                ".pgm"};
    return {pngFileOf(pixels.image), ".png"};
}

/// Returns the name of the image as a YAML file spells it, or an empty text if the file is no robot's map.
std::string imageNamedIn(const FilePath& yaml)
{
    const auto bytes = yaml.isFile() ? readFile(yaml, mostYamlBytes) : FileError{};
    const auto settings = bytes ? mapSettingsOf(*bytes) : FormatIssue{FormatIssue::Kind::BadYaml};
    return settings ? settings->image : std::string();
}

/// Whether the image lies in the folder of the YAML file or below it, and no other map there or beside the image names
/// it.
bool belongsOnlyTo(const FilePath& image, const FilePath& yaml)
{
    if (!image.isFile() || !image.resolved().bytes().startsWith(yaml.folder().resolved().bytes() + '/'))
        return false;
    return std::ranges::none_of(yaml.folder().entries() + image.folder().entries(), [&](const FilePath& other) {
        return hasYamlName(other) && !isSameFile(other, yaml) &&
               isSameFile(image, other.folder() / FilePath(imageNamedIn(other).c_str()));
    });
}

struct NamedImage {
    CompanionFile file;
    std::string name;       ///< For the YAML file.
    bool isExpected = true; ///< It has the name that it had, or else the name of the YAML file.
};

/// Only the image of the map that is being replaced may be written over, and not even that if anything else needs it.
NamedImage placeImage(const MapToWrite& map, const MapImageFile& image)
{
    const SavePlace& place = map.place;
    const std::string oldName = imageNamedIn(place.path);
    FilePath replaceable = place.path.folder() / FilePath(oldName.c_str());
    if (place.ownImage) {
        const auto present = replaceable.isFile() ? readFile(replaceable, limits::gridFileBytes) : FileError{};
        const bool isKnown = present && imageChecksumOf(*present) == *place.ownImage;
        const bool mayChange =
            isKnown && replaceable.extension() == image.extension && belongsOnlyTo(replaceable, place.path);
        if (mayChange || (present && *present == image.bytes))
            return {CompanionFile::at(replaceable, image.bytes), oldName};
    }
    const bool isOriginal =
        isSameFile(place.sourcePath, replaceable) || (map.picture && isSameFile(map.picture->namedFile, replaceable));
    if (place.ownImage || isOriginal || !belongsOnlyTo(replaceable, place.path))
        replaceable = {};
    CompanionFile file = CompanionFile::beside(place.path, image.extension, image.bytes, replaceable);
    std::string name = file.path.name().bytes().toStdString();
    const bool isExpected = !place.ownImage && file.path == place.path.withEnding(image.extension);
    return {std::move(file), std::move(name), isExpected};
}

} // namespace

Expected<SavedGrid, FormatIssue> writeRosMap(const MapToWrite& map)
{
    using Kind = FormatIssue::Kind;
    const auto settings = settingsToWrite(map);
    if (!settings)
        return settings.error();
    const auto pixels = pixelsOfMap(map, *settings);
    if (!pixels)
        return pixels.error();
    SavedGrid saved;
    const RobotMap* const read = robotMapOf(map);
    if (map.files == MapFiles::PgmAlone) {
        const bool hasSettings = read || settings->scale;
        saved.bytes =
            pgmFileOf(pixels->image, hasSettings ? pgmCommentsOf(*settings) : QByteArray(ownMapComment) + '\n');
        if (pixels->losesUnknown)
            saved.warnings.push_back({Kind::LostUnknown});
        return saved;
    }

    const MapScale scale = settings->scale.value_or(MapScale{usualMapMetres});
    NamedImage image = placeImage(map, imageFileOf(map, *pixels, scale));
    MapSettings written = *settings;
    written.image = image.name;
    written.scale = scale;
    const auto yaml = mapYamlWith(read ? read->yaml : QByteArray(), written);
    if (!yaml)
        return yaml.error();
    saved.bytes = yaml->bytes;
    if (yaml->losesComments)
        saved.warnings.push_back({Kind::LostComments});
    // A crop or a turn changes an origin that nobody gave, but does not make it known.
    const bool isOriginAssumed = read && !read->hasOrigin && !read->placement.hasSameLines(map.board.placement);
    if (!settings->hasOrigin || isOriginAssumed)
        saved.warnings.push_back({.kind = Kind::AssumedScale,
                                  .details = {toQString(mapNumberText(scale.metres)), toQString(originText(scale))}});
    const double yawAsRead = read ? read->placement.scale().value_or(MapScale()).yaw : 0;
    if (yawAsRead == 0 && mapNumberText(scale.yaw) != "0")
        saved.warnings.push_back({Kind::MapHasYaw});
    if (!image.isExpected)
        saved.warnings.push_back({.kind = Kind::CompanionRenamed, .details = {image.file.path.name().text()}});
    saved.companions.push_back(std::move(image.file));
    return saved;
}

} // namespace gridwright
