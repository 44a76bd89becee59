#pragma once

#include "core/base/expected.h"
#include "io/formats/format_issue.h"

#include <map>
#include <string_view>
#include <vector>

// Tiled writes its maps and tilesets as XML or as JSON. Both are parsed into the same tree, which has the names of the
// XML form. The tree points into the file's text, so that a save can change some values and keep all other bytes.

namespace gridwright {

enum class MapSyntax { Xml, Json };

struct MapElement {
    struct Attribute {
        QString value;
        std::string_view text; ///< The value as the file spells it, with any quotes.
    };

    QString kind; ///< Such as "layer" or "object".
    /// Those of a layer include the attributes of its data.
    std::map<QString, Attribute> attributes;
    /// These include the element's properties and its chunks, which the file wraps in further elements.
    std::vector<MapElement> children;
    std::string_view text;
    std::string_view tiles; ///< The encoded tiles of a layer or a chunk.
    /// The XML element or the JSON array that holds the layers of a map, the chunks of a layer, or the objects of a
    /// group.
    std::string_view list;

    bool has(const QString& name) const { return attributes.contains(name); }
    QString value(const QString& name) const;
    /// Returns `otherwise` unless the attribute is a finite number.
    double number(const QString& name, double otherwise = 0) const;
    /// The same for a whole number. A huge one is cut down to a size that is safe to add and that no limit allows.
    int whole(const QString& name, int otherwise = 0) const;
    /// Returns the first child of that kind, or null.
    const MapElement* child(const QString& childKind) const;
    /// Tiled calls this the type in some versions, and the class in others.
    QString className() const { return has("class") ? value("class") : value("type"); }
};

MapSyntax syntaxOfMap(std::string_view text);

/// The text must outlive the tree. `rootKind` is "map" or "tileset".
Expected<MapElement, FormatIssue> parseMapText(std::string_view text, const QString& rootKind);

} // namespace gridwright
