#include "modules/pictures/ros/map_settings.h"

#include "io/formats/text_file.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <yaml-cpp/yaml.h>

namespace gridwright {

namespace {

constexpr int fullOccupancy = 100;

/// In the order of MapSettings::Mode.
QStringList mapModeNames()
{
    return {"trinary", "scale", "raw"};
}

/// From 0 to 1. map_server works in single precision, which decides about a grey that lies exactly at a threshold.
float occupancyOfGrey(int grey, bool negate)
{
    const float brightness = static_cast<float>(grey) / 255.0F;
    return negate ? brightness : 1.0F - brightness;
}

int usualGreyOf(MapSpace space, const MapSettings& settings)
{
    constexpr std::array<int, 3> rawGreys{0, fullOccupancy, 255};
    constexpr std::array<int, 3> saverGreys{freeGrey, occupiedGrey, unknownGrey};
    const auto index = static_cast<std::size_t>(space);
    if (settings.mode == MapSettings::Mode::Raw)
        return rawGreys[index];
    return settings.negate ? 255 - saverGreys[index] : saverGreys[index];
}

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
        std::string mode = "trinary";
        const bool isFile = place == SettingsPlace::YamlFile;
        if (take("image", settings.image, isFile, [](const std::string& name) { return !name.empty(); }) &&
            take("resolution", metres, isFile, [](double side) { return side > 0 && std::isfinite(side); }) &&
            take("origin", origin, false,
                 [](const std::vector<std::string>& pose) { return scaleAt(1, pose).has_value(); }) &&
            take("negate", negate, false, isAmong(wordsForYes + wordsForNo)) &&
            take("occupied_thresh", settings.occupied, false, isShare) &&
            take("free_thresh", settings.free, false, isShare) && take("mode", mode, false, isAmong(mapModeNames()))) {
            if (metres > 0)
                settings.scale = scaleAt(metres, origin);
            settings.negate = isAmong(wordsForYes)(negate);
            settings.hasOrigin = map["origin"].IsDefined();
            settings.mode = static_cast<MapSettings::Mode>(mapModeNames().indexOf(toQString(mode).toLower()));
            return settings;
        }
    } catch (const YAML::ParserException& failure) {
        return FormatIssue{FormatIssue::Kind::BadYaml, failure.mark.line + 1};
    } catch (const YAML::Exception&) {
        // The value has another type, which `key` and `line` point at.
    }
    return FormatIssue{FormatIssue::Kind::BadMapValue, line, {}, {key}};
}

Expected<MapSettings, FormatIssue> settingsOfYaml(const QByteArray& yaml)
{
    const auto file = TextFile::decode(yaml);
    if (!file)
        return file.error();
    if (yaml.size() > mostYamlBytes)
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

} // namespace

std::string MapSettings::modeName() const
{
    return mapModeNames().at(static_cast<int>(mode)).toStdString();
}

// The modes raw and scale have degrees of occupancy, of which only the highest stops a robot.
MapSpace MapSettings::spaceOfGrey(int grey) const
{
    if (mode == Mode::Raw) {
        if (grey > fullOccupancy)
            return MapSpace::Unknown;
        return grey == fullOccupancy ? MapSpace::Occupied : MapSpace::Free;
    }
    const float occupancy = occupancyOfGrey(grey, negate);
    if (occupancy <= static_cast<float>(free))
        return MapSpace::Free;
    if (occupancy >= static_cast<float>(occupied))
        return MapSpace::Occupied;
    if (mode == Mode::Trinary)
        return MapSpace::Unknown;
    const float degree = (occupancy - static_cast<float>(free)) / static_cast<float>(occupied - free);
    return std::lround(degree * fullOccupancy) == fullOccupancy ? MapSpace::Occupied : MapSpace::Free;
}

bool MapSettings::takesUnexploredAsFree(int grey) const
{
    return mode != Mode::Raw && grey == usualGreyOf(MapSpace::Unknown, *this) &&
           occupancyOfGrey(grey, negate) <= static_cast<float>(free);
}

std::optional<std::uint8_t> MapSettings::greyOf(MapSpace space) const
{
    if (const int usual = usualGreyOf(space, *this); spaceOfGrey(usual) == space)
        return static_cast<std::uint8_t>(usual);
    // The thresholds give the usual grey another meaning. The middle one of the greys that fit is then the safest.
    std::vector<std::uint8_t> fitting;
    for (int grey = 0; grey <= 255; ++grey) {
        if (spaceOfGrey(grey) == space)
            fitting.push_back(static_cast<std::uint8_t>(grey));
    }
    return fitting.empty() ? std::nullopt : std::optional(fitting[fitting.size() / 2]);
}

PixelMeanings::PixelMeanings(const MapSettings& settings) : m_readsAlpha(settings.mode != MapSettings::Mode::Raw)
{
    for (int grey = 0; grey < std::ssize(m_spaceOfGrey); ++grey)
        m_spaceOfGrey[grey] = settings.spaceOfGrey(grey);
}

Expected<MapSettings, FormatIssue> mapSettingsOf(const QByteArray& file)
{
    return isPgm(file) ? settingsOfPgm(file) : settingsOfYaml(file);
}

std::string mapNumberText(double number)
{
    constexpr double precision = 1e9;
    const double rounded = std::round(number * precision) / precision;
    // An exponent is avoided, because a reader of YAML 1.1 takes 1e-05 for a word.
    return QString::number(rounded == 0 ? 0 : rounded, 'f', QLocale::FloatingPointShortest).toStdString();
}

std::string originText(const MapScale& scale)
{
    return '[' + mapNumberText(scale.origin.x) + ", " + mapNumberText(scale.origin.y) + ", " +
           mapNumberText(scale.yaw) + ']';
}

QByteArray pgmCommentsOf(const MapSettings& settings)
{
    const auto text = [](double number) { return QByteArray::fromStdString(mapNumberText(number)); };
    QByteArray creator = ownMapComment;
    QByteArray values;
    if (const std::optional<MapScale>& scale = settings.scale) {
        creator += ' ' + text(scale->metres) + " m/pix";
        values += "resolution: " + text(scale->metres) + ", ";
        if (settings.hasOrigin)
            values += "origin: " + QByteArray::fromStdString(originText(*scale)) + ", ";
    }
    values += "negate: " + QByteArray(settings.negate ? "1" : "0") + ", occupied_thresh: " + text(settings.occupied) +
              ", free_thresh: " + text(settings.free) + ", mode: " + settings.modeName().c_str();
    return creator + '\n' + mapSettingsComment + QByteArray::number(mapSettingsVersion) + " {" + values + "}\n";
}

} // namespace gridwright
