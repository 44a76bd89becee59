#pragma once

#include "analysis/judgement.h"

#include <QByteArrayView>

namespace gridwright {

/// The route of a text in one of the forms that Solve writes: ROW,COL a line, or compass moves. Nothing for any other.
std::optional<ListedRoute> readListedRoute(std::string_view text);

} // namespace gridwright
