#include "modules/pictures/decode/decoding.h"
#include "modules/pictures/picture_reader.h"
#include "modules/pictures/ros_map.h"

extern "C" Q_DECL_EXPORT const void* gridwrightModule()
{
    static const gridwright::PictureModule functions{gridwright::readPicture, gridwright::readRosMap,
                                                     gridwright::decodePage};
    return &functions;
}
