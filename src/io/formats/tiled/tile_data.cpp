#include "io/formats/tiled/tile_data.h"

#include "io/files/module.h"
#include "io/formats/characters.h"

#include <QXmlStreamReader>
#include <QtEndian>

#include <charconv>

namespace gridwright {

namespace {

using TilesOrIssue = Expected<std::vector<TileNumber>, FormatIssue>;

std::string_view withoutOuterBlanks(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Calls `visit` with the text of each number. A comma after the last one is allowed.
template <typename Visit>
void forEachTileField(std::string_view text, Visit visit)
{
    for (text = withoutOuterBlanks(text); !text.empty();) {
        const std::size_t comma = std::min(text.find(','), text.size());
        visit(withoutOuterBlanks(text.substr(0, comma)));
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
}

TilesOrIssue tilesOfNumbers(std::string_view text)
{
    std::vector<TileNumber> tiles;
    bool areNumbers = true;
    forEachTileField(text, [&](std::string_view field) {
        const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), tiles.emplace_back());
        areNumbers = areNumbers && error == std::errc() && end == field.data() + field.size();
    });
    return areNumbers ? TilesOrIssue(std::move(tiles)) : FormatIssue{FormatIssue::Kind::DamagedLayer};
}

TilesOrIssue tilesOfElements(std::string_view text)
{
    std::vector<TileNumber> tiles;
    QXmlStreamReader xml("<data>" + toQString(text) + "</data>");
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        const QXmlStreamAttributes attributes = xml.attributes();
        bool isNumber = true;
        tiles.push_back(attributes.hasAttribute("gid") ? attributes.value("gid").toUInt(&isNumber) : 0);
        if (!isNumber)
            return FormatIssue{FormatIssue::Kind::DamagedLayer};
        xml.skipCurrentElement();
    }
    return tiles;
}

TilesOrIssue tilesOfBase64(std::string_view text, std::optional<Compression> compression, std::int64_t count)
{
    QByteArray letters(text.data(), std::ssize(text));
    // JSON may spell a slash as \/.
    letters.removeIf([](char letter) { return isOneOf(letter, " \t\r\n\\"); });
    auto decoded = QByteArray::fromBase64Encoding(std::move(letters), QByteArray::AbortOnBase64DecodingErrors);
    std::optional<QByteArray> bytes = decoded ? std::optional(std::move(*decoded)) : std::nullopt;
    constexpr qsizetype tileBytes = sizeof(TileNumber);
    if (bytes && compression)
        bytes = moduleOf<CompressionModule>()->unpack(*bytes, *compression, count * tileBytes);
    if (!bytes || bytes->size() % tileBytes != 0)
        return FormatIssue{FormatIssue::Kind::DamagedLayer};
    std::vector<TileNumber> tiles(static_cast<std::size_t>(bytes->size() / tileBytes));
    if (!tiles.empty())
        qFromLittleEndian<TileNumber>(bytes->constData(), std::ssize(tiles), tiles.data());
    return tiles;
}

std::string base64OfTiles(std::span<const TileNumber> tiles, std::optional<Compression> compression)
{
    QByteArray bytes(static_cast<qsizetype>(tiles.size_bytes()), Qt::Uninitialized);
    qToLittleEndian<TileNumber>(tiles.data(), std::ssize(tiles), bytes.data());
    if (compression)
        bytes = moduleOf<CompressionModule>()->pack(bytes, *compression);
    return bytes.toBase64().toStdString();
}

} // namespace

Expected<TileEncoding, FormatIssue> TileEncoding::ofLayer(const MapElement& layer, MapSyntax syntax)
{
    static const std::map<QString, std::optional<Compression>> compressions{
        {"", std::nullopt}, {"zlib", Compression::Zlib}, {"gzip", Compression::Gzip}, {"zstd", Compression::Zstd}};
    const QString form = layer.value("encoding");
    if (form.isEmpty() && syntax == MapSyntax::Xml)
        return TileEncoding{Form::Elements};
    if (form.isEmpty() || form == u"csv")
        return TileEncoding{Form::Numbers};
    if (form != u"base64")
        return FormatIssue{.kind = FormatIssue::Kind::UnknownTileEncoding, .details = {form}};
    const auto known = compressions.find(layer.value("compression"));
    if (known == compressions.end())
        return FormatIssue{.kind = FormatIssue::Kind::UnknownTileEncoding, .details = {layer.value("compression")}};
    if (known->second && !moduleOf<CompressionModule>())
        return FormatIssue{FormatIssue::Kind::NoUnpacker};
    return TileEncoding{Form::Base64, known->second};
}

TilesOrIssue decodeTiles(std::string_view text, TileEncoding encoding, std::int64_t count)
{
    const auto decode = [&] {
        if (encoding.form == TileEncoding::Form::Base64)
            return tilesOfBase64(text, encoding.compression, count);
        return encoding.form == TileEncoding::Form::Numbers ? tilesOfNumbers(text) : tilesOfElements(text);
    };
    TilesOrIssue tiles = decode();
    if (tiles && std::ssize(*tiles) > count)
        return FormatIssue{.kind = FormatIssue::Kind::LayerTooLong, .details = {QString::number(count)}};
    if (tiles && std::ssize(*tiles) < count) {
        return FormatIssue{.kind = FormatIssue::Kind::LayerTooShort,
                           .details = {QString::number(count), QString::number(tiles->size())}};
    }
    return tiles;
}

void patchTiles(MapPatch& patch, std::string_view text, TileEncoding encoding, std::span<const TileNumber> before,
                std::span<const TileNumber> after)
{
    if (std::ranges::equal(before, after))
        return;
    if (encoding.form != TileEncoding::Form::Numbers) {
        // Elements keep the line break and the indent that the first of them has.
        const std::string_view content = withoutOuterBlanks(text);
        const std::string gap(between(text.substr(0, 0), content));
        patch.replace(content, std::string(withoutOuterBlanks(encodeTiles(after, 1, encoding, gap))));
        return;
    }
    std::size_t index = 0;
    forEachTileField(text, [&](std::string_view field) {
        if (before[index] != after[index])
            patch.replace(field, std::to_string(after[index]));
        ++index;
    });
}

std::string encodeTiles(std::span<const TileNumber> tiles, int width, TileEncoding encoding, const std::string& newline)
{
    if (encoding.form == TileEncoding::Form::Base64)
        return base64OfTiles(tiles, encoding.compression);
    std::string text;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        if (index % static_cast<std::size_t>(width) == 0)
            text += newline;
        if (encoding.form == TileEncoding::Form::Numbers)
            text.append(std::to_string(tiles[index])).append(index + 1 < tiles.size() ? "," : "");
        else if (tiles[index] == 0)
            text.append("<tile/>");
        else
            text.append("<tile gid=\"").append(std::to_string(tiles[index])).append("\"/>");
    }
    return text + newline;
}

} // namespace gridwright
