#include "io/formats/tiled/map_signs.h"

#include "io/formats/legend/flipped_tiles.h"

#include <QRegularExpression>

namespace gridwright {

namespace {

/// The words of a name such as "PlayerSpawn_01", in lower case and without accents or numbers.
class NameWords {
public:
    explicit NameWords(const QString& name)
    {
        static const QRegularExpression accent(QStringLiteral(R"(\p{Mn})"));
        static const QRegularExpression gap(QStringLiteral(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu}))"));
        // These say what kind of thing is named, but not what it is for.
        static const QRegularExpression filler(
            QStringLiteral("^(the|layers?|tiles?|tilelayer|map|objects?|obj|group|mask|capa|camada|calque|ebene|is|has|"
                           "can|point|pos|position|location|area|zone|marker|trigger|s)$"));
        constexpr qsizetype longestName = 200;
        const QString plain = name.left(longestName).normalized(QString::NormalizationForm_D).remove(accent);
        for (const QString& word : plain.split(gap, Qt::SkipEmptyParts)) {
            if (!filler.match(word.toLower()).hasMatch())
                m_words << word.toLower();
        }
    }

    bool isEmpty() const { return m_words.isEmpty(); }
    bool hasAny(const QRegularExpression& words) const { return !m_words.filter(words).isEmpty(); }
    bool hasOnly(const QRegularExpression& words) const
    {
        return !isEmpty() && m_words.filter(words).size() == m_words.size();
    }

private:
    QStringList m_words;
};

struct MapVocabulary {
    QRegularExpression collision{"^([ck]oll?i[sdz]|solid|block(ed|ing|ers?)$|impass[ai]ble|(un|non)(walk|pass)able|"
                                 "hitbox|碰撞)|collisions?$"};
    QRegularExpression wall{"^(walls?|obstacles?|obstaculos?|blocks?|maze|barriers?|boundary|boundaries|murs?|muros?|"
                            "pared|paredes?|wand|wande|mauern?|墙|墙壁|壁)(layer|tiles)?$"};
    QRegularExpression partOfWall{"wall(?!paper|et|ow)|obstac"};
    QRegularExpression walkable{"^(walk|walkable|passable|traversable)$"};
    QRegularExpression negation{"^(no|non|not|without|ignore|disabled?)$|^(no|non)(coll|solid|block|wall)"};
    QRegularExpression picture{"^(deco|shadow|back|bg$|behind|detail|tops?$)"};
    QRegularExpression backdrop{"^(background|backdrop|bg)$"};
    QRegularExpression overhead{"^(above|over|overhead|overlay|foreground|fg|roofs?|ceiling)$"};
    QRegularExpression start{"^(player|hero)?(start|starting|spawn|spawner|entrance|entry|begin|inicio|depart)"
                             "(points?|pos|position)?$|^(player|hero|initial|main|level|default)$"};
    QRegularExpression notStart{"^(initial|main|level|default)$"};
    QRegularExpression player{"^(player|hero)"};
    QRegularExpression startWord{"start|spawn"};
    QRegularExpression end{"^(level|game)?(exits?|goals?|end|ending|finish|destination|salida|meta|sortie|ziel)"
                           "(points?|pos|position|line|door|flag)?$"};
    QRegularExpression besideEnd{
        "^(level|game|stage|player|door|flag|line|gate|north|south|east|west|left|right|[a-d])$"};
    QRegularExpression endOrBeside{end.pattern() + u'|' + besideEnd.pattern()};
};

const MapVocabulary& mapWords()
{
    static const MapVocabulary words;
    return words;
}

std::optional<bool> truthOf(const QString& value)
{
    const QString word = value.trimmed().toLower();
    if (word == u"true" || word == u"1" || word == u"yes")
        return true;
    if (word == u"false" || word == u"0" || word == u"no")
        return false;
    return std::nullopt;
}

bool namesSomethingSolid(const NameWords& name)
{
    const MapVocabulary& words = mapWords();
    return !name.hasAny(words.negation) && (name.hasOnly(words.collision) || name.hasOnly(words.wall));
}

/// Looks at properties such as collides=true, walkable=false and type=wall, and then at the class.
std::optional<bool> elementSaysItBlocks(const MapElement& element)
{
    for (const MapElement& property : element.children) {
        if (property.kind != u"property")
            continue;
        const NameWords name(property.value("name"));
        // Some games only look whether the property is there.
        const QString value = property.value("value");
        const std::optional<bool> isSet = value.isEmpty() ? std::optional(true) : truthOf(value);
        if (isSet && namesSomethingSolid(name))
            return isSet;
        if (isSet && name.hasOnly(mapWords().walkable))
            return !*isSet;
        if (!isSet && property.value("name").compare(u"type", Qt::CaseInsensitive) == 0 &&
            namesSomethingSolid(NameWords(value)))
            return true;
    }
    return namesSomethingSolid(NameWords(element.className())) ? std::optional(true) : std::nullopt;
}

LayerSign signOfOneName(const MapElement& element)
{
    const MapVocabulary& words = mapWords();
    const NameWords name(element.value("name"));
    if (const std::optional<bool> blocks = elementSaysItBlocks(element))
        return *blocks ? LayerSign::Collision : LayerSign::Overhead;
    if (name.hasAny(words.negation))
        return LayerSign::None;
    if (name.hasAny(words.collision))
        return LayerSign::Collision;
    if (name.hasAny(words.overhead))
        return LayerSign::Overhead;
    if (name.hasOnly(words.wall))
        return LayerSign::Walls;
    const bool mentionsWalls = name.hasAny(words.wall) || name.hasAny(words.partOfWall);
    if (mentionsWalls && !name.hasAny(words.picture))
        return LayerSign::PartlyWalls;
    return name.hasAny(words.backdrop) ? LayerSign::Backdrop : LayerSign::None;
}

/// Calls `visit` with each element that describes the tile.
template <typename Visit>
void forEachElementOfTile(const TiledMap& map, TileNumber tile, Visit visit)
{
    const Tileset* const tileset = map.tilesetOf(tile);
    if (!tileset)
        return;
    const auto [first, last] = tileset->tiles.equal_range(withoutFlips(tile) - tileset->firstTile);
    for (auto entry = first; entry != last; ++entry)
        visit(*entry->second);
}

std::optional<EndSign> endSignOfName(const QString& text)
{
    const MapVocabulary& words = mapWords();
    const NameWords name(text);
    if (name.hasAny(words.end) && name.hasOnly(words.endOrBeside))
        return EndSign{Role::End};
    if (!name.hasOnly(words.start) || name.hasOnly(words.notStart))
        return std::nullopt;
    // "Player spawn" comes before "player", and that before "spawn", which may be for an enemy.
    return EndSign{Role::Start, (name.hasAny(words.player) ? 2 : 0) + (name.hasAny(words.startWord) ? 1 : 0)};
}

} // namespace

