#include "modules/pictures/decode/decoding.h"
#include "modules/pictures/picture_reader.h"
#include "modules/pictures/ros/map_reader.h"
#include "modules/pictures/ros/map_writer.h"
#include "modules/pictures/tileset_image.h"

extern "C" Q_DECL_EXPORT const void* gridwrightModule()
{
    static const gridwright::PictureModule functions{gridwright::readPicture, gridwright::readRosMap,
                                                     gridwright::decodePage, gridwright::writeRosMap,
                                                     gridwright::drawNewTileset};
    return &functions;
}
