#pragma once

#include "io/formats/weighing/proposal.h"

#include <QStringList>

namespace gridwright {

/// What a reading says on one topic, as a title such as: "0" as the wall.
QString summaryOf(const Proposal& reading, Proposal::Topic topic);
/// All that it says.
QString summaryOf(const Proposal& reading);

/// Each clue with its points, the weightiest first.
QStringList linesOf(const Evidence& evidence);

/// The command line's arguments for what a setup says about reading a file.
QStringList optionsOf(const Setup& choice);
/// The same as they are typed in a shell.
QString commandLineOf(QStringList options);

// Both take the reading that was chosen, followed by its rivals.
QString describeCloseCall(const std::vector<Proposal>& readings);
QString optionsToSettle(const std::vector<Proposal>& readings);

} // namespace gridwright
