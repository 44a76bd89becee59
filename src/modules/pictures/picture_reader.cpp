#include "modules/pictures/picture_reader.h"

#include "io/formats/picture_file.h"
#include "modules/pictures/backdrop.h"
#include "modules/pictures/find/dark_pixels.h"
#include "modules/pictures/find/decoding.h"
#include "modules/pictures/find/polarity.h"
#include "modules/pictures/maze_reader.h"
#include "modules/pictures/walls/plan_cells.h"
#include "modules/pictures/walls/regular_cells.h"

namespace gridwright {

namespace {

using Kind = FormatIssue::Kind;

/// Returns the description that our export embedded in the picture, unless the picture has been resized since.
std::optional<PictureChunk> chunkOf(const QImage& image)
{
    const std::optional<PictureChunk> chunk = PictureChunk::of(image.text(PictureChunk::key));
    const auto pixelsFor = [&](int cells) {
        return qint64{cells} * chunk->cellPixels + 2 * qint64{chunk->marginPixels};
    };
    return chunk && pixelsFor(chunk->size.width) == image.width() && pixelsFor(chunk->size.height) == image.height()
               ? chunk
               : std::nullopt;
}

Cells mazeCellsOf(const Plan& plan, Picture& picture)
{
    return cellsOf(plan, picture, '~', 0xc9d1dc);
}

/// Reads the exact cells of an export, of a very large drawing, or when the setup asks for it. Returns nothing if the
/// picture should be read in stages instead.
std::optional<CellsOrIssue> readExactCells(const QImage& image, const Input& input, Picture& picture)
{
    constexpr qint64 mostPixels = 20'000'000;
    const std::optional<PictureChunk> chunk = chunkOf(image);
    const PictureSetup& setup = input.part.picture;
    const bool isHuge = qint64{image.width()} * image.height() > mostPixels && setup.hasLightWalls != true &&
                        !setup.threshold && !setup.corners && isFlat(image);
    if (!chunk && !setup.isPlain && !isHuge)
        return std::nullopt;
    const std::optional<CellMask> dark =
        darkPixels(image, input.control, chunk ? BrightColours::CountAsDark : BrightColours::Ignore);
    if (!dark)
        return FormatIssue{Kind::Cancelled};
    const int margin = chunk ? chunk->marginPixels : 0;
    const RegularCells regular =
        chunk ? RegularCells::blocks({margin, margin, image.height() - margin, image.width() - margin},
                                     {chunk->cellPixels, chunk->cellPixels})
              : RegularCells::of(*dark);
    if (!setup.isPlain && (regular.fit == RegularCells::Fit::None || !regular.isFramed))
        return std::nullopt;
    Plan plan = regular.planOf(*dark);
    if (chunk && !chunk->outside.empty()) {
        plan.outside = cv::Mat::zeros(plan.walls.size(), CV_8U);
        for (const Span& span : chunk->outside)
            plan.outside(cv::Rect(span.column, span.row, span.length, 1)) = 255;
    }
    Cells cells = mazeCellsOf(plan, picture);
    cells.ends = chunk ? chunk->ends : std::nullopt;
    return cells;
}

CellsOrIssue readInStages(const QImage& image, const Input& input, Picture& picture)
{
    const PictureSetup& setup = input.part.picture;
    const Tones tones = tonesOf(image);
    std::optional<RecognisedMaze> seen = readMaze(tones, setup, input.control);
    if (!seen)
        return FormatIssue{Kind::Cancelled};
    // Continue anyway if the user can see the picture or has pointed at its ends.
    if (!seen->doubts.empty() && seen->doubts.front().kind == Kind::NoMaze && !input.isForWindow &&
        !(setup.start && setup.end))
        return FormatIssue{Kind::NoMaze};

    Cells cells = mazeCellsOf(seen->plan, picture);
    cells.ends = seen->ends;
    cells.warnings = std::move(seen->doubts);
    picture.found = seen->found;
    if (const std::optional<double> lead = seen->polarityMargin)
        cells.others.push_back({.topic = Proposal::Topic::Picture,
                                .choice = {.part = {.picture = {.hasLightWalls = seen->found.hasLightWalls != true}}},
                                .behind = *lead / clearPolarity * Clues::clear,
                                .isClose = *lead < clearPolarity && cells.warnings.empty()});
    if (input.isForWindow)
        addBackdrop(picture, tones);
    return cells;
}

} // namespace

CellsOrIssue readPicture(const Input& input)
{
    const auto image = decodeUpright(input.bytes);
    if (!image)
        return image.error();
    Picture picture{input.bytes, image->size()};
    try {
        std::optional<CellsOrIssue> plain = readExactCells(*image, input, picture);
        CellsOrIssue cells = plain ? std::move(*plain) : readInStages(*image, input, picture);
        if (cells)
            cells->picture = std::make_shared<const Picture>(std::move(picture));
        return cells;
    } catch (const cv::Exception& failure) {
        return FormatIssue{failure.code == cv::Error::StsNoMem ? Kind::OutOfMemory : Kind::NoMaze};
    }
}

} // namespace gridwright
