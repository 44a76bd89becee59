#include "io/messages/search_messages.h"

#include "io/messages/job_messages.h"
#include "io/messages/job_text.h"

namespace gridwright {

namespace {

QString outOfTurnText(const Misstep& misstep, std::string_view algorithm, const Counting& counting)
{
    const QString step = QString::number(misstep.step);
    if (algorithm == "dfs")
        return JobText::tr("Step %1 expands %2, while %3 was found later and still waits.")
            .arg(step, counting.place(misstep.at), counting.place(misstep.waiting));
    QString measure = "g = ";
    if (algorithm == "astar")
        measure = "f = ";
    else if (algorithm == "greedy")
        measure = "h = ";
    return JobText::tr("Step %1 expands %2 with %3, while %4 waits with %5.")
        .arg(step, counting.place(misstep.at), measure + costText(counting.distance(misstep.rank)),
             counting.place(misstep.waiting), measure + costText(counting.distance(misstep.waitingRank)));
}

QString misstepText(const Misstep& misstep, std::string_view algorithm, const Counting& counting)
{
    using enum Misstep::Kind;
    const QString step = QString::number(misstep.step);
    const QString cell = counting.place(misstep.at);
    switch (misstep.kind) {
    case NotTheStart: return JobText::tr("Step 1 expands %1, which is not the start.").arg(cell);
    case Blocked: return JobText::tr("Step %1 expands %2, which is a wall or off the grid.").arg(step, cell);
    case NotFound:
        if (algorithm == "iddfs")
            return JobText::tr("Step %1 expands %2, which does not continue the path that the search is on.")
                .arg(step, cell);
        return JobText::tr("Step %1 expands %2, which no earlier step has found.").arg(step, cell);
    case Repeated: return JobText::tr("Step %1 expands %2 a second time.").arg(step, cell);
    case TooDeep:
        return JobText::tr("Step %1 expands %2, which lies deeper than this round's limit of %3.")
            .arg(step, cell, costText(counting.distance(misstep.rank)));
    case RoundUnfinished:
        return JobText::tr("Step %1 begins a new round, but the last round has not expanded %2.")
            .arg(step, counting.place(misstep.waiting));
    case OutOfTurn: break;
    }
    return outOfTurnText(misstep, algorithm, counting);
}

QString suspicionText(const Suspicion& suspicion)
{
    using enum Suspicion::Kind;
    const Tuning& tuning = suspicion.method.tuning;
    switch (suspicion.kind) {
    case Swapped: return JobText::tr("The whole list fits if its cells are (x, y), and not (row, column).");
    case FromOne: return JobText::tr("The whole list fits if its cells count from 1.");
    case NoUpdate:
        return JobText::tr(
            "The whole list fits a search that does not update a cell when it finds a cheaper way to it.");
    case OtherMethod: break;
    }
    if (!tuning.heuristic)
        return JobText::tr("The whole list fits another algorithm: %1.")
            .arg(algorithmTitle(suspicion.method.algorithm));
    return JobText::tr("The whole list fits another heuristic: %1, times %2.")
        .arg(heuristicTitle(*tuning.heuristic), costText(tuning.weight));
}

} // namespace

QString heuristicTitle(Heuristic heuristic)
{
    return QStringList{JobText::tr("Manhattan"), JobText::tr("Euclidean"), JobText::tr("Octile"),
                       JobText::tr("Chebyshev"), JobText::tr("Zero")}
        .at(static_cast<int>(heuristic));
}

QString describeStep(const SearchLog& log, std::uint32_t step, const Counting& counting)
{
    const std::optional<Position> at = log.cellOf(step);
    if (!at)
        return JobText::tr("The start waits on the frontier.");
    QString cell = counting.place(*at);
    if (const SearchLog::Offer* const own = log.offerFor(*at, step - 1)) {
        cell += ", g = " + costText(counting.distance(own->distance));
        if (own->priority.estimate)
            cell += ", h = " + costText(counting.distance(*own->priority.estimate)) +
                    ", f = " + costText(counting.distance(own->priority.rank));
    }
    std::array<QStringList, 2> offered;
    for (const SearchLog::Offer& offer : log.offersOf(step))
        offered[offer.earlier == SearchLog::none ? 0 : 1] << counting.place(offer.at);
    const auto listOf = [](const QStringList& cells) {
        constexpr qsizetype mostNamed = 8;
        return cells.mid(0, mostNamed).join(u", ") + (cells.size() > mostNamed ? QStringLiteral(" …") : QString());
    };
    QString text = JobText::tr("Step %1 expands %2.").arg(QString::number(step), cell);
    if (!offered[0].isEmpty())
        text += u' ' + JobText::tr("It finds %1.").arg(listOf(offered[0]));
    if (!offered[1].isEmpty())
        text += u' ' + JobText::tr("It becomes the parent of %1.").arg(listOf(offered[1]));
    return text;
}

QString describe(const Replay& replay, std::string_view algorithm, const Counting& counting)
{
    if (replay.misstep)
        return misstepText(*replay.misstep, algorithm, counting) +
               (replay.suspicion ? u' ' + suspicionText(*replay.suspicion) : QString());
    return JobText::tr("%1 could have taken every step of this list, up to step %2.")
               .arg(algorithmTitle(algorithm), QString::number(replay.steps)) +
           (replay.reachesEnd ? QString() : u' ' + JobText::tr("None of them expands the end."));
}

QString noVisitedCellsText()
{
    return JobText::tr("It lists no cells. Print each cell as it is expanded, such as (3, 7).");
}

QString inexactTuningText()
{
    return JobText::tr("This heuristic can overestimate, so the search can miss the best route.");
}

} // namespace gridwright
