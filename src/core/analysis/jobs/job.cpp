#include "core/analysis/jobs/job.h"

namespace gridwright {

// Each is defined in a file of its own.
Job solveJob();
Job joinJob();
Job floodJob();

std::span<const Job> jobTable()
{
    static const std::array table{solveJob(), joinJob(), floodJob()};
    return table;
}

const Job& suitedJob(const Board& board)
{
    const Legend& legend = board.legend;
    // With a border, the guessed corner would lie inside it.
    const bool isBare =
        board.ends.start.origin == EndOrigin::Corner && board.ends.start.contains({}) && !legend.numbersAreCosts();
    if (isBare && legend.find("#") && legend.find("."))
        return *findJob("join");
    return *findJob(isBare && legend.find("0") && legend.find("1") ? "flood" : "solve");
}

const Job* findJob(std::string_view name)
{
    const auto found = std::ranges::find(jobTable(), name, &Job::name);
    return found == jobTable().end() ? nullptr : &*found;
}

} // namespace gridwright
