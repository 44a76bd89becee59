#include "io/formats/picture_file.h"

#include "io/formats/legend/ends.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright {

namespace {

constexpr int chunkVersion = 1;

} // namespace

bool canHoldOriginal(const FilePath& path)
{
    return QStringList{".png", ".jpg", ".jpeg"}.contains(path.extension());
}

std::optional<PictureKind> pictureKindOf(const FilePath& path)
{
    const QString suffix = path.extension();
    if (suffix == u".png")
        return PictureKind::Png;
    if (suffix == u".jpg" || suffix == u".jpeg")
        return PictureKind::Jpeg;
    if (suffix == u".bmp")
        return PictureKind::Bmp;
    if (suffix == u".svg")
        return PictureKind::Svg;
    if (suffix == u".pdf")
        return PictureKind::Pdf;
    return std::nullopt;
}

PictureChunk PictureChunk::of(const Board& board, int cellPixels, int marginPixels)
{
    Board walls = board;
    walls.tiling = {};
    PictureChunk chunk{cellPixels, marginPixels, board.grid.size(),
                       guessEnds(walls) == board.ends ? std::nullopt : std::optional(board.ends)};
    for (const Position at : cellsWithRole(board.grid, board.legend, Role::Outside)) {
        if (at.column > 0 && board.isOutside(at - Position{0, 1}))
            ++chunk.outside.back().length;
        else
            chunk.outside.push_back({at.row, at.column, 1});
    }
    return chunk;
}

std::optional<PictureChunk> PictureChunk::of(const QString& text)
{
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    PictureChunk chunk{json["cell"].toInt(), json["margin"].toInt(-1), {json["columns"].toInt(), json["rows"].toInt()}};
    if (json["version"].toInt() != chunkVersion || chunk.cellPixels < 1 || chunk.marginPixels < 0 ||
        chunk.size.width < 1 || chunk.size.height < 1)
        return std::nullopt;

    const auto endSet = [&](const char* name) {
        EndSet set;
        for (const QJsonValue place : json[name].toArray()) {
            if (const Position at{place[0].toInt(-1), place[1].toInt(-1)}; chunk.size.contains(at))
                set.cells.push_back(at);
        }
        set.origin = set.cells.empty() ? EndOrigin::Marked : EndOrigin::Given;
        std::sort(set.cells.begin(), set.cells.end());
        return set;
    };
    if (json.contains("start"))
        chunk.ends = {endSet("start"), endSet("end")};
    for (const QJsonValue run : json["outside"].toArray()) {
        const Span span{run[0].toInt(-1), run[1].toInt(-1), run[2].toInt()};
        if (chunk.size.contains({span.row, span.column}) && span.length > 0 &&
            span.length <= chunk.size.width - span.column)
            chunk.outside.push_back(span);
    }
    return chunk;
}

QString PictureChunk::text() const
{
    const auto placesOf = [](const EndSet& set) {
        QJsonArray places;
        for (const Position at : set.cells)
            places.push_back(QJsonArray{at.row, at.column});
        return places;
    };
    QJsonObject json{{"version", chunkVersion},
                     {"cell", cellPixels},
                     {"margin", marginPixels},
                     {"columns", size.width},
                     {"rows", size.height}};
    if (ends) {
        json["start"] = placesOf(ends->start);
        json["end"] = placesOf(ends->end);
    }
    QJsonArray runs;
    for (const Span& span : outside)
        runs.push_back(QJsonArray{span.row, span.column, span.length});
    if (!runs.isEmpty())
        json["outside"] = runs;
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

} // namespace gridwright
