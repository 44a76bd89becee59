#include "io/formats/save/result.h"

#include "io/formats/format.h"
#include "io/formats/save/writing.h"

namespace gridwright {

Expected<ByteSource, JobError> resultText(Board board, const Source& source,
                                          const std::shared_ptr<const Outcome>& outcome, const ResultStyle& style,
                                          const Control& control)
{
    const auto untilCancelled = [stop = control.stop](const ByteSink& sink) {
        return [&sink, stop](QByteArrayView piece) { return !stop.stop_requested() && sink(piece); };
    };
    if (outcome->solution() && style.form != RouteForm::Grid) {
        if (std::optional<JobError> error = whyNotInForm(outcome->solution()->route, board.tiling, style.form))
            return std::move(*error);
        return ByteSource([=, solved = std::move(board)](const ByteSink& sink) {
            return writeRoute(outcome->solution()->route, solved, style.form, style.facing.value_or(Direction::Up),
                              source.style->file.newline, untilCancelled(sink));
        });
    }
    auto drawn = outcome->drawnOn(std::move(board), style.mark, control);
    if (!drawn)
        return drawn.error();
    const ResultLayout layout =
        outcome->isWrittenPacked() && !style.keepsSeparators ? ResultLayout::Packed : ResultLayout::AsRead;
    return ByteSource([=, result = std::move(*drawn), target = style.target](const ByteSink& sink) {
        return writeResult(result, source, layout, untilCancelled(sink), target);
    });
}

} // namespace gridwright
