#pragma once

#include "cli/report.h"
#include "formats/reading.h"
#include "rules/job_error.h"

namespace gridwright {

/// A grid that a command has read.
struct GridInput {
    QString name; ///< Of its file, for messages.
    Reading reading;

    /// A report that holds the reader's warnings, and the grid's size and format.
    Report startReport() const;
    ExitStatus refuse(const JobError& error) const;
};

/// The options of every command that reads a grid, --json among them.
QList<Option> gridOptions();
Option algorithmOption();
/// What gridOptions() ask for. The file's bytes are not kept for saving.
ReadOptions readOptionsOf(const Invocation& invocation);

/// The file's name for a message.
QString inputName(const FilePath& path);
QString warningLine(const QString& name, const QString& warning);

/// The error of each is a whole line for fail().
Expected<QByteArray, QString> loadBytes(const FilePath& path);
Expected<GridInput, QString> parseGrid(const FilePath& path, QByteArray bytes, const ReadOptions& options);
Expected<GridInput, QString> loadGrid(const FilePath& path, const ReadOptions& options);

} // namespace gridwright
