#include "io/formats/save/robot_map.h"

#include "io/formats/codecs/image.h"
#include "io/formats/codecs/ros.h"

#include <QCryptographicHash>

namespace gridwright {

std::optional<MapFiles> mapFilesFor(const Source& source, const QString& target)
{
    if (target == robotMapTarget)
        return MapFiles::YamlAndImage;
    if (target == mapImageTarget)
        return MapFiles::PgmAlone;
    if (!target.isEmpty() || !source.picture || !source.picture->isWritable())
        return std::nullopt;
    return source.picture->hasYaml() ? MapFiles::YamlAndImage : MapFiles::PgmAlone;
}

Expected<SavedGrid, FormatIssue> saveRobotMap(const Board& board, const Source& source, MapFiles files,
                                              const SavePlace& place, const Control& control)
{
    if (files == MapFiles::YamlAndImage && (place.path.isEmpty() || place.path.isStream()))
        return FormatIssue{FormatIssue::Kind::NeedsFileName};
    const auto* const pictures = moduleOf<PictureModule>();
    if (!pictures)
        return FormatIssue{FormatIssue::Kind::NoPictureReader};
    auto saved = pictures->writeMap({board, source.picture.get(), files, place, control});
    if (!saved)
        return saved;

    const ReadOptions options{.setup = {.format = "ros"},
                              .folder = place.path.folder(),
                              .mapImage = saved->companions.empty() ? QByteArray() : saved->companions.front().bytes};
    const auto reopened = readCells(saved->bytes, options, control);
    if (!reopened)
        return reopened.error();
    // Thresholds that leave no grey for free or for occupied space make the image mean something else.
    const std::array<MapSpace, limits::symbols> spaces = spacesOfSymbols(board);
    const CellMask& blocked = reopened->source.picture->walls;
    for (Position at; at.row < board.grid.rows(); ++at.row) {
        for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
            if (blocked.contains(at) != (spaces[board.grid.at(at)] != MapSpace::Free))
                return FormatIssue{FormatIssue::Kind::CannotHold};
        }
    }
    saved->source = reopened->source;
    return saved;
}

QByteArray imageChecksumOf(const Source& source)
{
    return source.picture && source.picture->hasYaml() ? imageChecksumOf(source.picture->file) : QByteArray();
}

QByteArray imageChecksumOf(const QByteArray& image)
{
    return QCryptographicHash::hash(image, QCryptographicHash::Md5);
}

bool hasYamlName(const FilePath& path)
{
    return path.extension() == u".yaml" || path.extension() == u".yml";
}

} // namespace gridwright
