#include "cli/options/map_options.h"

#include "cli/output/progress.h"
#include "core/grid/specks.h"
#include "io/formats/picture/map_values.h"
#include "io/messages/picture_messages.h"

namespace gridwright {

namespace {

std::optional<QString> placeEndsInMetres(GridInput& input, const Invocation& invocation)
{
    Board& board = input.reading.board;
    for (const auto& [option, set] : {std::pair("start-at", &board.ends.start), {"end-at", &board.ends.end}}) {
        const std::optional<Point> world = worldPointOf(invocation.value(option));
        if (!world)
            continue;
        const Picture* const picture = input.reading.source.picture.get();
        const std::optional<MapScale>& scale = board.placement.scale();
        if (!scale || !picture || !picture->robotMap || !(picture->hasYaml() || picture->robotMap->hasOrigin))
            return QStringLiteral("--%1 needs a robot's map with a scale and an origin. Open the map's YAML file, or "
                                  "give the ends with --start and --end.")
                .arg(option);
        const std::optional<Position> at = scale->cellAt(*world, board.grid.size());
        if (!at)
            return describeOutsideMap(*world, board.grid.size(), *scale) + QStringLiteral(" Correct --%1.").arg(option);
        *set = {{*at}, EndOrigin::Given};
    }
    return std::nullopt;
}

void setMapScale(Board& board, const Invocation& invocation)
{
    if (!invocation.has("resolution") && !invocation.has("origin"))
        return;
    MapScale scale = board.placement.scale().value_or(MapScale{usualMapMetres});
    if (invocation.has("resolution"))
        scale.metres = invocation.value("resolution").toDouble();
    board.placement.setScale(withOrigin(scale, invocation.value("origin")).value_or(scale));
}

} // namespace

QList<Option> metricEndOptions()
{
    const auto isPoint = [](const QString& value) { return worldPointOf(value).has_value(); };
    const QString point = "a position in metres, such as -1.5,0.25";
    return {{.name = "start-at",
             .valueName = "X,Y",
             .help = "The start, in metres on a robot's map",
             .accepts = isPoint,
             .expects = point},
            {.name = "end-at",
             .valueName = "X,Y",
             .help = "The end, in metres on a robot's map",
             .accepts = isPoint,
             .expects = point}};
}

QList<Option> mapScaleOptions()
{
    return {{.name = "resolution",
             .valueName = "METRES",
             .help = "The side of a cell, in a robot's map that is saved",
             .accepts =
                 [](const QString& value) {
                     return value.toDouble() >= leastMapMetres && value.toDouble() <= mostMapMetres;
                 },
             .expects = "a number of metres above 0, such as 0.05"},
            {.name = "origin",
             .valueName = "X,Y[,YAW]",
             .help = "The position of its bottom left corner",
             .accepts = [](const QString& value) { return withOrigin({}, value).has_value(); },
             .expects = "a position in metres, and perhaps a yaw in radians, such as -10,-10"}};
}

Option speckOption()
{
    return {.name = "remove-specks",
            .valueName = "N",
            .help = "First remove each wall of up to N cells",
            .accepts = [](const QString& value) { return value.toInt() > 0; },
            .expects = "a number from 1 up"};
}

std::optional<QString> applyMapOptions(GridInput& input, const Invocation& invocation)
{
    Board& board = input.reading.board;
    if (invocation.has("remove-specks")) {
        if (!mayHaveSpecks(board))
            return "--remove-specks works only on a grid of square cells, and not on rooms. Leave it out.";
        SpeckRemoval removal = withProgress("Removing specks", [&](const Control& control) {
            return withoutSpecks(board, invocation.value("remove-specks").toInt(), control);
        });
        board = std::move(removal.board);
        input.removedSpecks = removal.specks;
    }
    setMapScale(board, invocation);
    return placeEndsInMetres(input, invocation);
}

} // namespace gridwright
