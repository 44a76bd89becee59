#pragma once

#include "io/files/module.h"
#include "io/formats/format.h"

namespace gridwright {

/// What the module of pictures/ offers.
struct PictureModule {
    static constexpr char moduleName[] = "pictures";
    using Reader = CellsOrIssue (*)(const Input&);

    Reader readPicture;
    Reader readMap;
};

/// Puts the ends that were given as pixels on their cells, where the reader has not, and refuses those that miss.
CellsOrIssue withPixelEnds(CellsOrIssue cells, const PictureSetup& setup);

template <PictureModule::Reader PictureModule::*read>
CellsOrIssue readByModule(const Input& input)
{
    const auto* const pictures = moduleOf<PictureModule>();
    return pictures ? withPixelEnds((pictures->*read)(input), input.part.picture)
                    : FormatIssue{FormatIssue::Kind::NoPictureReader};
}

/// PBM, PGM or PPM.
bool isNetpbm(const QByteArray& bytes);

} // namespace gridwright
