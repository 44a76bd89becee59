#pragma once

#include "core/base/control.h"
#include "io/formats/format_issue.h"
#include "io/formats/picture/picture.h"

namespace gridwright {

/// A doubt if the answer between the board's ends rests on a wall or a gap that the picture does not show clearly.
/// What the user has drawn counts as clear.
std::optional<FormatIssue> doubtAboutWalls(const Board& board, const Picture& picture, const Control& control);

} // namespace gridwright
