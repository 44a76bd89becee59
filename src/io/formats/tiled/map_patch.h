#pragma once

#include "io/formats/tiled/map_element.h"

#include <QJsonValue>

#include <set>
#include <string>

namespace gridwright {

/// Collects changes to the text of a map, or of one of its elements, and keeps all other bytes.
class MapPatch {
public:
    MapPatch(std::string_view text, MapSyntax syntax, std::string newline);

    MapSyntax syntax() const { return m_syntax; }

    /// `part` is a view into the text. No two parts may overlap.
    void replace(std::string_view part, std::string with);
    /// Changes the attribute, or adds it. The value is a number or a string.
    void set(const MapElement& element, const QString& name, const QJsonValue& value);
    /// Removes some members of the parent's list, and adds the texts of others at its end. Call it once for a parent.
    void changeList(const MapElement& parent, const std::set<const MapElement*>& removed,
                    const std::vector<std::string>& added);

    /// Spells the attributes of a new element, in that order, with a space before each.
    std::string attributesText(const std::vector<std::pair<QString, QJsonValue>>& attributes) const;

    std::string finish();

private:
    std::string valueText(const QJsonValue& value) const;
    /// The line break and the indent that stand before that part of the text.
    std::string breakBefore(std::string_view part) const;
    void changeXmlList(const MapElement& parent, const std::set<const MapElement*>& removed,
                       const std::vector<std::string>& added);
    void changeJsonList(const MapElement& parent, const std::set<const MapElement*>& removed,
                        const std::vector<std::string>& added);

    std::string_view m_text;
    MapSyntax m_syntax;
    std::string m_newline;
    std::vector<std::pair<std::string_view, std::string>> m_changes;
};

} // namespace gridwright
