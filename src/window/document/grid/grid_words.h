#pragma once

#include "core/rules/job_error.h"
#include "window/document/grid/grid_document.h"

namespace gridwright {

// These put a problem of an open grid into words. They name its place as the rulers count.

QString describe(const JobError& error, const GridDocument& document);
QString describe(FormatIssue issue, const GridDocument& document);

} // namespace gridwright
