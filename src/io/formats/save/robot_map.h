#pragma once

#include "io/formats/save/writing.h"

#include <optional>

namespace gridwright {

/// The target for a robot's map as map_server loads it: a YAML file with an image beside it.
inline constexpr char robotMapTarget[] = "ros";
/// The target for the image of a robot's map by itself.
inline constexpr char mapImageTarget[] = "pgm";

enum class MapFiles { YamlAndImage, PgmAlone };

/// Returns the files that a save in that target writes, or nothing if it does not write a robot's map.
std::optional<MapFiles> mapFilesFor(const Source& source, const QString& target);

/// The part of saveGrid() that writes a robot's map.
Expected<SavedGrid, FormatIssue> saveRobotMap(const Board& board, const Source& source, MapFiles files,
                                              const SavePlace& place, const Control& control);

/// Returns the value for SavePlace::ownImage. It is empty unless the source is a YAML file with an image.
QByteArray imageChecksumOf(const Source& source);
QByteArray imageChecksumOf(const QByteArray& image);

/// Whether the name ends in .yaml or .yml.
bool hasYamlName(const FilePath& path);

} // namespace gridwright
