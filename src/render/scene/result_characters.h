#pragma once

#include "core/grid/board.h"
#include "render/scene/overlay.h"

namespace gridwright {

/// While a scene shows characters, this draws those that a result writes: the cells in which `withResult` differs from
/// `solved`, the board from which the result was made. Cells that have been edited since are left as they are.
std::shared_ptr<const Annotation> resultCharactersAnnotation(Board solved, Board withResult);

} // namespace gridwright
