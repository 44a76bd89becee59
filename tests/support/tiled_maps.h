#pragma once

#include <QByteArray>

namespace gridwright::test {

/// A layer of 5 by 3 tiles. `data` is its <data> element.
inline QByteArray tmxLayer(const QByteArray& name, const QByteArray& data)
{
    return " <layer name=\"" + name + "\" width=\"5\" height=\"3\">\n  " + data + "\n </layer>\n";
}

/// A TMX map of 5 by 3 tiles of 16 pixels. `content` is its tilesets and layers.
inline QByteArray tmxMapOf(const QByteArray& content, const QByteArray& attributes = "orientation=\"orthogonal\"")
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" " + attributes +
           " width=\"5\" height=\"3\" tilewidth=\"16\" tileheight=\"16\">\n" + content + "</map>\n";
}

/// Such a map with one layer, which is called "walls".
inline QByteArray tmxMap(const QByteArray& data)
{
    return tmxMapOf(tmxLayer("walls", data));
}

inline QByteArray csvData(const QByteArray& rows)
{
    return "<data encoding=\"csv\">\n" + rows + "\n</data>";
}

/// The data for rows of digits with slashes between them, such as "00100/00100/00000".
inline QByteArray tileRows(const QByteArray& digits)
{
    QByteArray rows;
    for (const char digit : digits)
        rows += digit == '/' ? QByteArray("\n") : QByteArray(1, digit) + ',';
    return csvData(rows.chopped(1));
}

/// The map of the rows 00100/00100/00000, compressed with zstd.
inline QByteArray packedTmxMap()
{
    return tmxMap(
        "<data encoding=\"base64\" compression=\"zstd\">\n   KLUv/QBYhQAAIAAAAQAEAICDmzQAHg8ACw==\n  </data>");
}

} // namespace gridwright::test
