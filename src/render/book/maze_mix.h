#pragma once

#include "render/book/book_layout.h"
#include "render/book/book_mazes.h"

namespace gridwright {

/// The part of generateMazes() for an order that is mixed. The mazes have no levels yet.
BookMazes mixedMazes(const MazeOrder& order, const BookLayout& layout, Audience audience, const Control& control);

} // namespace gridwright
