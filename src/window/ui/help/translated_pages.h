#pragma once

#include <QString>

class QMenuBar;

namespace gridwright {

// These return the two pages of the manual that are in the window's language, in Markdown.

QString firstStepsMarkdown();
/// Lists the keys of the grid, and the shortcuts of the menus if those are not null.
QString keysMarkdown(const QMenuBar* menus);

} // namespace gridwright
