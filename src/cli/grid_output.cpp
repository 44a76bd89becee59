#include "cli/grid_output.h"

#include "cli/progress.h"
#include "messages/job_messages.h"

namespace gridwright {

Option cellSizeOption()
{
    return {.name = "cell-size",
            .valueName = "N",
            .help = "Pixels a cell, where OUTPUT ends in .png, .svg or .pdf",
            .accepts = [](const QString& value) { return value.toInt() >= 1; },
            .expects = "a whole number of pixels, 1 or more"};
}

ExitStatus deliverPicture(const Invocation& invocation, const Destination& destination, const Board& board,
                          const Report& report, const Overlay& overlay, bool guessedEnds)
{
    const auto picture = withProgress("Drawing", [&](const Control& control) {
        return pictureFile(pictureKindOf(destination.path).value(), board, overlay,
                           {invocation.value("cell-size").toInt(), guessedEnds}, control);
    });
    if (!picture)
        return fail(destination.path.text() + ": " + describe(picture.error(), Audience::CommandLine));
    return deliver(report, destination, [&](const ByteSink& sink) { return sink(*picture); });
}

} // namespace gridwright
