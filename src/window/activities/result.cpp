#include "window/activities/result.h"

#include "io/formats/picture/unclear_walls.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_words.h"
#include "io/messages/picture_messages.h"
#include "render/scene/centred_route.h"
#include "window/document/grid/grid_edits.h"
#include "window/document/grid/grid_words.h"
#include "window/document/grid/setup_edits.h"

namespace gridwright {

namespace {

bool isOfZerosAndOnes(const Legend& legend)
{
    return legend.size() == 2 && legend.find("0") && legend.find("1");
}

void placeOnPicture(JobResult& result, const Board& board, const Picture& picture, const Control& control)
{
    if (result.overlay.route)
        result.pixels = lengthOf(lineOf(result.overlay.route->route(), board, picture), picture);
    result.overlay = withCentredRoute(std::move(result.overlay), board, &picture);
    result.doubt = doubtAboutWalls(board, picture, control);
    if (result.doubt && result.doubt->at)
        result.overlay.pins = {*result.doubt->at};
}

} // namespace

ResultActivity::ResultActivity(GridDocument& document) : LiveActivity(document)
{
    connect(&document, &GridDocument::reinterpreted, this, &Activity::changed);
    constexpr int pollIntervalMs = 8;
    m_pollTimer.setInterval(pollIntervalMs);
    connect(&m_pollTimer, &QTimer::timeout, this, &ResultActivity::pollNoPathReport);
    connect(this, &Activity::changed, this, &ResultActivity::pollNoPathReport);
    connect(this, &Activity::finished, this, [this] { showRoute(0); });
    // The work holds the picture, which Undo or another reading may replace.
    connect(&document, &GridDocument::boardChanged, this, [this] {
        if (isOn() && m_picture.lock() != this->document().source().picture)
            run(*m_job, m_method);
    });
}

void ResultActivity::run(const Job& job, const Method& method)
{
    m_job = &job;
    m_shownIndex.reset();
    m_method = method;
    m_picture = document().source().picture;
    const Legend& legend = document().board().legend;
    if (job.blocksOnes && isOfZerosAndOnes(legend) && legend.find("0") == legend.preferred(Role::Wall) &&
        document().hasMeaningAsRead() && !document().onFile().needsSetup) {
        blockOnes(document());
        emit document().refused(tr("Flood takes 1 as the wall in a grid of 0 and 1. Undo makes 0 the wall again."));
    }
    start([&job, method, picture = document().source().picture, report = m_noPathReport](const Puzzle& puzzle,
                                                                                         const Control& control) {
        const auto reportNoPath = [&] {
            const std::scoped_lock lock(report->mutex);
            report->run = control.stop;
        };
        JobResult result{job.run(puzzle, method, {control.stop, control.progress, reportNoPath})};
        if (result.outcome)
            result.overlay = overlayOf((*result.outcome)->highlights(puzzle, control), puzzle.rules);
        else
            result.overlay.pins = result.outcome.error().at;
        if (picture && picture->fits(puzzle.board) && result.outcome && (*result.outcome)->solution())
            placeOnPicture(result, puzzle.board, *picture, control);
        if (picture && picture->robotMap && result.overlay.route)
            result.onMap =
                measureOnMap(lineOf(result.overlay.route->route(), puzzle.board, *picture), puzzle.board, *picture);
        return result;
    });
}

const Outcome* ResultActivity::outcome() const
{
    const Outcome* const latest = value() && value()->outcome ? value()->outcome->get() : nullptr;
    return latest && latest->isYes() && m_isExplaining ? nullptr : latest;
}

void ResultActivity::showRoute(std::size_t index)
{
    const std::span<const Route> routes = outcome() ? outcome()->routes() : std::span<const Route>();
    const bool wasOwnRoute = !m_shownIndex;
    m_shownRoute = index < routes.size() ? index : 0;
    m_shownIndex = routes.empty() ? nullptr : std::make_shared<const RouteIndex>(routes[m_shownRoute]);
    if (m_shownIndex || !wasOwnRoute)
        emit changed();
}

std::shared_ptr<const Outcome> ResultActivity::shownOutcome() const
{
    return m_shownRoute < outcome()->routes().size() ? outcome()->withOnlyRoute(m_shownRoute) : *value()->outcome;
}

std::optional<FormatIssue> ResultActivity::doubt() const
{
    return value() && value()->doubt ? value()->doubt : document().doubt();
}

bool ResultActivity::isInDoubt() const
{
    const std::optional<FormatIssue> doubt = this->doubt();
    return m_job && doubt &&
           (!doubt->concernsLegend() ||
            (m_job->travels && !(m_job->blocksOnes && isOfZerosAndOnes(document().board().legend))));
}

void ResultActivity::pollNoPathReport()
{
    bool hasNoPath = false;
    {
        const std::scoped_lock lock(m_noPathReport->mutex);
        if (!isRunning())
            m_noPathReport->run.reset();
        hasNoPath = m_noPathReport->run && !m_noPathReport->run->stop_requested();
    }
    if (!isRunning())
        m_pollTimer.stop();
    else if (!m_pollTimer.isActive())
        m_pollTimer.start();
    if (m_isExplaining != hasNoPath) {
        m_isExplaining = hasNoPath;
        emit changed();
    }
}

std::optional<Verdict> ResultActivity::verdict() const
{
    if (m_isExplaining && !outcome())
        return Verdict{tr("No path"), {tr("Working out why…")}};
    if (outcome()) {
        Verdict verdict = wordsOf(*m_job).verdict(*outcome(), document().puzzle(), Audience::Window);
        const std::optional<double> pixels = value()->pixels;
        if (const Picture* picture = document().source().picture.get(); picture && pixels)
            verdict.details = QStringList{describeLength(*pixels, *picture)} + verdict.details;
        if (const std::optional<MapRoute>& onMap = value()->onMap)
            verdict.details = describeMapRoute(*onMap) + verdict.details;
        verdict.details.removeAll(QString());
        if (const std::optional<FormatIssue> doubt = this->doubt(); doubt && isInDoubt()) {
            verdict.headline = tr("%1. Check how the file was read").arg(verdict.headline);
            verdict.details.prepend(describe(*doubt, document()));
        }
        return verdict;
    }
    if (!value())
        return std::nullopt;
    return Verdict{tr("Not possible yet"), {describe(value()->outcome.error(), document())}};
}

void ResultActivity::applyToGrid()
{
    whenFresh([this] {
        if (!isYes())
            return;
        const std::shared_ptr<const Outcome> applied = shownOutcome();
        clear();
        document().transform([applied](const Board& board, const Control& control) {
            auto drawn = applied->drawnOn(board, {}, control);
            if (drawn)
                followMarks(*drawn);
            return drawn ? *drawn : board;
        });
    });
}

void ResultActivity::openAWay()
{
    whenFresh([this] {
        if (outcome())
            paintCells(document(), {outcome()->wallsInTheWay().begin(), outcome()->wallsInTheWay().end()},
                       floorSymbol(document().board()));
    });
}

void ResultActivity::explainNoOutput() const
{
    const std::optional<Verdict> shown = verdict();
    emit document().refused(shown ? tr("There is no output. %1").arg(shown->oneLine())
                                  : tr("There is no output yet. Click Solve, Join Hashes or Flood."));
}

void ResultActivity::withText(RouteForm form, std::function<void(TextMaker)> use)
{
    whenFresh([this, form, use = std::move(use)] {
        if (!isYes()) {
            explainNoOutput();
            return;
        }
        use([style = ResultStyle{.form = form, .facing = document().rules().facing}, outcome = shownOutcome(),
             board = document().board(),
             source = document().source()](const Control& control) -> Expected<ByteSource, QString> {
            auto text = resultText(board, source, outcome, style, control);
            if (!text)
                return describe(text.error(), source, Audience::Window, Counting(board));
            return std::move(*text);
        });
    });
}

void ResultActivity::drawOver(Overlay& overlay) const
{
    if (!value() || (m_isExplaining && !outcome()))
        return;
    overlay = value()->overlay;
    if (m_shownIndex)
        overlay.route = m_shownIndex;
    overlay.routeIsStale = isLate();
}

} // namespace gridwright
