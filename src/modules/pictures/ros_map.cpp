#include "modules/pictures/ros_map.h"

#include "core/grid/grid_limits.h"
#include "io/files/file_io.h"
#include "io/formats/codecs/ros.h"
#include "modules/pictures/decode/decoding.h"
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

/// Where the settings of a map are written. Only the YAML file must name an image and a resolution.
enum class SettingsPlace { YamlFile, PgmComment };

/// `origin` has the texts of x, y and the yaw. map_saver writes "nan" or "-nan" for a yaw that was never set.
std::optional<MapScale> scaleAt(double metres, const std::vector<std::string>& origin)
{
    std::array<double, 3> pose{};
    if (origin.size() != pose.size())
        return std::nullopt;
    const std::size_t given = toQString(origin.back()).endsWith(u"nan", Qt::CaseInsensitive) ? 2 : 3;
    for (std::size_t index = 0; index < given; ++index) {
        bool isNumber = false;
        pose[index] = toQString(origin[index]).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(pose[index]))
            return std::nullopt;
    }
    return MapScale{metres, {pose[0], pose[1]}, pose[2]};
}

Expected<MapSettings, FormatIssue> settingsOf(std::string_view text, SettingsPlace place)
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
        const QStringList wordsForYes{"1", "true", "yes", "on"};
        const QStringList wordsForNo{"0", "false", "no", "off"};
        double metres = 0;
        std::vector<std::string> origin{"0", "0", "0"};
        std::string negate = "0";
        const bool isFile = place == SettingsPlace::YamlFile;
        if (take("image", settings.image, isFile, [](const std::string& name) { return !name.empty(); }) &&
            take("resolution", metres, isFile, [](double side) { return side > 0 && std::isfinite(side); }) &&
            take("origin", origin, false,
                 [](const std::vector<std::string>& pose) { return scaleAt(1, pose).has_value(); }) &&
            take("negate", negate, false, isAmong(wordsForYes + wordsForNo)) &&
            take("occupied_thresh", settings.occupied, false, isShare) &&
            take("free_thresh", settings.free, false, isShare) &&
            take("mode", settings.mode, false, isAmong({"trinary", "scale", "raw"}))) {
            if (metres > 0)
                settings.scale = scaleAt(metres, origin);
            settings.negate = isAmong(wordsForYes)(negate);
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

QByteArray lineOfSettings(const MapSettings& settings)
{
    const auto text = [](double number) { return QByteArray::fromStdString(numberText(number)); };
    QByteArray line = "{";
    if (const std::optional<MapScale>& scale = settings.scale) {
        line += "resolution: " + text(scale->metres) + ", origin: [" + text(scale->origin.x()) + ", " +
                text(scale->origin.y()) + ", " + text(scale->yaw) + "], ";
    }
    return line + "negate: " + (settings.negate ? "1" : "0") + ", occupied_thresh: " + text(settings.occupied) +
           ", free_thresh: " + text(settings.free) + ", mode: " + settings.mode.c_str() + '}';
}

Expected<MapSettings, FormatIssue> settingsOfYaml(const QByteArray& yaml)
{
    constexpr qsizetype mostBytes = 1 << 16;
    const auto file = TextFile::decode(yaml);
    if (!file)
        return file.error();
    if (yaml.size() > mostBytes)
        return FormatIssue{FormatIssue::Kind::BadYaml};
    return settingsOf(file->text(), SettingsPlace::YamlFile);
}

/// Gridwright writes all the settings into a comment of the PGM, and map_saver writes the resolution there.
Expected<MapSettings, FormatIssue> settingsOfPgm(const QByteArray& pgm)
{
    static const QRegularExpression settingsComment(mapSettingsComment + QStringLiteral(R"((\d+) ([^\n]*))"));
    static const QRegularExpression resolutionComment(QStringLiteral(R"(#[^\n]* (\d+\.?\d*(e-\d+)?) m/pix)"));
    const QString header = QString::fromLatin1(pgm.left(1000));
    if (const QRegularExpressionMatch match = settingsComment.match(header); match.hasMatch()) {
        if (match.captured(1).toInt() != mapSettingsVersion)
            return FormatIssue{FormatIssue::Kind::BadMapValue, 0, {}, {"version"}};
        return settingsOf(match.captured(2).toStdString(), SettingsPlace::PgmComment);
    }
    const double metres = resolutionComment.match(header).captured(1).toDouble();
    return MapSettings{.scale = metres > 0 ? std::optional(MapScale{metres}) : std::nullopt};
}

using Space = MapGreys::Space;

enum class Mode { Trinary, Scale, Raw };

Mode modeOf(const MapSettings& settings)
{
    if (settings.mode == "raw")
        return Mode::Raw;
    return settings.mode == "scale" ? Mode::Scale : Mode::Trinary;
}

/// What an opaque pixel means. `tone` is the mean of its colours, from 0 to 255. The modes raw and scale have degrees
/// of occupancy, of which only the highest stops a robot.
Space spaceOfTone(double tone, const MapSettings& settings, Mode mode)
{
    constexpr double fullyOccupied = 100;
    if (mode == Mode::Raw) {
        if (std::round(tone) > fullyOccupied)
            return Space::Unknown;
        return std::round(tone) == fullyOccupied ? Space::Occupied : Space::Free;
    }
    const double occupancy = (settings.negate ? tone : 255 - tone) / 255;
    if (occupancy <= settings.free)
        return Space::Free;
    if (occupancy >= settings.occupied)
        return Space::Occupied;
    return mode == Mode::Scale ? Space::Free : Space::Unknown;
}

/// All but the greys of the cells.
MapGreys greysUnder(const MapSettings& settings)
{
    const Mode mode = modeOf(settings);
    MapGreys greys{.greyOfSpace = {freeGrey, occupiedGrey, unknownGrey}, .settings = lineOfSettings(settings)};
    if (mode == Mode::Raw)
        greys.greyOfSpace = {0, 100, 255};
    else if (settings.negate)
        greys.greyOfSpace = {255 - freeGrey, 255 - occupiedGrey, 255 - unknownGrey};
    for (std::size_t grey = 0; grey < greys.spaceOfGrey.size(); ++grey)
        greys.spaceOfGrey[grey] = spaceOfTone(static_cast<double>(grey), settings, mode);

    // The thresholds may give a usual grey another meaning. The middle one of the greys that fit is then the safest.
    for (const Space space : {Space::Free, Space::Occupied, Space::Unknown}) {
        std::uint8_t& grey = greys.greyOfSpace[static_cast<std::size_t>(space)];
        const auto count = std::ranges::count(greys.spaceOfGrey, space);
        if (greys.spaceOfGrey[grey] != space && count > 0)
            grey = static_cast<std::uint8_t>(std::ranges::find(greys.spaceOfGrey, space) - greys.spaceOfGrey.begin() +
                                             count / 2);
    }
    // Where no grey means unknown, such a cell must still keep the robot out.
    if (std::ranges::count(greys.spaceOfGrey, Space::Unknown) == 0)
        greys.greyOfSpace[static_cast<std::size_t>(Space::Unknown)] =
            greys.greyOfSpace[static_cast<std::size_t>(Space::Occupied)];
    return greys;
}

/// Unknown space takes the place of the outside. Each cell's grey is added to `greys`.
std::optional<Plan> planOfMap(const QImage& image, const MapSettings& settings, const Input& input, MapGreys& greys)
{
    constexpr int stripLines = 64;
    Plan plan{.walls = cv::Mat(image.height(), image.width(), CV_8U),
              .map = CellMap::even(image.size(), {}, 1),
              .outside = cv::Mat(image.height(), image.width(), CV_8U)};
    const Mode mode = modeOf(settings);
    greys.ofCells.resize(qsizetype{image.width()} * image.height());
    char* nextGrey = greys.ofCells.data();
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
            const int sum = qRed(pixel) + qGreen(pixel) + qBlue(pixel);
            const Space space =
                mode != Mode::Raw && qAlpha(pixel) < 255 ? Space::Unknown : spaceOfTone(sum / 3.0, settings, mode);
            plan.walls.at<uchar>(row, column) = space == Space::Occupied ? 255 : 0;
            plan.outside.at<uchar>(row, column) = space == Space::Unknown ? 255 : 0;
            *nextGrey++ = static_cast<char>(sum / 3);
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
    const auto settings = isPgm(input.bytes) ? settingsOfPgm(input.bytes) : settingsOfYaml(input.bytes);
    if (!settings)
        return settings.error();
    Picture picture{input.bytes};
    if (isPgm(input.bytes)) {
        picture.isOwnMap = input.bytes.left(100).contains(ownMapComment);
    } else {
        const FilePath path = input.folder / FilePath(settings->image.c_str());
        const auto bytes = imageOfMap(path, input);
        if (!bytes)
            return bytes.error();
        picture.file = *bytes;
        picture.namedFile = path.resolved();
    }
    const auto image = decodeUpright(picture.file);
    if (!image)
        return image.error();
    const std::optional<Plan> plan = planOfMap(*image, *settings, input, picture.greys.emplace(greysUnder(*settings)));
    if (!plan)
        return FormatIssue{FormatIssue::Kind::Cancelled};
    picture.size = image->size();
    picture.scale = settings->scale;
    Cells cells = cellsOf(*plan, picture, unknownSymbol, 0xa9b1bd);
    cells.ends.emplace();
    cells.picture = std::make_shared<const Picture>(std::move(picture));
    return cells;
}

} // namespace gridwright
