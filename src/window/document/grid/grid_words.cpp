#include "window/document/grid/grid_words.h"

#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"

namespace gridwright {

QString describe(const JobError& error, const GridDocument& document)
{
    return describe(error, document.source(), Audience::Window, Counting(document.board()));
}

QString describe(FormatIssue issue, const GridDocument& document)
{
    if (issue.at)
        std::ranges::replace(issue.details, cellText(*issue.at), Counting(document.board()).place(*issue.at));
    return describe(issue, Audience::Window);
}

} // namespace gridwright
