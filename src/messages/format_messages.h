#pragma once

#include "formats/format_issue.h"
#include "messages/audience.h"

namespace gridwright {

/// One line: `line N` where there is one, the cause, the way out. The caller names the file.
QString describe(const FormatIssue& issue, Audience audience);

/// A format or a save target in a few words, such as "Text, one character a cell".
QString formatTitle(const QString& name);

} // namespace gridwright
