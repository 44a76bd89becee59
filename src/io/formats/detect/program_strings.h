#pragma once

#include <string_view>
#include <vector>

// A program often holds a maze in a string of several lines.

namespace gridwright {

/// Whether the line only opens or only closes such a string, as `maze = """` and `""".split()` do. It must be trimmed.
bool isEdgeOfString(std::string_view line);

/// The first row may follow the opening quotes, and the closing quotes may follow the last row. This shortens such
/// lines to their rows.
///
///   maze = """#####        #####
///   #S E#             ->   #S E#
///   #####"""               #####
void cutQuotesFromRows(std::vector<std::string_view>& lines);

} // namespace gridwright
