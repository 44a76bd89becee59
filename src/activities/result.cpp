#include "activities/result.h"

#include "document/grid/grid_edits.h"
#include "messages/job_words.h"

namespace gridwright {

void ResultActivity::run(const Job& job, const std::string& algorithm)
{
    m_job = &job;
    start([&job, algorithm](const Puzzle& puzzle, const Control& control) {
        JobResult result{job.run(puzzle, algorithm, control)};
        if (result.outcome)
            result.overlay = overlayOf((*result.outcome)->highlights(puzzle, control), puzzle.rules);
        else
            result.overlay.pins = result.outcome.error().at;
        return result;
    });
}

const Outcome* ResultActivity::outcome() const
{
    return value() && value()->outcome ? value()->outcome->get() : nullptr;
}

std::optional<Verdict> ResultActivity::verdict() const
{
    if (outcome())
        return wordsOf(*m_job).verdict(*outcome(), document().puzzle(), Audience::Window);
    if (!value())
        return std::nullopt;
    return Verdict{tr("Not possible yet"), {describe(value()->outcome.error(), document().source(), Audience::Window)}};
}

void ResultActivity::applyToGrid()
{
    whenFresh([this] {
        if (!isYes())
            return;
        const std::shared_ptr<const Outcome> applied = *value()->outcome;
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
            clearCells(document(), {outcome()->wallsInTheWay().begin(), outcome()->wallsInTheWay().end()});
    });
}

void ResultActivity::explainNoOutput() const
{
    const std::optional<Verdict> said = verdict();
    emit document().refused(said ? tr("There is no output. %1").arg(said->oneLine())
                                 : tr("There is no output yet. Click Solve, Join Hashes or Flood."));
}

void ResultActivity::withText(RouteForm form, std::function<void(TextMaker)> use)
{
    whenFresh([this, form, use = std::move(use)] {
        if (!isYes())
            return explainNoOutput();
        use([form, outcome = *value()->outcome, board = document().board(),
             source = document().source()](const Control& control) -> Expected<ByteSource, QString> {
            auto text = resultText(board, source, outcome, {form}, control);
            if (!text)
                return describe(text.error(), source, Audience::Window);
            return std::move(*text);
        });
    });
}

void ResultActivity::drawOver(Overlay& overlay) const
{
    if (!value())
        return;
    overlay = value()->overlay;
    overlay.routeIsStale = isLate();
}

} // namespace gridwright
