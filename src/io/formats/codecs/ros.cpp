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
    constexpr qsizetype mostBytes = 1 << 16;
    const QByteArray& bytes = input.bytes;
    if (isPgm(bytes))
        return bytes.left(200).contains(mapSettingsComment) || hasMapGreys(bytes);
    const auto hasKey = [&bytes](const char* key) {
        return bytes.contains(key) &&
               QString::fromUtf8(bytes).contains(QRegularExpression(
                   QStringLiteral(R"((^|[{,\r])\s*["']?%1["']?\s*:)").arg(key), QRegularExpression::MultilineOption));
    };
    return bytes.size() <= mostBytes && !bytes.contains("\"layers\"") &&
           int{hasKey("image")} + int{hasKey("resolution")} + int{hasKey("free_thresh")} >= 2;
}

QByteArray headerOfPgm(GridSize size, const Picture* picture)
{
    QByteArray header = QByteArray("P5\n") + ownMapComment;
    if (picture && picture->scale)
        header += ' ' + QByteArray::fromStdString(numberText(picture->scale->metres)) + " m/pix";
    if (picture && picture->greys)
        header += '\n' + (mapSettingsComment + QByteArray::number(mapSettingsVersion)) + ' ' + picture->greys->settings;
    return header + '\n' + QByteArray::number(size.width) + ' ' + QByteArray::number(size.height) + "\n255\n";
}

/// Writes the board as a PGM. A map that was read keeps the meaning that its YAML gives to each grey, and its unedited
/// cells keep their greys. Any other grid gets the greys of map_saver.
QByteArray pgmOf(const Board& board, const Source& source)
{
    using Space = MapGreys::Space;
    const Picture* const picture = source.picture.get();
    const bool isMap = picture && picture->greys;
    const MapGreys greys = isMap ? *picture->greys : MapGreys{.greyOfSpace = {freeGrey, occupiedGrey, unknownGrey}};
    const bool keepsGreys = isMap && picture->fits(board);

    std::array<Space, limits::symbols> spaceOfCell{};
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        const Symbol& symbol = board.legend.symbols()[cell];
        if (isMap && symbol.text == std::string{unknownSymbol})
            spaceOfCell[cell] = Space::Unknown;
        else
            spaceOfCell[cell] = isBlocking(symbol.role) ? Space::Occupied : Space::Free;
    }

    QByteArray pgm = headerOfPgm(board.grid.size(), picture);
    qsizetype index = 0;
    for (int row = 0; row < board.grid.rows(); ++row) {
        for (const Cell cell : board.grid.row(row)) {
            const Space space = spaceOfCell[cell];
            std::uint8_t grey = keepsGreys ? static_cast<std::uint8_t>(greys.ofCells[index++]) : 0;
            if (!keepsGreys || greys.spaceOfGrey[grey] != space)
                grey = greys.greyOfSpace[static_cast<std::size_t>(space)];
            pgm += static_cast<char>(grey);
        }
    }
    return pgm;
}

} // namespace

bool isPgm(const QByteArray& bytes)
{
    return isNetpbm(bytes) && isOneOf(bytes[1], "25");
}

Format rosFormat()
{
    return {.info = {.name = "ros", .binaryTarget = "pgm"},
            .isText = false,
            .isUnmistakable = true,
            .recognises = isRosMap,
            .read = readByModule<&PictureModule::readMap>,
            .writeBinary = pgmOf};
}

} // namespace gridwright
