#pragma once

#include <QPageSize>

namespace gridwright {

/// Returns Letter or A4, depending on the country of the paper locale (LC_PAPER).
QPageSize usualPaper();

} // namespace gridwright
