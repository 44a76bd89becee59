#include "window/activities/grid_session.h"

#include "core/search/replay.h"

namespace gridwright {

GridSession::GridSession(std::unique_ptr<GridDocument> document) : m_ownedDocument(std::move(document))
{
    connect(&m_document, &GridDocument::boardChanged, this, &GridSession::updateKind);
    connect(&m_tileArt, &TileArt::changed, this, [this] {
        m_legendModel.setPictures(m_tileArt.art().ofSymbols);
        emit changed();
    });
    connect(&m_output, &ResultOutput::overlayChanged, this, &GridSession::updateOverlay);
    connect(&m_document, &GridDocument::busyChanged, this, &GridSession::changed);
    for (const Worker* worker : {&m_exporter, &m_backgroundWork}) {
        connect(worker, &Worker::runningChanged, this, &GridSession::changed);
        connect(worker, &Worker::outOfMemory, this, [this] { emit m_document.refused(Worker::outOfMemoryText()); });
    }
    connect(&m_verify, &VerifyActivity::answerShown, &m_answer, &Activity::clear);
    connect(&m_play, &Activity::changed, this, [this] {
        if (!m_play.isOn() && m_jobBeforePlay)
            runResult(*std::exchange(m_jobBeforePlay, nullptr));
    });
    for (const Activity* activity : m_activities)
        connect(activity, &Activity::changed, this, &GridSession::updateOverlay);
}

void GridSession::updateOverlay()
{
    if (m_watch.isOn() && !m_watch.showsMaking() && !m_result.isOn()) {
        m_watch.clear();
        return;
    }
    Overlay overlay;
    for (const Activity* activity : m_activities) {
        activity->drawOver(overlay);
        if (activity == &m_result && !m_heat.isOn())
            m_output.drawOver(overlay);
    }
    m_model.setOverlay(std::move(overlay));
    emit changed();
}

void GridSession::chooseJob(const Job& job)
{
    m_chosenJob = &job;
    updateKind();
}

const Job& GridSession::currentJob() const
{
    if (m_chosenJob)
        return *m_chosenJob;
    // The tiles 0 and 1 of a Tiled map only look like a grid world.
    return m_document.source().level ? jobTable().front() : suitedJob(m_document.board());
}

GridKind GridSession::kind() const
{
    const Board& board = m_document.board();
    const bool hasMarkedEnds = board.ends.start.origin == EndOrigin::Marked && !board.ends.start.cells.empty();
    if (!currentJob().travels)
        return hasMarkedEnds ? GridKind::Maze : GridKind::HashBoard;
    return kindOf(board) == GridKind::GridWorld && !m_document.source().level ? GridKind::GridWorld : GridKind::Maze;
}

void GridSession::updateKind()
{
    m_model.setKind(kind());
    m_legendModel.setKind(kind());
}

void GridSession::run(const Job& job)
{
    dismissAnswers();
    m_watch.clear();
    chooseJob(job);
    runResult(job);
}

void GridSession::runResult(const Job& job)
{
    // The tuning is only for watching.
    Method method = m_method;
    method.tuning = {};
    m_result.run(job, method);
}

void GridSession::startWatching()
{
    if (!m_result.isOn())
        run(jobTable().front());
    dismissAnswers();
    m_heat.clear();
    m_watch.record(*m_result.job(), m_method);
}

void GridSession::showHeatMap()
{
    dismissAnswers();
    m_watch.clear();
    m_heat.show();
}

void GridSession::startPlaying()
{
    dismissAnswers();
    const Job* const shownJob = m_result.job();
    for (Activity* activity : std::initializer_list<Activity*>{&m_watch, &m_heat, &m_check, &m_result})
        activity->clear();
    m_play.begin();
    m_jobBeforePlay = shownJob;
}

void GridSession::setQuestions(const Questions& questions)
{
    if (m_method.questions == questions)
        return;
    m_method.questions = questions;
    if (const Job* job = m_result.job())
        run(*job);
    emit changed();
}

void GridSession::setMethod(Method method)
{
    method.questions = m_method.questions;
    if (m_method == method)
        return;
    m_method = method;
    if (const Job* job = m_result.job(); job && job->hasAlgorithms) {
        runResult(*job);
        if (const std::optional<QByteArray> printed = m_watch.replayed();
            printed && std::ranges::count(replayedAlgorithms, method.algorithm) > 0)
            m_watch.replay(m_method, *printed);
        else if (m_watch.isOn())
            startWatching();
    }
    emit changed();
}

void GridSession::replay(const QByteArray& printed)
{
    run(jobTable().front());
    m_heat.clear();
    m_watch.replay(m_method, printed);
}

void GridSession::checkAnswer(const AnswerFile& file, const AnswerRules& rules)
{
    m_verify.dismiss();
    m_watch.clear();
    m_play.clear();
    m_answer.check(m_chosenJob, file, rules);
}

void GridSession::dismissAnswers()
{
    m_verify.dismiss();
    m_answer.clear();
    m_play.clear();
}

void GridSession::exportTo(const FilePath& path, std::function<QString(const Control&)> write)
{
    if (m_exporter.isRunning()) {
        emit exported(path, tr("Another file is still being written. Try again in a moment."));
        return;
    }
    m_exporter.start(std::move(write), [this, path](const QString& failure) { emit exported(path, failure); });
}

std::optional<double> GridSession::distanceAt(Position at) const
{
    const Overlay& shown = overlay();
    if (!shown.trace || shown.isCarving || !m_document.board().grid.contains(at) || m_document.board().isWall(at))
        return std::nullopt;
    const SearchTrace::Entry& entry = shown.trace->at(at);
    const bool isReached =
        std::min(entry.discovered, entry.visited) <= shown.traceTime.value_or(SearchTrace::never - 1);
    return isReached ? std::optional(Counting(m_document.board()).distance(entry.distance)) : std::nullopt;
}

bool GridSession::isBusy() const
{
    const bool isDocumentAtWork = m_document.isBusy() && !m_document.isAskingAboutLosses();
    return isDocumentAtWork || m_exporter.isRunning() || m_backgroundWork.isRunning() ||
           std::any_of(m_activities.begin(), m_activities.end(), std::mem_fn(&Activity::isRunning));
}

double GridSession::progress() const
{
    double share = std::max({m_document.progress(), m_exporter.progress(), m_backgroundWork.progress()});
    for (const Activity* activity : m_activities)
        share = std::max(share, activity->progress());
    return share;
}

void GridSession::cancel()
{
    if (m_play.isRunning())
        m_jobBeforePlay = nullptr;
    m_document.cancel();
    m_exporter.cancel();
    m_backgroundWork.cancel();
    for (Activity* activity : m_activities) {
        if (activity->isRunning())
            activity->clear();
    }
}

bool GridSession::clearTopmost()
{
    // Check is dismissed last, because the user turns it on for a whole drawing and not for one result.
    return std::any_of(m_activities.rbegin(), m_activities.rend(),
                       [this](Activity* activity) { return activity != &m_check && activity->dismiss(); }) ||
           m_check.dismiss();
}

} // namespace gridwright
