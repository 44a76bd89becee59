#pragma once

#include "core/grid/geometry.h"

#include <QString>

#include <optional>
#include <vector>

namespace gridwright {

/// How a file holds its text. Rich text and web pages may have lost spaces and line breaks.
enum class Markup { None, RichText, WebPage };
Markup markupOf(const QByteArray& bytes);

/// Returns the text as a terminal or an editor would show it: without colours and markup, and with \n alone between
/// lines. Returns nothing for a binary file.
std::optional<QString> shownText(const QByteArray& bytes);

/// The cells that a search says it has expanded: the list that is named so, or else the longest.
std::vector<Position> visitedCells(const QString& text, bool isXY);

/// Where the report of a crash begins, or -1.
qsizetype crashIn(const QString& text);

/// Whether a line of the text is one of a program, and not of what a program prints.
bool holdsSourceCode(const QString& text);

} // namespace gridwright
