#include "modules/pictures/ros_map.h"

#include "core/grid/grid_limits.h"
#include "io/files/file_io.h"
#include "io/formats/codecs/ros.h"
#include "modules/pictures/find/decoding.h"
#include "modules/pictures/walls/plan_cells.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace gridwright {

namespace {

struct MapSettings {
    std::string image;
    std::optional<MapScale> scale;
    bool negate = false;
    double occupied = 0.65;
    double free = 0.196;
    std::string mode = "trinary";
};

Expected<MapSettings, FormatIssue> settingsOf(std::string_view text)
{
    MapSettings settings;
    const char* key = "image";
    int line = 0;
    try {
        // yaml-cpp does not take a carriage return alone for the end of a line.
        std::string lines;
        for (LineReader reader(text); !reader.atEnd();)
            lines.append(reader.next()) += '\n';
        const YAML::Node map = YAML::Load(lines);
        const auto take = [&]<typename Value>(const char* name, Value& value, bool isNeeded, auto isFit) {
            key = name;
            const YAML::Node node = map[name];
            line = node ? node.Mark().line + 1 : 0;
            if (node)
                value = node.template as<Value>();
            return node ? isFit(value) : !isNeeded;
        };
        const auto isShare = [](double share) { return share >= 0 && share <= 1; };
        const auto isAmong = [](const QStringList& words) {
            return [words](const std::string& word) { return words.contains(toQString(word), Qt::CaseInsensitive); };
        };
        double metres = 0;
        std::vector<double> origin{0, 0, 0};
        std::string negate = "0";
        if (take("image", settings.image, true, [](const std::string& name) { return !name.empty(); }) &&
            take("resolution", metres, true, [](double side) { return side > 0 && std::isfinite(side); }) &&
            take("origin", origin, false, [](const std::vector<double>& pose) { return pose.size() == 3; }) &&
            take("negate", negate, false, isAmong({"0", "1", "false", "true"})) &&
            take("occupied_thresh", settings.occupied, false, isShare) &&
            take("free_thresh", settings.free, false, isShare) &&
            take("mode", settings.mode, false, isAmong({"trinary", "scale", "raw"}))) {
            settings.scale = {metres, {origin[0], origin[1]}, origin[2]};
            settings.negate = isAmong({"1", "true"})(negate);
            settings.mode = toQString(settings.mode).toLower().toStdString();
            return settings;
        }
    } catch (const YAML::ParserException& failure) {
        return FormatIssue{FormatIssue::Kind::BadYaml, failure.mark.line + 1};
    } catch (const YAML::Exception&) {
        // The value has another type, which `key` and `line` point at.
    }
    return FormatIssue{FormatIssue::Kind::BadMapValue, line, {}, {key}};
}

/// map_saver writes the resolution into the PGM's comment.
MapSettings settingsOfPgm(const QByteArray& pgm)
{
    static const QRegularExpression comment(QStringLiteral(R"(#[^\n]* (\d+\.?\d*(e-\d+)?) m/pix)"));
    const double metres = comment.match(QString::fromLatin1(pgm.left(200))).captured(1).toDouble();
    return {.scale = metres > 0 ? std::optional(MapScale{metres}) : std::nullopt};
}

/// Unknown space takes the place of the outside.
std::optional<Plan> planOfMap(const QImage& image, const MapSettings& settings, const Input& input)
{
    constexpr int stripLines = 64;
    Plan plan{.walls = cv::Mat(image.height(), image.width(), CV_8U),
              .map = CellMap::even(image.size(), {}, 1),
              .outside = cv::Mat(image.height(), image.width(), CV_8U)};
    const bool isRaw = settings.mode == "raw";
    const bool isScale = settings.mode == "scale";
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
            const QRgb pixel = pixels[column];
            const double tone = (qRed(pixel) + qGreen(pixel) + qBlue(pixel)) / 3.0;
            const double occupancy = isRaw ? tone / 100 : settings.negate ? tone / 255 : (255 - tone) / 255;
            const bool hasValue = occupancy <= 1 && !(isScale && qAlpha(pixel) < 255);
            const bool isWall = hasValue && occupancy > settings.occupied;
            plan.walls.at<uchar>(row, column) = isWall ? 255 : 0;
            plan.outside.at<uchar>(row, column) = isWall || (hasValue && occupancy < settings.free) ? 0 : 255;
        }
    }
    return plan;
}

} // namespace

CellsOrIssue readRosMap(const Input& input)
{
    constexpr qsizetype mostYamlBytes = 1 << 16;
    Picture picture{input.bytes};
    MapSettings settings;
    if (isPgm(input.bytes)) {
        settings = settingsOfPgm(input.bytes);
        picture.isOwnMap = input.bytes.left(100).contains(ownMapComment);
    } else {
        const auto file = TextFile::decode(input.bytes);
        const auto stated = !file ? file.error()
                            : input.bytes.size() > mostYamlBytes
                                ? Expected<MapSettings, FormatIssue>(FormatIssue{FormatIssue::Kind::BadYaml})
                                : settingsOf(file->text());
        if (!stated)
            return stated.error();
        settings = *stated;
        // Only a regular file: a device or a pipe could be read for ever.
        const FilePath path = input.folder / FilePath(settings.image.c_str());
        const auto bytes = path.isFile() ? readFile(path, limits::gridFileBytes, input.control) : FileError{};
        if (!bytes)
            return FormatIssue{input.control.cancelled() ? FormatIssue::Kind::Cancelled : FormatIssue::Kind::NoMapImage,
                               0,
                               {},
                               {path.text()}};
        picture.file = *bytes;
        picture.namedFile = path.resolved();
    }
    const auto image = decodeUpright(picture.file);
    if (!image)
        return image.error();
    const std::optional<Plan> plan = planOfMap(*image, settings, input);
    if (!plan)
        return FormatIssue{FormatIssue::Kind::Cancelled};
    picture.size = image->size();
    picture.scale = settings.scale;
    Cells cells = cellsOf(*plan, picture, unknownSymbol, 0xa9b1bd);
    cells.ends.emplace();
    cells.picture = std::make_shared<const Picture>(std::move(picture));
    return cells;
}

} // namespace gridwright
