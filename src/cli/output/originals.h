#pragma once

#include "cli/command.h"

// These functions keep a result from destroying the files that it was made from. Each refusal is a whole line for
// fail().

namespace gridwright {

/// Returns a refusal if an output names a file that the command also reads or writes, or if its name promises another
/// kind of file. OUTPUT may be the same as INPUT: the command then keeps everything else in that file, or refuses.
std::optional<QString> whyNotToWrite(const Invocation& invocation);

/// Returns a refusal if an output names this file, which the command's input refers to.
std::optional<QString> whyNotToWriteOver(const FilePath& original, const Invocation& invocation);

/// Whether OUTPUT is the file that INPUT names.
bool writesOverInput(const Invocation& invocation);

QString overwritingText(const FilePath& path);

} // namespace gridwright