LayerSign signOfLayer(const MapLayer& layer)
{
    LayerSign sign = signOfOneName(*layer.element);
    for (auto group = layer.groups.rbegin(); group != layer.groups.rend() && sign == LayerSign::None; ++group)
        sign = signOfOneName(**group);
    return sign;
}

std::optional<bool> tileSaysItBlocks(const TiledMap& map, TileNumber tile)
{
    std::optional<bool> blocks;
    bool hasCollisionShape = false;
    forEachElementOfTile(map, tile, [&](const MapElement& element) {
        if (!blocks)
            blocks = elementSaysItBlocks(element);
        const MapElement* const shapes = element.child("objectgroup");
        hasCollisionShape = hasCollisionShape || (shapes && shapes->child("object"));
    });
    return !blocks && hasCollisionShape ? std::optional(true) : blocks;
}

std::optional<bool> objectSaysItBlocks(const TiledMap& map, const MapElement& object)
{
    if (const std::optional<bool> blocks = elementSaysItBlocks(object))
        return blocks;
    if (namesSomethingSolid(NameWords(object.value("name"))))
        return true;
    // A collision shape says nothing here, because coins and enemies have one too.
    std::optional<bool> blocks;
    forEachElementOfTile(map, tileOfObject(object), [&blocks](const MapElement& element) {
        if (!blocks)
            blocks = elementSaysItBlocks(element);
    });
    return blocks;
}

std::optional<EndSign> endSignOf(const TiledMap& map, const MapLayer& layer, const MapElement& object)
{
    // Where such an object lies depends on its template, which is not read.
    if (object.has("template"))
        return std::nullopt;
    QString className = object.className();
    forEachElementOfTile(map, tileOfObject(object), [&className](const MapElement& element) {
        if (className.isEmpty())
            className = element.className();
    });
    const QString name = object.value("name");
    if (NameWords(name + u' ' + className).isEmpty())
        return endSignOfName(layer.element->value("name"));
    // An object whose name and class agree comes before one such as "goblin" of the class "spawn".
    constexpr int rankOfAgreement = 4;
    if (const std::optional<EndSign> sign = endSignOfName(name + u' ' + className))
        return EndSign{sign->role, sign->role == Role::Start ? sign->rank + rankOfAgreement : 0};
    const std::optional<EndSign> ofName = endSignOfName(name);
    return ofName ? ofName : endSignOfName(className);
}

} // namespace gridwright
