#pragma once

#include "io/files/module.h"
#include "io/formats/format.h"

namespace gridwright {

struct MapGeometry;
struct MapToWrite;
struct SavedGrid;

struct DecodedPage {
    std::shared_ptr<const QImage> image;
    int pages = 1; ///< How many pages the file has.
};

/// Decodes one page of a file. Pages count from 1.
using PageDecoder = Expected<DecodedPage, FormatIssue> (*)(const QByteArray& file, int page);

/// The function that the module in modules/pdf provides. A build may leave that module out.
struct PdfModule {
    static constexpr char moduleName[] = "pdf";

    PageDecoder renderPage;
};

/// The functions that the module in modules/pictures provides.
struct PictureModule {
    static constexpr char moduleName[] = "pictures";
    using Reader = CellsOrIssue (*)(const Input&);

    Reader readPicture;
    Reader readMap;
    PageDecoder decodePage;
    Expected<SavedGrid, FormatIssue> (*writeMap)(const MapToWrite&);
    /// Returns the PNG for the tiles of a new Tiled map.
    QByteArray (*drawTileset)(const MapGeometry&);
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

bool isPdf(const QByteArray& bytes);

/// Whether the bytes are a PBM, PGM or PPM file.
bool isNetpbm(const QByteArray& bytes);

} // namespace gridwright
