#pragma once

#include "cli/options/setup_options.h"
#include "cli/output/report.h"
#include "core/rules/job_error.h"
#include "io/formats/reading.h"

namespace gridwright {

/// A grid that a command has read.
struct GridInput {
    QString name; ///< Of its file, for messages.
    Reading reading;
    QStringList warnings; ///< About the options.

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

/// The error of each is a whole line for fail().
Expected<QByteArray, QString> loadBytes(const FilePath& path);
/// The grid of the first argument, under the setup that the options give, which is saved if they ask for that.
/// `typed` stands in for the file's bytes.
Expected<GridInput, QString> loadGrid(const Invocation& invocation, ReadOptions options = {.keepForSaving = false},
                                      std::optional<QByteArray> typed = {});

} // namespace gridwright
