#include "io/formats/tiled/map_element.h"

#include "io/formats/characters.h"
#include "io/formats/codecs/json_text.h"

#include <QJsonDocument>
#include <QXmlStreamReader>

#include <cmath>

namespace gridwright {

namespace {

constexpr int deepestMapElement = 64;

FormatIssue damagedMapText(std::string_view text, std::size_t offset)
{
    return {FormatIssue::Kind::DamagedMap, 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'))};
}

class XmlTreeParser {
public:
    explicit XmlTreeParser(std::string_view text) : m_text(text), m_xml(toQString(text)) {}

    Expected<MapElement, FormatIssue> parse(const QString& rootKind)
    {
        MapElement root;
        if (m_xml.readNextStartElement() && m_xml.name() == rootKind)
            root = readElement(0);
        if (root.kind.isEmpty() || m_xml.hasError())
            return damagedMapText(m_text, byteOffset());
        return root;
    }

private:
    /// Converts the reader's position, which counts UTF-16 code units.
    std::size_t byteOffset()
    {
        constexpr unsigned char firstOfFourBytes = 0xF0;
        const auto isContinuation = [](char byte) { return (byte & 0xC0) == 0x80; };
        for (const qint64 units = m_xml.characterOffset(); m_units < units && m_bytes < m_text.size();) {
            m_units += static_cast<unsigned char>(m_text[m_bytes++]) >= firstOfFourBytes ? 2 : 1;
            while (m_bytes < m_text.size() && isContinuation(m_text[m_bytes]))
                ++m_bytes;
        }
        return m_bytes;
    }

    /// The text of the tag that was read last.
    std::string_view lastTag()
    {
        const std::size_t end = byteOffset();
        const std::size_t start = m_text.rfind('<', end - 1);
        return m_text.substr(start, end - start);
    }

    void takeAttributes(std::string_view tag, MapElement& element)
    {
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            const std::size_t open = tag.find_first_of("\"'");
            const std::size_t close = open == std::string_view::npos ? open : tag.find(tag[open], open + 1);
            // This happens if the element or the attribute comes from a DTD.
            if (close == std::string_view::npos) {
                m_xml.raiseError();
                return;
            }
            element.attributes[attribute.qualifiedName().toString()] = {attribute.value().toString(),
                                                                        tag.substr(open, close + 1 - open)};
            tag.remove_prefix(close + 1);
        }
    }

    MapElement readElement(int depth)
    {
        MapElement element{.kind = m_xml.name().toString()};
        const std::string_view startTag = lastTag();
        takeAttributes(startTag, element);
        if (depth > deepestMapElement)
            m_xml.raiseError();
        const bool holdsTiles = element.kind == u"data" || element.kind == u"chunk";
        while (m_xml.readNextStartElement()) {
            if (holdsTiles && m_xml.name() == u"tile")
                m_xml.skipCurrentElement();
            else
                adopt(readElement(depth + 1), element);
        }
        const std::string_view endTag = lastTag();
        element.text = spanning(startTag, endTag);
        if (element.list.empty())
            element.list = element.text;
        if (holdsTiles && endTag.data() != startTag.data())
            element.tiles = between(startTag, endTag);
        return element;
    }

    static void adopt(MapElement child, MapElement& parent)
    {
        const bool isDataOfLayer = child.kind == u"data" && parent.kind == u"layer";
        if (!isDataOfLayer && child.kind != u"properties") {
            parent.children.push_back(std::move(child));
            return;
        }
        std::ranges::move(child.children, std::back_inserter(parent.children));
        if (isDataOfLayer) {
            parent.attributes.merge(child.attributes);
            parent.tiles = child.tiles;
            parent.list = child.text;
        }
    }

    std::string_view m_text;
    QXmlStreamReader m_xml;
    std::size_t m_bytes = 0;
    qint64 m_units = 0;
};

MapElement::Attribute attributeOfJson(std::string_view text)
{
    const QJsonValue value = parseJsonValue(text);
    return {value.isString() ? value.toString() : toQString(text), text};
}

/// Spells the corners of a polygon as the XML form does.
MapElement::Attribute pointsOfJson(std::string_view list)
{
    QStringList points;
    for (const std::string_view point : jsonElements(list))
        points << toQString(jsonMember(point, "x")) + u',' + toQString(jsonMember(point, "y"));
    return {points.join(u' '), list};
}

/// Older versions of Tiled write properties and tiles as the members of an object. Their keys are the names or the ids.
void addMembersAsChildren(const QString& key, std::string_view object, MapElement& parent, int depth);

MapElement elementOfJson(std::string_view object, const QString& kind, int depth)
{
    static const std::map<QString, QString> kindOfListMember{{"layers", "layer"}, {"tilesets", "tileset"},
                                                             {"tiles", "tile"},   {"objects", "object"},
                                                             {"chunks", "chunk"}, {"properties", "property"}};
    MapElement element{.kind = kind, .text = object};
    if (depth > deepestMapElement)
        return element;
    for (const auto& [name, text] : jsonMembers(object)) {
        const QString key = parseJsonValue(name).toString();
        const auto listed = kindOfListMember.find(key);
        if (key == u"data") {
            element.tiles = text.size() < 2 ? text : text.substr(1, text.size() - 2);
        } else if (listed != kindOfListMember.end() && text.starts_with('[')) {
            for (const std::string_view member : jsonElements(text))
                element.children.push_back(elementOfJson(member, listed->second, depth + 1));
            if (key == u"layers" || key == u"objects" || key == u"chunks")
                element.list = text;
        } else if (key == u"properties" || key == u"tiles" || key == u"tileproperties") {
            addMembersAsChildren(key, text, element, depth);
        } else if (key == u"polygon" || key == u"polyline") {
            element.children.push_back({.kind = key, .attributes = {{"points", pointsOfJson(text)}}});
        } else if (key == u"objectgroup" || key == u"tileoffset") {
            element.children.push_back(elementOfJson(text, key, depth + 1));
        } else if ((key == u"point" || key == u"ellipse") && text == "true") {
            element.children.push_back({.kind = key});
        } else if (!text.starts_with('[') && !text.starts_with('{')) {
            element.attributes[key] = attributeOfJson(text);
        }
    }
    if (kind == u"layer") {
        if (element.value("type") != u"tilelayer")
            element.kind = element.value("type");
        element.attributes.erase("type");
    }
    if (const auto image = element.attributes.extract("image")) {
        element.children.push_back(
            {.kind = "image",
             .attributes = {{"source", image.mapped()}, {"trans", {element.value("transparentcolor")}}}});
    }
    return element;
}

void addMembersAsChildren(const QString& key, std::string_view object, MapElement& parent, int depth)
{
    for (const auto& [name, text] : jsonMembers(object)) {
        if (key == u"properties") {
            parent.children.push_back(
                {.kind = "property",
                 .attributes = {{"name", attributeOfJson(name)}, {"value", attributeOfJson(text)}}});
            continue;
        }
        MapElement tile{.kind = "tile"};
        if (key == u"tiles")
            tile = elementOfJson(text, "tile", depth + 1);
        else
            addMembersAsChildren("properties", text, tile, depth + 1);
        tile.attributes["id"] = attributeOfJson(name);
        parent.children.push_back(std::move(tile));
    }
}

} // namespace

QString MapElement::value(const QString& name) const
{
    const auto found = attributes.find(name);
    return found == attributes.end() ? QString() : found->second.value;
}

double MapElement::number(const QString& name, double otherwise) const
{
    bool isNumber = false;
    const double parsed = value(name).toDouble(&isNumber);
    return isNumber && std::isfinite(parsed) ? parsed : otherwise;
}

int MapElement::whole(const QString& name, int otherwise) const
{
    constexpr double largest = 1 << 28;
    return static_cast<int>(std::clamp(number(name, otherwise), -largest, largest));
}

const MapElement* MapElement::child(const QString& childKind) const
{
    const auto found = std::ranges::find(children, childKind, &MapElement::kind);
    return found == children.end() ? nullptr : &*found;
}

MapSyntax syntaxOfMap(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos && text[first] == '<' ? MapSyntax::Xml : MapSyntax::Json;
}

Expected<MapElement, FormatIssue> parseMapText(std::string_view text, const QString& rootKind)
{
    if (syntaxOfMap(text) == MapSyntax::Xml)
        return XmlTreeParser(text.substr(text.find('<'))).parse(rootKind);
    QJsonParseError error;
    if (!QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &error).isObject())
        return damagedMapText(text, static_cast<std::size_t>(error.offset));
    return elementOfJson(text.substr(text.find('{')), rootKind, 0);
}

} // namespace gridwright
