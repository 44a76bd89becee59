#pragma once

class QWidget;

namespace gridwright {

class GridPage;

/// Save Output: asks for a name, and writes the page's result as that name's extension asks. In the grid's own file,
/// the result takes the grid's place and all else stays. Whatever goes wrong is said in the page's banner.
void saveOutput(GridPage& page, QWidget* dialogParent);

} // namespace gridwright
