#include "io/formats/codecs/ros.h"

#include "core/grid/grid_limits.h"
#include "io/formats/codecs/image.h"

#include <QRegularExpression>

namespace gridwright {

namespace {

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
    const QByteArray& bytes = input.bytes;
    if (isPgm(bytes))
        return bytes.left(200).contains(mapSettingsComment) || hasMapGreys(bytes);
    const auto hasKey = [&bytes](const char* key) {
        return bytes.contains(key) &&
               QString::fromUtf8(bytes).contains(QRegularExpression(
                   QStringLiteral(R"((^|[{,\r])\s*["']?%1["']?\s*:)").arg(key), QRegularExpression::MultilineOption));
    };
    return bytes.size() <= mostYamlBytes && !bytes.contains("\"layers\"") &&
           int{hasKey("image")} + int{hasKey("resolution")} + int{hasKey("free_thresh")} >= 2;
}

} // namespace

std::array<MapSpace, limits::symbols> spacesOfSymbols(const Board& board)
{
    std::array<MapSpace, limits::symbols> spaces{};
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        const Symbol& symbol = board.legend.symbols()[cell];
        if (!board.placement.isEmpty() && symbol.text == std::string{unknownSymbol})
            spaces[cell] = MapSpace::Unknown;
        else
            spaces[cell] = isBlocking(symbol.role) ? MapSpace::Occupied : MapSpace::Free;
    }
    return spaces;
}

bool isPgm(const QByteArray& bytes)
{
    return isNetpbm(bytes) && isOneOf(bytes[1], "25");
}

Format rosFormat()
{
    return {.info = {.name = "ros", .binaryTarget = mapImageTarget},
            .isText = false,
            .isUnmistakable = true,
            .recognises = isRosMap,
            .read = readByModule<&PictureModule::readMap>};
}

} // namespace gridwright
