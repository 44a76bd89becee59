#include "io/formats/tiled/map_patch.h"

#include "io/formats/codecs/json_text.h"
#include "io/formats/codecs/rooms.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridwright {

namespace {

constexpr std::string_view blanksOfMap = " \t\r\n";

/// The spaces and line breaks between the start of `whole` and its part.
std::string_view blanksBefore(std::string_view part, std::string_view whole)
{
    const std::string_view before = between(whole.substr(0, 0), part);
    return before.substr(before.find_last_not_of(blanksOfMap) + 1);
}

} // namespace

MapPatch::MapPatch(std::string_view text, MapSyntax syntax, std::string newline)
    : m_text(text), m_syntax(syntax), m_newline(std::move(newline))
{
}

void MapPatch::replace(std::string_view part, std::string with)
{
    m_changes.emplace_back(part, std::move(with));
}

std::string MapPatch::valueText(const QJsonValue& value) const
{
    // Tiled writes fewer digits than this, and more would show the errors of rounding.
    constexpr int digits = 12;
    const QString plain = value.isDouble() ? QString::number(value.toDouble(), 'g', digits) : value.toString();
    if (m_syntax == MapSyntax::Xml)
        return '"' + plain.toHtmlEscaped().toStdString() + '"';
    if (value.isDouble())
        return plain.toStdString();
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

std::string MapPatch::attributesText(const std::vector<std::pair<QString, QJsonValue>>& attributes) const
{
    std::string text;
    for (const auto& [name, value] : attributes) {
        if (m_syntax == MapSyntax::Xml)
            text.append(" ").append(name.toStdString()).append("=").append(valueText(value));
        else
            text.append(text.empty() ? " " : ", ").append(valueText(name)).append(":").append(valueText(value));
    }
    return text;
}

void MapPatch::set(const MapElement& element, const QString& name, const QJsonValue& value)
{
    if (const auto known = element.attributes.find(name); known != element.attributes.end())
        replace(known->second.text, valueText(value));
    else if (m_syntax == MapSyntax::Xml)
        replace(element.text.substr(element.text.find_first_of(" \t\r\n/>"), 0), attributesText({{name, value}}));
    else
        replace(element.text.substr(1, 0), attributesText({{name, value}}) + ',');
}

std::string MapPatch::breakBefore(std::string_view part) const
{
    const std::string_view blanks = blanksBefore(part, m_text);
    return m_newline + std::string(blanks.substr(blanks.find_last_of("\r\n") + 1));
}

void MapPatch::changeList(const MapElement& parent, const std::set<const MapElement*>& removed,
                          const std::vector<std::string>& added)
{
    if (m_syntax == MapSyntax::Xml)
        changeXmlList(parent, removed, added);
    else
        changeJsonList(parent, removed, added);
}

void MapPatch::changeXmlList(const MapElement& parent, const std::set<const MapElement*>& removed,
                             const std::vector<std::string>& added)
{
    for (const MapElement* child : removed)
        replace(spanning(blanksBefore(child->text, m_text), child->text), {});
    if (added.empty())
        return;
    const std::string_view list = parent.list;
    const std::string lineBreak = breakBefore(list);
    std::string text;
    for (const std::string& member : added)
        text.append(lineBreak).append(" ").append(member);
    if (list.ends_with("/>")) {
        const std::string name(list.substr(1, list.find_first_of(" \t\r\n/") - 1));
        replace(list.substr(list.size() - 2), '>' + text + lineBreak + "</" + name + '>');
    } else {
        replace(blanksBefore(list.substr(list.rfind('<')), m_text).substr(0, 0), text);
    }
}

void MapPatch::changeJsonList(const MapElement& parent, const std::set<const MapElement*>& removed,
                              const std::vector<std::string>& added)
{
    std::set<const char*> removedStarts;
    for (const MapElement* child : removed)
        removedStarts.insert(child->text.data());
    // Each member is taken together with the comma before it. The first member that stays must lose its comma.
    std::string_view previous = parent.list.substr(0, 1);
    bool hasMember = false;
    for (const std::string_view member : jsonElements(parent.list)) {
        const std::string_view gap = between(previous, member);
        if (removedStarts.contains(member.data()))
            replace(spanning(gap, member), {});
        else if (!std::exchange(hasMember, true) && containsAnyOf(gap, ","))
            replace(gap.substr(gap.find(','), 1), {});
        previous = member;
    }
    std::string text;
    for (const std::string& member : added)
        text.append(std::exchange(hasMember, true) ? "," : "").append(breakBefore(previous)).append(member);
    replace(previous.substr(previous.size()), text);
}

std::string MapPatch::finish()
{
    std::ranges::stable_sort(m_changes, std::less(),
                             [](const auto& change) { return std::pair(change.first.data(), change.first.size()); });
    PatchedText patched(m_text);
    for (const auto& [part, with] : m_changes)
        patched.replace(part, with);
    return patched.finish();
}

} // namespace gridwright
