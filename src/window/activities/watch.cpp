#include "window/activities/watch.h"

#include "io/classroom/printed_text.h"
#include "io/messages/job_messages.h"
#include "io/messages/search_messages.h"

#include <cmath>

namespace gridwright {

WatchActivity::WatchActivity(GridDocument& document) : LiveActivity(document)
{
    constexpr int tickMs = 16;
    m_ticker.setInterval(tickMs);
    connect(&m_ticker, &QTimer::timeout, this, &WatchActivity::advance);
    connect(&document, &GridDocument::boardChanged, this, [this] {
        if (showsMaking())
            clear();
    });
}

void WatchActivity::record(const Job& job, const Method& method, const std::optional<Method>& rival)
{
    m_replayed.reset();
    play([&job, method, rival](const Puzzle& puzzle, const Control& control) {
        const auto animationOf = [&](const Method& recorded) {
            return Animation::of(job.record(puzzle, recorded, control), job.travels ? puzzle.rules : Rules());
        };
        return RecordedSearch{animationOf(method), rival ? std::optional(animationOf(*rival)) : std::nullopt};
    });
}

void WatchActivity::replay(const Method& method, const QByteArray& printed)
{
    m_replayed = printed;
    play([method, printed, isXY = m_readsXY, source = document().source()](const Puzzle& puzzle,
                                                                           const Control& control) -> RecordedSearch {
        const std::vector<Position> cells = visitedCells(shownText(printed).value_or(QString()), isXY);
        if (cells.empty())
            return {.verdict = noVisitedCellsText()};
        const auto trace = std::make_shared<SearchTrace>(puzzle.board.grid.size(), Recording::mostLogged);
        const auto result = gridwright::replay(puzzle, method, cells, control, trace.get());
        if (!result)
            return {.verdict = describe(result.error(), source, Audience::Window, Counting(puzzle.board))};
        Animation animation = Animation::of({static_cast<int>(trace->length()), trace}, puzzle.rules);
        if (const std::optional<Misstep>& misstep = result->misstep) {
            animation.lastFrame.pins = {misstep->at};
            if (misstep->kind == Misstep::Kind::OutOfTurn)
                animation.lastFrame.pins.push_back(misstep->waiting);
        }
        return {.animation = std::move(animation),
                .verdict = describe(*result, method.algorithm, Counting(puzzle.board))};
    });
}

void WatchActivity::showMaking(const Recording& recording)
{
    m_replayed.reset();
    play([recording](const Puzzle&, const Control&) { return RecordedSearch{Animation::of(recording, {})}; },
         Subject::Making);
}

void WatchActivity::play(Compute compute, Subject subject)
{
    m_showsMaking = subject == Subject::Making;
    m_frame = 0;
    m_ticker.stop();
    start(std::move(compute));
    whenFresh([this] { setPlaying(true); });
}

int WatchActivity::frames() const
{
    if (!value())
        return 0;
    const int rivalFrames = value()->rival ? value()->rival->recording.frames : 0;
    return std::max(value()->animation.recording.frames, rivalFrames);
}

void WatchActivity::seek(int frame)
{
    m_ticker.stop();
    m_frame = std::clamp(frame, 0, frames());
    emit changed();
}

void WatchActivity::setPlaying(bool playing)
{
    if (!playing) {
        seek(m_frame);
        return;
    }
    if (m_frame >= frames())
        m_frame = 0;
    m_partFrame = 0;
    m_sinceTick.start();
    m_ticker.start();
    emit changed();
}

void WatchActivity::advance()
{
    // At the middle speed, a recording takes the same time whatever its length, unless it is very short.
    constexpr double usualSeconds = 8;
    constexpr double minUsualFramesPerSecond = 3;
    constexpr double minFramesPerSecond = 0.5;
    const double usualPerSecond = std::max(frames() / usualSeconds, minUsualFramesPerSecond);
    const double perSecond = std::max(std::ldexp(usualPerSecond, m_speed - fastestSpeed / 2), minFramesPerSecond);
    m_partFrame += perSecond * static_cast<double>(m_sinceTick.restart()) / 1000;
    const double whole = std::floor(m_partFrame);
    m_partFrame -= whole;
    m_frame = static_cast<int>(std::min<double>(m_frame + whole, frames()));
    if (m_frame == frames())
        m_ticker.stop();
    if (whole > 0 || !isPlaying())
        emit changed();
}

void WatchActivity::drawOver(Overlay& overlay) const
{
    if (isOn())
        overlay = value() ? value()->animation.at(frame()) : Overlay();
}

} // namespace gridwright
