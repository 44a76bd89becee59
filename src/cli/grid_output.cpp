#include "cli/grid_output.h"

#include "cli/progress.h"
#include "messages/job_messages.h"

namespace gridwright {

namespace {

PictureOptions pictureOptionsOf(const Invocation& invocation)
{
    return {invocation.value("cell-size").toInt()};
}

} // namespace

Option cellSizeOption()
{
    return {.name = "cell-size",
            .valueName = "N",
            .help = "Pixels a cell, where OUTPUT ends in .png, .svg or .pdf",
            .accepts = [](const QString& value) { return value.toInt() >= 1; },
            .expects = "a whole number of pixels, 1 or more"};
}

ExitStatus deliverOutcome(const Invocation& invocation, GridInput input, const Outcome& outcome, Report report)
{
    const Destination destination = Destination::of(invocation, 1);
    report.answerIsYes = hasOutput(outcome);
    if (!report.answerIsYes || destination.path.isEmpty())
        return deliver(report, destination);

    const Source& source = input.reading.source;
    const auto content = withProgress("Drawing", [&](const Control& control) {
        return outputContent(destination.path, std::move(input.reading.board), source, outcome,
                             invocation.value("mark").toStdString(), pictureOptionsOf(invocation), control);
    });
    if (content)
        return deliver(report, destination, *content);
    const QString name = std::holds_alternative<JobError>(content.error()) ? input.name : destination.path.text();
    return fail(name + ": " + describe(content.error(), source, Audience::CommandLine));
}

ExitStatus deliverPicture(const Invocation& invocation, const Destination& destination, PictureKind kind,
                          const Board& board, const Report& report)
{
    const auto picture = withProgress("Drawing", [&](const Control& control) {
        return pictureFile(kind, board, {}, pictureOptionsOf(invocation), control);
    });
    if (!picture)
        return fail(destination.path.text() + ": " + describe(picture.error(), Audience::CommandLine));
    return deliver(report, destination, [&](const ByteSink& sink) { return sink(*picture); });
}

} // namespace gridwright
