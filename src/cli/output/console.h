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

/// The text with its control characters spelled out, so that it stays one line and cannot steer a terminal.
QString printable(const QString& text);

/// Writes the text to standard output as it is. If that fails, it says so and gives Failed.
[[nodiscard]] ExitStatus print(const QString& text);
/// The same for one printable() line.
[[nodiscard]] ExitStatus printLine(const QString& line);

/// Writes the text to standard error as it is.
void printToStandardError(const QString& text);
/// One printable() line on standard error.
void tell(const QString& line);
/// Tells of an error, and gives Failed.
[[nodiscard]] ExitStatus fail(const QString& line);

/// Prompts on standard error, and gives the next line of standard input without its ending; nothing once it has ended.
std::optional<QByteArray> ask(const QString& prompt);

} // namespace gridwright
