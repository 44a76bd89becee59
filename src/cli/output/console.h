#pragma once

#include "core/base/system.h"

#include <QString>

#include <optional>

namespace gridwright {

enum class ExitStatus {
    Done = 0,
    No = 1,     ///< No path, a failed check, a wrong answer.
    Failed = 2, ///< Bad usage, input or I/O.
};

/// Returns the text with its control characters written as escapes, so that it stays one line and cannot control a
/// terminal.
QString printable(const QString& text);

/// Writes the text to standard output unchanged. If that fails, reports the error and returns Failed.
[[nodiscard]] ExitStatus print(const QString& text);
/// Like print(), but makes the text printable() and adds a line ending.
[[nodiscard]] ExitStatus printLine(const QString& line);

/// Writes the text to standard error as it is.
void printToStandardError(const QString& text);
/// Writes one printable() line to standard error.
void tell(const QString& line);
/// Writes the error to standard error, and returns Failed.
[[nodiscard]] ExitStatus fail(const QString& line);

/// Writes the prompt to standard error, and returns the next line of standard input without its ending. Returns nothing
/// at the end of the input.
std::optional<QByteArray> ask(const QString& prompt);

} // namespace gridwright
