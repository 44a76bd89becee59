#include "io/formats/save/result.h"

#include "core/grid/lattice.h"
#include "core/rules/move_names.h"
#include "io/formats/format.h"
#include "io/formats/save/writing.h"

namespace gridwright {

namespace {

bool writeRoute(const Route& route, const Tiling& tiling, RouteForm form, const std::string& newline,
                const ByteSink& sink)
{
    constexpr std::size_t pieceBytes = 1 << 16;
    std::string piece;
    bool isAccepted = true;
    const auto add = [&](std::string_view text, std::string_view after) {
        if (piece.size() >= pieceBytes) {
            isAccepted = isAccepted && sink(piece);
            piece.clear();
        }
        piece.append(text).append(after);
    };
    if (form == RouteForm::Cells) {
        route.forEachCell([&](Position at) { add(std::to_string(at.row) + ',' + std::to_string(at.column), newline); });
    } else {
        std::string_view separator;
        forEachMoveName(route, tiling, [&](std::string_view name) { add(std::exchange(separator, " "), name); });
        add("", newline);
    }
    return isAccepted && sink(piece);
}

} // namespace

void forEachMoveName(const Route& route, const Tiling& tiling, const std::function<void(std::string_view)>& visit)
{
    std::size_t index = 0;
    route.forEachCell([&](Position at) {
        if (index == route.moves.size())
            return;
        visit(nameOfMove(tiling, at, route.moves[index++]));
    });
}

Expected<ByteSource, JobError> resultText(Board board, const Source& source,
                                          const std::shared_ptr<const Outcome>& outcome, const ResultStyle& style,
                                          const Control& control)
{
    const auto untilCancelled = [stop = control.stop](const ByteSink& sink) {
        return [&sink, stop](QByteArrayView piece) { return !stop.stop_requested() && sink(piece); };
    };
    if (outcome->solution() && style.form != RouteForm::Grid) {
        return ByteSource([=, tiling = board.tiling, form = style.form](const ByteSink& sink) {
            return writeRoute(outcome->solution()->route, tiling, form, source.style->file.newline,
                              untilCancelled(sink));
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
