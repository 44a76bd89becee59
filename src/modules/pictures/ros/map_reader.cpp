#include "modules/pictures/ros/map_reader.h"

#include "io/files/file_io.h"
#include "modules/pictures/decode/decoding.h"
#include "modules/pictures/ros/map_settings.h"
#include "modules/pictures/walls/plan_cells.h"

namespace gridwright {

namespace {

/// Unknown space takes the place of the outside. This also sets RobotMap::unexplored.
std::optional<Plan> planOfMap(const QImage& image, const MapSettings& settings, const Input& input, RobotMap& robotMap)
{
    constexpr int stripLines = 64;
    Plan plan{.walls = cv::Mat(image.height(), image.width(), CV_8U),
              .map = CellMap::even(image.size(), {}, 1),
              .outside = cv::Mat(image.height(), image.width(), CV_8U)};
    const PixelMeanings meanings(settings);
    std::array<bool, 256> isUnexplored{};
    for (int grey = 0; grey < std::ssize(isUnexplored); ++grey)
        isUnexplored[grey] = settings.takesUnexploredAsFree(grey);
    robotMap.unexplored = CellMask({image.width(), image.height()});
    QImage strip;
    for (int row = 0; row < image.height(); ++row) {
        if (!input.proceed(row, image.height()))
            return std::nullopt;
        if (row % stripLines == 0)
            strip = image.copy(0, row, image.width(), stripLines).convertToFormat(QImage::Format_ARGB32);
        if (strip.isNull())
            throw std::bad_alloc();
        const auto* const pixels = reinterpret_cast<const QRgb*>(strip.constScanLine(row % stripLines));
        for (int column = 0; column < image.width(); ++column) {
            const MapSpace space = meanings.spaceOf(pixels[column]);
            plan.walls.at<uchar>(row, column) = space == MapSpace::Occupied ? 255 : 0;
            plan.outside.at<uchar>(row, column) = space == MapSpace::Unknown ? 255 : 0;
            if (space == MapSpace::Free && isUnexplored[PixelMeanings::greyOf(pixels[column])])
                robotMap.unexplored.insert({row, column});
        }
    }
    return plan;
}

Expected<QByteArray, FormatIssue> imageOfMap(const FilePath& path, const Input& input)
{
    if (!input.mapImage.isEmpty())
        return input.mapImage;
    // Only a regular file: a device or a pipe could be read for ever.
    const auto bytes = path.isFile() ? readFile(path, limits::gridFileBytes, input.control) : FileError{};
    if (bytes)
        return *bytes;
    if (input.control.cancelled())
        return FormatIssue{FormatIssue::Kind::Cancelled};
    return FormatIssue{FormatIssue::Kind::NoMapImage, 0, {}, {path.text()}};
}

} // namespace

CellsOrIssue readRosMap(const Input& input)
{
    const auto settings = mapSettingsOf(input.bytes);
    if (!settings)
        return settings.error();
    Picture picture{input.mapImage.isEmpty() ? input.bytes : input.mapImage};
    RobotMap& robotMap = picture.robotMap.emplace();
    if (isPgm(input.bytes)) {
        robotMap.isOwnPgm = input.bytes.left(100).contains(ownMapComment);
    } else {
        const FilePath path = input.folder / FilePath(settings->image.c_str());
        const auto bytes = imageOfMap(path, input);
        if (!bytes)
            return bytes.error();
        robotMap.yaml = input.bytes;
        picture.file = *bytes;
        picture.namedFile = path.resolved();
    }
    const auto image = decodeUpright(picture.file);
    if (!image)
        return image.error();
    const std::optional<Plan> plan = planOfMap(*image, *settings, input, robotMap);
    if (!plan)
        return FormatIssue{FormatIssue::Kind::Cancelled};
    picture.size = image->size();
    robotMap.placement = {settings->scale, ImageLines::unmoved({image->width(), image->height()})};
    robotMap.hasOrigin = settings->hasOrigin;
    Cells cells = cellsOf(*plan, picture, unknownSymbol, unknownColour);
    cells.ends.emplace();
    cells.picture = std::make_shared<const Picture>(std::move(picture));
    return cells;
}

} // namespace gridwright
