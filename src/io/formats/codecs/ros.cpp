#include "io/formats/codecs/ros.h"

#include "io/formats/codecs/image.h"

#include <QRegularExpression>

namespace gridwright {

namespace {

constexpr int occupiedGrey = 0;
constexpr int unknownGrey = 205;
constexpr int freeGrey = 254;

/// Whether the PGM has the greys that map_saver writes, and no others.
bool hasMapGreys(const QByteArray& pgm)
{
    static const QRegularExpression head(QStringLiteral(R"(^P[25](?:(?:\s|#[^\n]*\n)+\d+){3}\s)"));
    const qsizetype first = head.match(QString::fromLatin1(pgm.left(2000))).capturedEnd();
    if (first < 0)
        return false;
    std::array<bool, 256> isUsed{};
    if (pgm[1] == '5') {
        std::for_each(pgm.begin() + first, pgm.end(), [&](char grey) { isUsed[static_cast<uchar>(grey)] = true; });
    } else {
        for (const QByteArray& grey : pgm.mid(first, 1 << 22).simplified().split(' '))
            isUsed[grey.toUInt() % isUsed.size()] = true;
    }
    const int usual = int{isUsed[occupiedGrey]} + int{isUsed[unknownGrey]} + int{isUsed[freeGrey]};
    return std::ranges::count(isUsed, true) == usual && (isUsed[freeGrey] || pgm.left(100).contains(ownMapComment));
}

bool isRosMap(const Input& input)
{
    constexpr qsizetype mostBytes = 1 << 16;
    const QByteArray& bytes = input.bytes;
    if (isPgm(bytes))
        return hasMapGreys(bytes);
    const auto hasKey = [&bytes](const char* key) {
        return bytes.contains(key) &&
               QString::fromUtf8(bytes).contains(QRegularExpression(
                   QStringLiteral(R"((^|[{,\r])\s*["']?%1["']?\s*:)").arg(key), QRegularExpression::MultilineOption));
    };
    return bytes.size() <= mostBytes && !bytes.contains("\"layers\"") &&
           int{hasKey("image")} + int{hasKey("resolution")} + int{hasKey("free_thresh")} >= 2;
}

QByteArray pgmOf(const Board& board, const Source& source)
{
    QByteArray pgm = QByteArray("P5\n") + ownMapComment;
    if (source.picture && source.picture->scale)
        pgm += ' ' + QByteArray::fromStdString(numberText(source.picture->scale->metres)) + " m/pix";
    pgm += '\n' + QByteArray::number(board.grid.columns()) + ' ' + QByteArray::number(board.grid.rows()) + "\n255\n";
    std::array<char, 256> greys{};
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        const Symbol& symbol = board.legend.symbols()[cell];
        const bool isUnknown = source.format == u"ros" && symbol.text == std::string{unknownSymbol};
        greys[cell] = static_cast<char>(isUnknown ? unknownGrey : isBlocking(symbol.role) ? occupiedGrey : freeGrey);
    }
    for (int row = 0; row < board.grid.rows(); ++row)
        std::ranges::transform(board.grid.row(row), std::back_inserter(pgm), [&](Cell cell) { return greys[cell]; });
    return pgm;
}

} // namespace

bool isPgm(const QByteArray& bytes)
{
    return isNetpbm(bytes) && isOneOf(bytes[1], "25");
}

Format rosFormat()
{
    return {.info = {"ros"},
            .isText = false,
            .recognises = isRosMap,
            .read = readByModule<&PictureModule::readMap>,
            .binaryTarget = "pgm",
            .writeBinary = pgmOf};
}

} // namespace gridwright
