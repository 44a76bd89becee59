#pragma once

#include "cli/options/grid_input.h"
#include "core/analysis/jobs/job.h"

namespace gridwright {

/// The command that any job has: INPUT [OUTPUT], with the options that suit it.
Command jobCommand(const Job& job);

/// What a command adds to that.
struct JobExtras {
    std::optional<QByteArray> typedGrid; ///< In place of INPUT's bytes.
    /// Comes once the job has an answer. It returns why the command must fail, if it must.
    std::function<std::optional<QString>(const GridInput&, const Outcome&, Report&)> onAnswer;
    /// Makes OUTPUT's bytes in place of the usual result, or says why it cannot.
    std::function<Expected<QByteArray, QString>(const Puzzle&)> result;
    Questions questions;
};

ExitStatus runJob(const Job& job, const Invocation& invocation, JobExtras extras = {});

} // namespace gridwright
