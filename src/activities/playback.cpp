#include "activities/playback.h"

#include <cmath>

namespace gridwright {

namespace {

/// A frame for each line between two hashes, or for each few of them where there are very many.
std::vector<std::int64_t> lineEndsOf(const Board& board)
{
    constexpr std::int64_t mostFrames = 1'000'000;
    const std::optional<Cell> hash = board.legend.find("#");
    std::vector<std::int64_t> ends;
    if (!hash)
        return ends;
    const std::int64_t marks = countSymbols(board.grid)[*hash];
    const std::int64_t linesPerFrame = marks / mostFrames + 1;
    std::int64_t seen = 0;
    std::int64_t moves = 0;
    Position previous;
    for (int row = 0; row < board.grid.rows(); ++row) {
        const std::span<const Cell> cells = board.grid.row(row);
        for (int column = 0; column < board.grid.columns(); ++column) {
            if (cells[column] != *hash)
                continue;
            moves += seen == 0 ? 0 : row - previous.row + std::abs(column - previous.column);
            previous = {row, column};
            if (seen++ % linesPerFrame == 0 || seen == marks)
                ends.push_back(moves);
        }
    }
    return ends;
}

Recording recordingOf(Job job, const Board& board, const SolveOptions& options, const Control& control)
{
    Recording recording;
    if (job == Job::Join) {
        recording.lineEnds = lineEndsOf(board);
        recording.frames = std::max(static_cast<int>(recording.lineEnds.size()) - 1, 0);
        if (recording.frames > 0)
            recording.route = std::make_shared<const RouteIndex>(joiningLine(board, control));
        return recording;
    }
    const auto trace = std::make_shared<SearchTrace>(board.grid.size());
    if (job == Job::Flood) {
        if (!flood(board, control, trace.get()))
            return recording;
    } else if (auto solution = solve(board, options, control, trace.get()); solution && solution->found()) {
        recording.route = std::make_shared<const RouteIndex>(std::move(solution->route));
    }
    recording.frames = static_cast<int>(std::min<std::uint32_t>(trace->length(), INT_MAX));
    recording.trace = trace;
    return recording;
}

} // namespace

Playback::Playback(GridDocument& document) : Live(document)
{
    constexpr int tickMs = 16;
    m_ticker.setInterval(tickMs);
    connect(&m_ticker, &QTimer::timeout, this, &Playback::advance);
}

void Playback::record(Job job, const SolveOptions& options)
{
    m_frame = 0;
    m_ticker.stop();
    start([=](const Board& board, const Control& control) { return recordingOf(job, board, options, control); });
    whenFresh([this] { setPlaying(true); });
}

void Playback::seek(int frame)
{
    m_ticker.stop();
    m_frame = std::clamp(frame, 0, frames());
    emit changed();
}

void Playback::setPlaying(bool playing)
{
    if (!playing)
        return seek(m_frame);
    if (m_frame >= frames())
        m_frame = 0;
    m_partFrame = 0;
    m_sinceTick.start();
    m_ticker.start();
    emit changed();
}

void Playback::advance()
{
    // At the middle speed a recording of any length takes about eight seconds, and a very short one less.
    const double usualPerSecond = std::max(frames() / 8.0, 3.0);
    const double perSecond = std::max(std::ldexp(usualPerSecond, m_speed - fastestSpeed / 2), 0.5);
    m_partFrame += perSecond * static_cast<double>(m_sinceTick.restart()) / 1000;
    const double whole = std::floor(m_partFrame);
    m_partFrame -= whole;
    m_frame = static_cast<int>(std::min<double>(m_frame + whole, frames()));
    if (m_frame == frames())
        m_ticker.stop();
    if (whole > 0 || !isPlaying())
        emit changed();
}

Overlay Playback::overlay() const
{
    if (!value())
        return {};
    const Recording& recording = *value();
    Overlay overlay{.trace = recording.trace, .traceTime = static_cast<std::uint32_t>(frame())};
    if (!recording.lineEnds.empty())
        overlay.routeSteps = recording.lineEnds[frame()];
    if (overlay.routeSteps || frame() == frames())
        overlay.route = recording.route;
    return overlay;
}

} // namespace gridwright
