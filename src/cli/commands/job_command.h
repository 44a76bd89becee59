#pragma once

#include "cli/options/grid_input.h"
#include "core/analysis/jobs/job.h"

namespace gridwright {

/// The generic command for a job: INPUT [OUTPUT], with the options that apply to the job.
Command jobCommand(const Job& job);

/// What a job's own command adds to the generic one.
struct JobExtras {
    std::optional<QByteArray> typedGrid; ///< It is used instead of INPUT's bytes.
    /// This is called when the job has an answer. It returns an error line if the command must fail.
    std::function<std::optional<QString>(const GridInput&, const Outcome&, Report&)> onAnswer;
    /// Makes OUTPUT's bytes in place of the usual result, or says why it cannot.
    std::function<Expected<QByteArray, QString>(const Puzzle&)> result;
    Questions questions;
};

ExitStatus runJob(const Job& job, const Invocation& invocation, JobExtras extras = {});

} // namespace gridwright
