#pragma once

#include "modules/pictures/ros/map_settings.h"

namespace gridwright {

struct MapYaml {
    QByteArray bytes;
    bool losesComments = false;
};

/// Returns the YAML file `original`, which may be empty, with the image and the scale of the settings. Keys that
/// map_server needs are added if they are missing. All else keeps its bytes. If a value is written in such a way that
/// it cannot be changed in place, the file is written afresh, with all its keys but without its comments.
Expected<MapYaml, FormatIssue> mapYamlWith(const QByteArray& original, const MapSettings& settings);

} // namespace gridwright
