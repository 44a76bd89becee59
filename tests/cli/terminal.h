#pragma once

#include "support/scratch.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace gridwright::test {

struct ProgramResult {
    int status = -1; ///< It is -1 after a crash.
    QByteArray out;
    QByteArray err;

    QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
};

/// A folder in which the real programs run.
struct Terminal : Scratch {
    void start(QProcess& process, const QString& line) const
    {
        QStringList words = QProcess::splitCommand(line);
        const QString program = words.value(0) == u"pather" ? words.takeFirst() : "gridwright-cli";
        process.setWorkingDirectory(path());
        process.start(GRIDWRIGHT_BIN_DIR "/" + program, words);
    }

    /// `line` is the words after `gridwright-cli`, or starts with `pather`.
    ProgramResult run(const QString& line, const QByteArray& input = {}) const
    {
        QProcess process;
        start(process, line);
        process.write(input);
        process.closeWriteChannel();
        const bool exited = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }
};

} // namespace gridwright::test
