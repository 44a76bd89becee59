#pragma once

#include "cli/command.h"
#include "io/files/file_io.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridwright {

struct Position;

/// What a command has to say once its work is done. An error takes the place of all of it, and so stays one line.
struct Report {
    bool answerIsYes = true;
    QStringList warnings;
    QStringList verdict; ///< Its lines. Most commands have one.
    QJsonObject json;
    /// One more member as `"key":value`, for a value too long or too precise for a QJsonValue.
    ByteSource lastJsonMember;

    /// Makes the seed the last JSON member, because a QJsonValue cannot hold every 64-bit number.
    void addSeed(std::uint64_t seed);
};

Option jsonOption();
QJsonArray jsonOf(Position at);

/// Where a command's result goes, and with that, where its verdict goes.
struct Destination {
    FilePath path; ///< `-` is standard output. Empty: no result is wanted.
    bool wantsJson = false;

    /// For a command whose OUTPUT, if it is given, is the argument at `index`.
    static Destination of(const Invocation& invocation, qsizetype index);
    /// For a command that has only a verdict.
    static Destination verdictOnly(const Invocation& invocation) { return {{}, invocation.has("json")}; }
};

/// Writes the result, if there is one, and the report. Unless it gives Done, the destination's file is as it was.
ExitStatus deliver(const Report& report, const Destination& destination, const ByteSource& result = {});

} // namespace gridwright
