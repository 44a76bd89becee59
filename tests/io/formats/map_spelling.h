#pragma once

#include "io/files/module.h"
#include "io/formats/tiled/tile_data.h"
#include "support/tiled_maps.h"

#include <QByteArrayList>
#include <QtEndian>

namespace gridwright::test {

/// Writes layers in one of Tiled's spellings, without the code that is tested.
struct MapSpelling {
    bool isJson = false;
    QByteArray form; ///< "xml", "csv", "base64" or a compression.
    bool isInfinite = false;

    QByteArray tiles(const std::vector<TileNumber>& numbers) const
    {
        QByteArrayList fields;
        QByteArray bytes(std::ssize(numbers) * 4, 0);
        for (const TileNumber tile : numbers) {
            qToLittleEndian(tile, bytes.data() + 4 * fields.size());
            fields << (form == "xml" ? "\r\n   <tile gid='" + QByteArray::number(tile) + "'/>"
                                     : QByteArray::number(tile));
        }
        if (form == "xml" || form == "csv")
            return isJson ? '[' + fields.join(", ") + ']' : fields.join(form == "csv" ? "," : "");
        if (form == "zlib")
            bytes = qCompress(bytes).sliced(4);
        else if (form != "base64")
            bytes = moduleOf<CompressionModule>()->pack(bytes, form == "gzip" ? Compression::Gzip : Compression::Zstd);
        return isJson ? '"' + bytes.toBase64().replace("/", "\\/") + '"' : "\r\n   " + bytes.toBase64() + "\r\n  ";
    }

    /// In an infinite map, the tiles are one chunk at that column.
    QByteArray layer(const QByteArray& name, const std::vector<TileNumber>& numbers, int column) const
    {
        const QByteArray x = QByteArray::number(column);
        const QByteArray encoding = form == "csv" ? "csv" : "base64";
        const QByteArray compression = form == encoding ? "" : form;
        if (isJson) {
            const QByteArray data = R"("width":5, "height":3, "data":)" + tiles(numbers);
            return R"({"type":"tilelayer", "name":")" + name + R"(", "encoding":")" + encoding +
                   R"(", "compression":")" + compression + "\", " +
                   (isInfinite ? R"("chunks":[{"y":0, "x":)" + x + ", " + data + "}]" : data) + '}';
        }
        const QByteArray attributes =
            form == "xml" ? "" : " encoding='" + encoding + "' compression='" + compression + '\'';
        const QByteArray chunk = "<chunk x='" + x + "' y='0' width='5' height='3'>" + tiles(numbers) + "</chunk>";
        return tmxLayer(name, "<data" + attributes + '>' + (isInfinite ? chunk : tiles(numbers)) + "</data>");
    }

    QByteArray map(QByteArrayList layers) const
    {
        layers << (isJson ? R"({"type":"objectgroup", "objects":[{"name":"spawn", "y":0}, {"name":"exit", "x":40}]})"
                          : "<objectgroup><object name='spawn' y='0'/><object name='exit' x='40'/></objectgroup>");
        if (!isJson)
            return tmxMapOf("<!-- Grüße 😀 -->\r\n" + layers.join(), isInfinite ? "infinite='1'" : "");
        return QByteArray(R"({"tilewidth":16, "tileheight":16, "infinite":)") + (isInfinite ? "true" : "false") +
               R"(, "layers":[)" + layers.join(",\n") + "]}";
    }
};

} // namespace gridwright::test
