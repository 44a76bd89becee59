#include "jobs/outcome.h"

#include "formats/save/writing.h"

namespace gridwright {

namespace {

std::int64_t roomStepsOf(const Route& route)
{
    std::int64_t rooms = 0;
    route.forEachCell([&](Position at) { rooms += at.row & at.column & 1; });
    return std::max<std::int64_t>(rooms - 1, 0);
}

Expected<Outcome, JobError> solveAndExplain(const Board& board, const SolveOptions& options, const Control& control)
{
    auto solution = solve(board, options, control);
    if (!solution)
        return solution.error();
    SolveOutcome outcome{std::move(*solution)};
    if (outcome.solution.found()) {
        if (board.hasRooms)
            outcome.roomSteps = roomStepsOf(outcome.solution.route);
    } else if (outcome.solution.verdict != Solution::Verdict::GaveUp) {
        auto blockage = explainNoPath(board, control);
        if (!blockage)
            return blockage.error();
        outcome.blockage = std::move(*blockage);
    }
    return Outcome(std::move(outcome));
}

template <typename Answer>
Expected<Outcome, JobError> asOutcome(Expected<Answer, JobError> answer)
{
    if (!answer)
        return answer.error();
    return Outcome(std::move(*answer));
}

TintedCells tinted(Tint tint, CellMask cells)
{
    return {tint, std::make_shared<const CellMask>(std::move(cells))};
}

Overlay overlayOfBlockage(GridSize size, const Blockage& blockage)
{
    constexpr std::size_t mostPins = 100;
    CellMask walls(size);
    for (const Position wall : blockage.walls)
        walls.insert(wall);
    Overlay overlay;
    overlay.tints = {tinted(Tint::StartSide, blockage.fromStart), tinted(Tint::EndSide, blockage.fromEnd),
                     tinted(Tint::InTheWay, std::move(walls))};
    overlay.pins.assign(blockage.walls.begin(), blockage.walls.begin() + std::min(blockage.walls.size(), mostPins));
    return overlay;
}

} // namespace

Expected<Outcome, JobError> runJob(Job job, const Board& board, const SolveOptions& options, const Control& control)
{
    switch (job) {
    case Job::Join: return asOutcome(joinHashes(board, control));
    case Job::Flood: return asOutcome(flood(board, control));
    case Job::Solve: break;
    }
    return solveAndExplain(board, options, control);
}

bool hasOutput(const Outcome& outcome)
{
    if (const auto* solved = std::get_if<SolveOutcome>(&outcome))
        return solved->solution.found();
    const auto* flooding = std::get_if<Flooding>(&outcome);
    return !flooding || flooding->found();
}

Expected<Board, JobError> resultBoard(Board board, const Outcome& outcome, const std::string& mark)
{
    if (const auto* joining = std::get_if<Joining>(&outcome))
        return joining->board;
    if (const auto* flooding = std::get_if<Flooding>(&outcome))
        return withFlooding(std::move(board), *flooding);
    const Solution& solution = std::get<SolveOutcome>(outcome).solution;
    if (!solution.found())
        return board;
    return withRoute(std::move(board), solution.route, mark);
}

Overlay overlayOf(const Board& board, const Outcome& outcome, const Control& control)
{
    Overlay overlay;
    if (const auto* solved = std::get_if<SolveOutcome>(&outcome)) {
        if (solved->blockage)
            return overlayOfBlockage(board.grid.size(), *solved->blockage);
        if (solved->solution.found())
            overlay.route = std::make_shared<const RouteIndex>(solved->solution.route);
    } else if (const auto* flooding = std::get_if<Flooding>(&outcome)) {
        if (flooding->reachedCount > 0)
            overlay.tints.push_back(tinted(Tint::Flooded, flooding->reached));
    } else if (std::get<Joining>(outcome).marks >= 2) {
        overlay.route = std::make_shared<const RouteIndex>(joiningLine(board, control));
    }
    return overlay;
}

Expected<ByteSource, OutputError> outputContent(const FilePath& path, Board board, const Source& source,
                                                const Outcome& outcome, const std::string& mark,
                                                const PictureOptions& picture, const Control& control)
{
    if (const std::optional<PictureKind> kind = pictureKindOf(path)) {
        const PictureOptions options{picture.cellPixels, !std::holds_alternative<Joining>(outcome)};
        const auto file = pictureFile(*kind, board, overlayOf(board, outcome, control), options, control);
        if (!file)
            return OutputError(file.error());
        return ByteSource([bytes = *file](const ByteSink& sink) { return sink(bytes); });
    }
    auto result = resultBoard(std::move(board), outcome, mark);
    if (!result)
        return OutputError(result.error());
    const auto* flooding = std::get_if<Flooding>(&outcome);
    const ResultLayout layout = flooding && flooding->isGridWorld ? ResultLayout::Packed : ResultLayout::AsRead;
    return ByteSource([drawn = std::move(*result), source, layout, stop = control.stop](const ByteSink& sink) {
        return writeResult(drawn, source, layout,
                           [&](QByteArrayView piece) { return !stop.stop_requested() && sink(piece); });
    });
}

std::optional<OutputError> saveOutput(const FilePath& path, Board board, const Source& source, const Outcome& outcome,
                                      const std::string& mark, const Control& control)
{
    const auto content = outputContent(path, std::move(board), source, outcome, mark, {}, control);
    if (!content)
        return content.error();
    return writeFile(path, *content);
}

} // namespace gridwright
