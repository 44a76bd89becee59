#pragma once

#include "io/formats/weighing/proposal.h"

#include <QStringList>

namespace gridwright {

/// Describes one topic of a reading in a few words, such as: "0" as the wall.
QString summaryOf(const Proposal& reading, Proposal::Topic topic);
/// Describes all topics of a reading.
QString summaryOf(const Proposal& reading);

/// Returns one line for each clue with its points. The strongest clue comes first.
QStringList linesOf(const Evidence& evidence);

/// Returns the command-line arguments that give the setup's settings for reading a file.
QStringList optionsOf(const Setup& choice);
/// Joins the arguments, and quotes them for a shell.
QString commandLineOf(QStringList options);

// Both take the reading that was chosen, followed by its rivals.
QString describeCloseCall(const std::vector<Proposal>& readings);
QString optionsToSettle(const std::vector<Proposal>& readings);

} // namespace gridwright
