#pragma once

#include "cli/command.h"

// A result never destroys what it was made from. Each refusal here is a whole line for fail().

namespace gridwright {

/// The refusal for an output that names a file which the command reads or writes otherwise, or whose name promises
/// another kind of file. OUTPUT may be INPUT: the command then keeps all else in that file, or refuses.
std::optional<QString> whyNotToWrite(const Invocation& invocation);

/// The refusal for an output that names this file, which the command's input refers to.
std::optional<QString> whyNotToWriteOver(const FilePath& original, const Invocation& invocation);

/// Whether OUTPUT is the file that INPUT names.
bool writesOverInput(const Invocation& invocation);

QString overwritingText(const FilePath& path);

} // namespace gridwright
