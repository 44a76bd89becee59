#pragma once

#include "io/files/module.h"
#include "io/formats/format.h"

namespace gridwright {

/// The functions that the module in modules/pictures provides.
struct PictureModule {
    static constexpr char moduleName[] = "pictures";
    using Reader = CellsOrIssue (*)(const Input&);

    Reader readPicture;
    Reader readMap;
};

/// Converts ends that were given as pixels into cells, unless the reader has done that. A pixel outside the picture is
/// an error.
CellsOrIssue withPixelEnds(CellsOrIssue cells, const PictureSetup& setup);

template <PictureModule::Reader PictureModule::*read>
CellsOrIssue readByModule(const Input& input)
{
    const auto* const pictures = moduleOf<PictureModule>();
    return pictures ? withPixelEnds((pictures->*read)(input), input.part.picture)
                    : FormatIssue{FormatIssue::Kind::NoPictureReader};
}

/// Whether the bytes are a PBM, PGM or PPM file.
bool isNetpbm(const QByteArray& bytes);

} // namespace gridwright
