#pragma once

#include "io/formats/format_issue.h"
#include "io/formats/setup_file.h"
#include "io/messages/audience.h"

namespace gridwright {

/// One line: `line N` where there is one, the cause, the way out. The caller names the file.
QString describe(const FormatIssue& issue, Audience audience);

QString describe(const SetupError& error);

/// The first few, each in quotes.
QString quotedSymbols(const QStringList& symbols);

/// A format or a save target in a few words, such as "Text, one character a cell".
QString formatTitle(const QString& name);

} // namespace gridwright
