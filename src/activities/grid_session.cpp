#include "activities/grid_session.h"

#include "document/grid/grid_edits.h"
#include "messages/job_messages.h"

namespace gridwright {

namespace {

JobResult resultOf(Job job, const Board& board, const SolveOptions& options, const Control& control)
{
    QElapsedTimer timer;
    timer.start();
    JobResult result{runJob(job, board, options, control)};
    result.milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    if (result.outcome)
        result.overlay = overlayOf(board, *result.outcome, control);
    else
        result.overlay.pins = result.outcome.error().at;
    return result;
}

} // namespace

Tint tintOf(ProblemKind kind)
{
    constexpr std::array tints{Tint::FloatingWall, Tint::Leak, Tint::SealedArea, Tint::DeadEnd};
    return tints[static_cast<std::size_t>(kind)];
}

GridSession::GridSession(std::unique_ptr<GridDocument> document) : m_ownedDocument(std::move(document))
{
    connect(&m_document, &GridDocument::boardChanged, this, [this] { m_instead.reset(); });
    connect(&m_document, &GridDocument::busyChanged, this, &GridSession::changed);
    for (const Worker* worker : {&m_exporter, &m_backgroundWork}) {
        connect(worker, &Worker::runningChanged, this, &GridSession::changed);
        connect(worker, &Worker::outOfMemory, this, [this] { emit m_document.refused(Worker::outOfMemoryText()); });
    }
    for (const LiveWork* work : m_liveWork)
        connect(work, &LiveWork::changed, this, &GridSession::changed);
    connect(&m_heat, &LiveWork::finished, this, [this] {
        if (*m_heat.value())
            return;
        const QString reason = describe(m_heat.value()->error(), m_document.source(), Audience::Window);
        m_heat.clear();
        emit m_document.refused(reason);
    });
}

void GridSession::run(Job job)
{
    m_job = job;
    m_instead.reset();
    m_playback.clear();
    startJob();
}

void GridSession::startJob()
{
    m_result.start([job = m_job, options = m_options](const Board& board, const Control& control) {
        return resultOf(job, board, options, control);
    });
}

const Outcome* GridSession::outcome() const
{
    return m_result.value() && m_result.value()->outcome ? &*m_result.value()->outcome : nullptr;
}

void GridSession::setOptions(const SolveOptions& options)
{
    const SolveOptions before = std::exchange(m_options, options);
    if (before == options)
        return;
    if (job() == Job::Solve) {
        startJob();
        if (m_playback.isOn())
            watch();
    }
    setHeatMap(showsHeatMap());
    if (m_comparison.isOn() && (before.moves != options.moves || before.cutCorners != options.cutCorners))
        compare();
    emit changed();
}

void GridSession::applyResult()
{
    m_result.whenFresh([this] {
        if (!outcome() || !hasOutput(*outcome()))
            return;
        const std::shared_ptr<const JobResult> result = m_result.value();
        m_playback.clear();
        m_result.clear();
        m_document.transform([result](const Board& board, const Control&) {
            auto drawn = resultBoard(board, *result->outcome);
            if (drawn)
                followMarks(*drawn);
            return drawn ? *drawn : board;
        });
    });
}

void GridSession::openAWay()
{
    m_result.whenFresh([this] {
        const auto* solved = std::get_if<SolveOutcome>(outcome());
        if (solved && solved->blockage)
            clearCells(m_document, solved->blockage->walls);
    });
}

void GridSession::saveOutput(const FilePath& path)
{
    m_result.whenFresh([this, path] {
        if (!outcome() || !hasOutput(*outcome()))
            return emit exported(path, tr("There is no result to save."));
        exportTo(path, [path, result = m_result.value(), board = m_document.board(),
                        source = m_document.source()](const Control& control) {
            const auto error = gridwright::saveOutput(path, board, source, *result->outcome, {}, control);
            return error ? describe(*error, source, Audience::Window) : QString();
        });
    });
}

void GridSession::exportTo(const FilePath& path, std::function<QString(const Control&)> write)
{
    if (m_exporter.isRunning())
        return emit exported(path, tr("Another file is still being written. Try again in a moment."));
    m_exporter.start(std::move(write), [this, path](const QString& failure) { emit exported(path, failure); });
}

void GridSession::setChecking(bool checking)
{
    if (!checking)
        return m_check.clear();
    m_check.start(
        [](const Board& board, const Control& control) { return CheckResult{gridwright::check(board, control)}; });
}

void GridSession::setProblemShown(ProblemKind kind, bool shown)
{
    m_shownProblems[static_cast<std::size_t>(kind)] = shown;
    emit changed();
}

void GridSession::compare()
{
    m_comparison.start([options = m_options](const Board& board, const Control& control) {
        return compareAlgorithms(board, options, control);
    });
}

void GridSession::verify(Job job, const FilePath& folder)
{
    m_instead.reset();
    m_grading.start([job, folder, puzzle = m_document.path()](const Board& board, const Control& control) {
        Grading grading{job, folder, Grader::of(job, board, control)};
        if (grading.grader)
            grading.answers = grading.grader->gradeAll(answerFiles({folder}, puzzle), control);
        return grading;
    });
}

void GridSession::setHeatMap(bool shown)
{
    if (!shown)
        return m_heat.clear();
    m_heat.start([options = m_options](const Board& board, const Control& control) {
        return distancesFromStart(board, options, control);
    });
}

void GridSession::watch()
{
    if (!job())
        run(Job::Solve);
    m_instead.reset();
    m_playback.record(m_job, m_options);
}

void GridSession::showInstead(std::optional<Overlay> overlay)
{
    m_instead = std::move(overlay);
    emit changed();
}

Overlay GridSession::overlay() const
{
    if (m_instead)
        return *m_instead;
    if (m_playback.isOn())
        return m_playback.overlay();

    Overlay overlay = m_result.value() ? m_result.value()->overlay : Overlay{};
    overlay.routeIsStale = m_result.isLate();
    if (const auto& heat = m_heat.value(); heat && *heat) {
        overlay.trace = {heat, &**heat};
        std::erase_if(overlay.tints, [](const TintedCells& cells) { return cells.tint != Tint::InTheWay; });
    }
    if (const auto& checked = m_check.value(); checked && checked->report) {
        for (const ProblemKind kind :
             {ProblemKind::SealedArea, ProblemKind::DeadEnd, ProblemKind::Leak, ProblemKind::FloatingWall}) {
            if (const Findings& findings = checked->report->of(kind); findings.count > 0 && isProblemShown(kind))
                overlay.tints.push_back({tintOf(kind), {checked, &findings.cells}});
        }
    }
    return overlay;
}

std::optional<double> GridSession::distanceAt(Position at) const
{
    const Overlay shown = overlay();
    if (!shown.trace || !m_document.board().grid.contains(at) || m_document.board().isWall(at))
        return std::nullopt;
    const SearchTrace::Entry& entry = shown.trace->at(at);
    const bool isReached =
        std::min(entry.discovered, entry.visited) <= shown.traceTime.value_or(SearchTrace::never - 1);
    return isReached ? std::optional<double>(entry.distance) : std::nullopt;
}

bool GridSession::isBusy() const
{
    return m_document.isBusy() || m_exporter.isRunning() || m_backgroundWork.isRunning() ||
           std::any_of(m_liveWork.begin(), m_liveWork.end(), std::mem_fn(&LiveWork::isRunning));
}

double GridSession::progress() const
{
    double share = std::max({m_document.progress(), m_exporter.progress(), m_backgroundWork.progress()});
    for (const LiveWork* work : m_liveWork)
        share = std::max(share, work->progress());
    return share;
}

void GridSession::cancel()
{
    m_document.cancel();
    m_exporter.cancel();
    m_backgroundWork.cancel();
    for (LiveWork* work : m_liveWork) {
        if (work->isRunning())
            work->clear();
    }
}

bool GridSession::clearTopmost()
{
    if (m_instead) {
        showInstead(std::nullopt);
        return true;
    }
    for (LiveWork* work : std::initializer_list<LiveWork*>{&m_playback, &m_heat, &m_result, &m_check}) {
        if (work->isOn()) {
            work->clear();
            return true;
        }
    }
    return false;
}

} // namespace gridwright
