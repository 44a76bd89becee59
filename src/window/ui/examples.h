#pragma once

#include "window/document/grid/grid_files.h"

namespace gridwright {

/// Reads one of the grids in resources/examples, with its setup if it has one. It may run on any thread.
Expected<OpenedGrid, QString> exampleGrid(const QString& name, const Control& control);

} // namespace gridwright
