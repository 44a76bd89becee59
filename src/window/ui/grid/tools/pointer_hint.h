#pragma once

#include <QString>

namespace gridwright {

class GridPage;

/// Says what each mouse button does on the grid now, in the words of its kind. The grid must be ready.
QString pointerHint(GridPage& page);

} // namespace gridwright
