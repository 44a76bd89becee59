#include "analysis/jobs/job.h"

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

const Job* findJob(std::string_view name)
{
    const auto found = std::ranges::find(jobTable(), name, &Job::name);
    return found == jobTable().end() ? nullptr : &*found;
}

} // namespace gridwright
