#pragma once

#include "io/formats/format_issue.h"
#include "io/formats/setup_file.h"
#include "io/messages/audience.h"

namespace gridwright {

/// Returns one line with the line number if there is one, the cause and the remedy. The caller adds the file's name.
QString describe(const FormatIssue& issue, Audience audience);

QString describe(const SetupError& error);

/// Returns the first few symbols, each in quotes.
QString quotedSymbols(const QStringList& symbols);

/// A format or a save target in a few words, such as "Text, one character a cell".
QString formatTitle(const QString& name);

} // namespace gridwright
