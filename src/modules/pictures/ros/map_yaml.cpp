#include "modules/pictures/ros/map_yaml.h"

#include "io/formats/text_file.h"

#include <algorithm>
#include <map>
#include <vector>
#include <yaml-cpp/yaml.h>

namespace gridwright {

namespace {

/// A value that the file must have.
struct WantedValue {
    std::string key;
    std::vector<std::string> scalars; ///< One, or the items of a list. Each is YAML text.
    bool isOnlyDefault = false;       ///< Any value that the file already has will do.

    std::string text() const
    {
        std::string items;
        for (const std::string& scalar : scalars)
            items.append(items.empty() ? "" : ", ").append(scalar);
        return scalars.size() == 1 ? items : '[' + items + ']';
    }
};

std::string yamlTextOf(const YAML::Node& node)
{
    YAML::Emitter emitter;
    emitter << node;
    return emitter.c_str();
}

std::vector<WantedValue> wantedValues(const MapSettings& settings)
{
    const MapScale scale = settings.scale.value_or(MapScale());
    std::vector<WantedValue> values{
        {"image", {yamlTextOf(YAML::Node(settings.image))}},
        {"resolution", {mapNumberText(scale.metres)}},
        {"origin", {mapNumberText(scale.origin.x), mapNumberText(scale.origin.y), mapNumberText(scale.yaw)}},
        {.key = "negate", .scalars = {settings.negate ? "1" : "0"}, .isOnlyDefault = true},
        {.key = "occupied_thresh", .scalars = {mapNumberText(settings.occupied)}, .isOnlyDefault = true},
        {.key = "free_thresh", .scalars = {mapNumberText(settings.free)}, .isOnlyDefault = true}};
    if (settings.mode != MapSettings::Mode::Trinary)
        values.push_back({.key = "mode", .scalars = {settings.modeName()}, .isOnlyDefault = true});
    return values;
}

/// Whether the node has the value that the YAML text gives. A number may be spelled in another way.
bool holdsScalar(const YAML::Node& node, const std::string& text)
{
    const std::optional<double> number = numberOf(node.Scalar());
    return node.IsScalar() && (number ? mapNumberText(*number) == text : node.Scalar() == YAML::Load(text).Scalar());
}

/// Returns the scalars of the file that differ from the wanted value, each with its new text.
std::vector<std::pair<YAML::Node, std::string>> changesFor(const YAML::Node& node, const WantedValue& wanted)
{
    std::vector<std::pair<YAML::Node, std::string>> changes;
    for (std::size_t index = 0; index < wanted.scalars.size() && !wanted.isOnlyDefault; ++index) {
        const YAML::Node scalar = node.IsSequence() ? node[index] : node;
        if (!holdsScalar(scalar, wanted.scalars[index]))
            changes.emplace_back(scalar, wanted.scalars[index]);
    }
    return changes;
}

/// yaml-cpp, which map_server uses too, does not take a carriage return alone for the end of a line.
std::string withoutLoneReturns(std::string text)
{
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == '\r' && text[index + 1] != '\n')
            text[index] = '\n';
    }
    return text;
}

/// Changes the values where they stand, and appends the missing keys. The result must be checked, because a value may
/// be written with an anchor, a tag or several lines.
std::string changedInPlace(std::string text, const std::string& newline, const std::vector<WantedValue>& values)
{
    const YAML::Node map = YAML::Load(text);
    std::map<std::size_t, std::pair<std::size_t, std::string>, std::greater<>> replacements;
    std::string added;
    for (const WantedValue& wanted : values) {
        if (!map.IsMap() || !map[wanted.key]) {
            added.append(wanted.key).append(": ").append(wanted.text()).append(newline);
            continue;
        }
        for (const auto& [scalar, newText] : changesFor(map[wanted.key], wanted)) {
            const auto first = static_cast<std::size_t>(scalar.Mark().pos);
            const bool isQuoted = text[first] == '"' || text[first] == '\'';
            const std::size_t length =
                isQuoted ? text.find(text[first], first + 1) + 1 - first : scalar.Scalar().size();
            replacements[first] = {length, newText};
        }
    }
    for (const auto& [first, replacement] : replacements)
        text.replace(first, replacement.first, replacement.second);
    if (!added.empty() && !text.empty() && !text.ends_with('\n'))
        text += newline;
    return text + added;
}

YAML::Node withValues(const std::string& text, const std::vector<WantedValue>& values)
{
    YAML::Node map(YAML::NodeType::Map);
    for (const auto& entry : YAML::Load(text))
        map[YAML::Clone(entry.first)] = YAML::Clone(entry.second);
    for (const WantedValue& wanted : values) {
        if (!wanted.isOnlyDefault || !map[wanted.key])
            map[wanted.key] = YAML::Load(wanted.text());
    }
    return map;
}

/// Whether `changed` has the wanted values, and the values of `original` for all other keys.
bool isRightlyChanged(const std::string& original, const std::string& changed, const std::vector<WantedValue>& values)
{
    try {
        const YAML::Node map = YAML::Load(changed);
        const auto isHeld = [&map](const WantedValue& wanted) {
            return map[wanted.key] && changesFor(map[wanted.key], wanted).empty();
        };
        return std::ranges::all_of(values, isHeld) &&
               yamlTextOf(withValues(changed, values)) == yamlTextOf(withValues(original, values));
    } catch (const YAML::Exception&) {
        return false;
    }
}

} // namespace

Expected<MapYaml, FormatIssue> mapYamlWith(const QByteArray& original, const MapSettings& settings)
{
    const auto file = original.isEmpty() ? TextFile() : TextFile::decode(original);
    if (!file)
        return file.error();
    try {
        const std::vector<WantedValue> values = wantedValues(settings);
        const std::string text = withoutLoneReturns(std::string(file->text()));
        std::string changed = changedInPlace(text, withoutLoneReturns(file->newline), values);
        const bool isInPlace = isRightlyChanged(text, changed, values);
        if (!isInPlace)
            changed = yamlTextOf(withValues(text, values)) + '\n';
        if (const std::optional<QByteArray> bytes = file->encoding.fileFromUtf8(QByteArray::fromStdString(changed)))
            return MapYaml{*bytes, !isInPlace && original.contains('#')};
    } catch (const YAML::Exception&) {
        // The original was read before, so only a name that YAML cannot spell leads here.
    }
    return FormatIssue{FormatIssue::Kind::CannotHold};
}

} // namespace gridwright
