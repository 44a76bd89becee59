#pragma once

#include "cli/command.h"

#include <QSizeF>

namespace gridwright {

/// The options that say how the pages of a book look, except its style.
QList<Option> bookPageOptions();

/// Reads a paper's name or a size such as "6x9in", and returns it in millimetres.
std::optional<QSizeF> paperOfText(const QString& text);
/// Whether the text is one of the names that paperOfText() reads.
bool isNameOfPaper(const QString& text);

} // namespace gridwright
