#pragma once

namespace gridwright::limits {

/// A book may hold more mazes than are generated at once.
inline constexpr int bookMazes = 500;
/// The longest side of a page, and the longest margin. With a bleed of that length, a page still fits into a PDF.
inline constexpr int bookMillimetres = 1500;

} // namespace gridwright::limits
