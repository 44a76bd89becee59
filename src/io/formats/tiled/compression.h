#pragma once

#include <QByteArray>

#include <optional>

namespace gridwright {

enum class Compression { Zlib, Gzip, Zstd };

/// The functions that the module in modules/compression provides.
struct CompressionModule {
    static constexpr char moduleName[] = "compression";

    /// Returns nothing if the data is damaged. It stops as soon as it has more than `mostBytes`, and returns those.
    std::optional<QByteArray> (*unpack)(const QByteArray& packed, Compression compression, qsizetype mostBytes);
    QByteArray (*pack)(const QByteArray& plain, Compression compression);
};

} // namespace gridwright
