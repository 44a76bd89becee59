#pragma once

#include "io/formats/tiled/compression.h"

// CompressionModule says what these do.

namespace gridwright {

std::optional<QByteArray> unpackStream(const QByteArray& packed, Compression compression, qsizetype mostBytes);
QByteArray packStream(const QByteArray& plain, Compression compression);

} // namespace gridwright
