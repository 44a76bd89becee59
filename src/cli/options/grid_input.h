#pragma once

#include "cli/options/setup_options.h"
#include "cli/output/report.h"
#include "core/rules/job_error.h"
#include "io/formats/reading.h"

namespace gridwright {

/// A grid that a command has read.
struct GridInput {
    QString name; ///< The name of its file, for messages.
    Reading reading;
    QStringList warnings;                      ///< Warnings about the options.
    std::optional<std::int64_t> removedSpecks; ///< It is set by --remove-specks.

    /// A report that holds the reader's warnings, and the grid's size, format and guesses.
    Report startReport() const;
    ExitStatus refuse(const JobError& error) const;
};

/// The options of every command that reads a grid, --json among them.
QList<Option> gridOptions();
Option algorithmOption();

/// The file's name for a message.
QString inputName(const FilePath& path);
QString warningLine(const QString& name, const QString& warning);

/// The error of the next two functions is a whole line for fail().
Expected<QByteArray, QString> loadBytes(const FilePath& path);
/// Reads the grid that the first argument names, under the setup that the options give. With --save-setup, it also
/// saves that setup. If `typed` is set, it is used instead of the file's bytes.
Expected<GridInput, QString> loadGrid(const Invocation& invocation, ReadOptions options = {.keepForSaving = false},
                                      std::optional<QByteArray> typed = {});

} // namespace gridwright
