#pragma once

#include <QByteArray>

namespace gridwright::test {

/// A TMX map of 5 by 3 tiles with one layer. `data` is its <data> element.
inline QByteArray tmxMap(const QByteArray& data, const QByteArray& orientation = "orthogonal")
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" orientation=\"" + orientation +
           "\" width=\"5\" height=\"3\" tilewidth=\"16\" tileheight=\"16\">\n"
           " <layer id=\"1\" name=\"walls\" width=\"5\" height=\"3\">\n  " +
           data + "\n </layer>\n</map>\n";
}

inline QByteArray csvData(const QByteArray& rows)
{
    return "<data encoding=\"csv\">\n" + rows + "\n</data>";
}

/// The same map as Tiled saves it with its zstd option, which Gridwright cannot unpack.
inline QByteArray packedTmxMap()
{
    return tmxMap("<data encoding=\"base64\" compression=\"zstd\">\n   KLUv/SA8VQAAIAABAAABAEsECw==\n  </data>");
}

} // namespace gridwright::test
