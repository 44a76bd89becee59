#include "cli/output/grid_output.h"

#include "cli/graphics_module.h"
#include "io/formats/picture_file.h"
#include "io/formats/save/file_names.h"
#include "io/formats/save/graph.h"
#include "io/formats/save/robot_map.h"
#include "io/formats/save/tiled_saving.h"
#include "io/formats/save/writing.h"
#include "io/messages/format_messages.h"

namespace gridwright {

namespace {

bool isLengthWithin(const QString& text, Length least, Length most)
{
    const std::optional<Length> length = lengthOfText(text);
    return length && *length >= least && *length <= most;
}

bool isLineWidth(const QString& text)
{
    constexpr double most = 1000;
    return (text.toDouble() > 0 && text.toDouble() <= most) || isLengthWithin(text, thinnestWall, {most});
}

} // namespace

QList<Option> styleOptions()
{
    const auto isColour = [](const QString& value) { return graphicsModule().isColour(value); };
    const QString colour = "a colour, such as navy or '#003366'";
    return {{"walls", "STYLE", "How a picture or a page draws walls", {"thin", "block"}},
            {.name = "line-width",
             .valueName = "N",
             .help = "The width of thin walls: a length such as 2mm, or a number of pixels or of a booklet's points",
             .accepts = isLineWidth,
             .expects = "a length from 0.05mm up, such as 2mm, or a number above 0, up to 1000"},
            {"ends-as", "STYLE", "How it shows the start and the end", {"arrows", "letters", "none", "markers"}},
            {.name = "wall-colour",
             .valueName = "COLOUR",
             .help = "The colour of its walls",
             .accepts = isColour,
             .expects = colour},
            {.name = "route-colour",
             .valueName = "COLOUR",
             .help = "The colour of its route",
             .accepts = isColour,
             .expects = colour}};
}

QList<Option> pictureOptions()
{
    const Option cellSize{.name = "cell-size",
                          .valueName = "N",
                          .help = "Pixels a cell, where OUTPUT is a picture",
                          .accepts = [](const QString& value) { return value.toInt() >= 1; },
                          .expects = "a whole number of pixels, 1 or more"};
    const Option width{
        .name = "width",
        .valueName = "LENGTH",
        .help = "The real width of a picture, such as 150mm or 6in",
        .accepts = [](const QString& value) { return isLengthWithin(value, narrowestPicture, widestPicture); },
        .expects = "a length from 5mm to 5000mm with its unit, such as 150mm or 6in"};
    QList<Option> style = styleOptions();
    // Only a drawing can be cut.
    std::ranges::find(style, QStringLiteral("walls"), &Option::name)->choices << "outline";
    return QList{cellSize, width} + style;
}

Option targetOption()
{
    return {"to", "NAME", "The format to write",
            saveTargets() + binaryTargets() + QStringList{tiledTarget, robotMapTarget, latticeTarget(), graphTarget}};
}

ExitStatus deliverGraph(const Report& report, const Destination& destination, const Puzzle& puzzle)
{
    if (const std::optional<FormatIssue> issue = whyNoTextOfKind(destination.path, ".json"))
        return fail(destination.path.text() + ": " + describe(*issue, Audience::CommandLine));
    return deliver(report, destination, [&puzzle](const ByteSink& sink) { return writeGraph(puzzle, sink); });
}

ExitStatus failPictureWithTo(const FilePath& output)
{
    return fail(output.text() + ": This name asks for a picture, but --to asks for text. Change one of them.");
}

} // namespace gridwright
