#pragma once

#include "grid/geometry.h"

#include <QStringList>

#include <optional>

namespace gridwright {

/// An error or a warning from reading or writing a grid. messages/ puts it into words.
struct FormatIssue {
    enum class Kind { Cancelled };

    Kind kind;
    int line = 0;               ///< Of the file, from 1; 0 where no line is to blame.
    std::optional<Position> at; ///< The cell to point at.
    QStringList details;        ///< The symbols, sizes or names that the kind's message needs.

    /// True for a warning that a legend set by the user makes moot.
    bool concernsLegend() const;
};

} // namespace gridwright
