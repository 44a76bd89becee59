#pragma once

#include "core/analysis/jobs/job.h"
#include "io/messages/job_messages.h"

namespace gridwright {

/// All that is said about a job.
struct JobWords {
    QString title;
    QString menuText;
    QString toolTip;
    QString fileEnding; ///< For the name of its output, such as "solved".
    Verdict (*verdict)(const Outcome&, const Puzzle&, Audience) = nullptr;

    // For the command line, which is not translated.
    QString progress;
    QString summary;
    QString details;
    QString example;
};

JobWords wordsOf(const Job& job);

} // namespace gridwright
