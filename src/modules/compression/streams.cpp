#include "modules/compression/streams.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <array>
#include <new>
#include <zlib.h>
#include <zstd.h>

namespace gridwright {

namespace {

/// The output grows by pieces, so that a false claim about its size reserves no memory.
using OutputPiece = std::array<char, 1 << 16>;

// zlib takes the kind of header as a number that is added to the size of its window.
constexpr int withGzipHeader = 16;
constexpr int withEitherHeader = 32;

std::optional<QByteArray> unpackWithZlib(const QByteArray& packed, qsizetype mostBytes)
{
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.constData()),
                    .avail_in = static_cast<uInt>(packed.size())};
    if (inflateInit2(&stream, MAX_WBITS + withEitherHeader) != Z_OK)
        throw std::bad_alloc();
    const auto cleanUp = qScopeGuard([&stream] { inflateEnd(&stream); });
    QByteArray plain;
    OutputPiece piece;
    int status = Z_OK;
    while (status == Z_OK && plain.size() <= mostBytes) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        status = inflate(&stream, Z_NO_FLUSH);
        plain.append(piece.data(), std::ssize(piece) - stream.avail_out);
    }
    if (status != Z_OK && status != Z_STREAM_END)
        return std::nullopt;
    return plain;
}

std::optional<QByteArray> unpackWithZstd(const QByteArray& packed, qsizetype mostBytes)
{
    ZSTD_DCtx* const context = ZSTD_createDCtx();
    if (!context)
        throw std::bad_alloc();
    const auto cleanUp = qScopeGuard([context] { ZSTD_freeDCtx(context); });
    ZSTD_inBuffer input{packed.constData(), static_cast<std::size_t>(packed.size()), 0};
    QByteArray plain;
    OutputPiece piece;
    while (plain.size() <= mostBytes) {
        ZSTD_outBuffer output{piece.data(), piece.size(), 0};
        const std::size_t stillNeeded = ZSTD_decompressStream(context, &output, &input);
        const bool endsEarly = stillNeeded > 0 && input.pos == input.size && output.pos < output.size;
        if (ZSTD_isError(stillNeeded) || endsEarly)
            return std::nullopt;
        plain.append(piece.data(), static_cast<qsizetype>(output.pos));
        if (stillNeeded == 0)
            break;
    }
    return plain;
}

QByteArray packWithZlib(const QByteArray& plain, int windowBits)
{
    constexpr int usualMemoryLevel = 8;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(plain.constData()),
                    .avail_in = static_cast<uInt>(plain.size())};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, windowBits, usualMemoryLevel, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc();
    const auto cleanUp = qScopeGuard([&stream] { deflateEnd(&stream); });
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, stream.avail_in)), Qt::Uninitialized);
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.chop(stream.avail_out);
    return packed;
}

QByteArray packWithZstd(const QByteArray& plain)
{
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(plain.size())), Qt::Uninitialized);
    const std::size_t length =
        ZSTD_compress(packed.data(), packed.size(), plain.constData(), plain.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(length))
        throw std::bad_alloc();
    packed.truncate(static_cast<qsizetype>(length));
    return packed;
}

} // namespace

std::optional<QByteArray> unpackStream(const QByteArray& packed, Compression compression, qsizetype mostBytes)
{
    return compression == Compression::Zstd ? unpackWithZstd(packed, mostBytes) : unpackWithZlib(packed, mostBytes);
}

QByteArray packStream(const QByteArray& plain, Compression compression)
{
    if (compression == Compression::Zstd)
        return packWithZstd(plain);
    return packWithZlib(plain, compression == Compression::Gzip ? MAX_WBITS + withGzipHeader : MAX_WBITS);
}

} // namespace gridwright
