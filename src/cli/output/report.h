#pragma once

#include "cli/command.h"
#include "core/grid/tiling.h"
#include "io/files/companion_files.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridwright {

struct Position;

/// What a command prints when its work is done. If there is an error, only that one line is printed instead.
struct Report {
    bool answerIsYes = true;
    QStringList warnings;
    QStringList verdict; ///< The lines of the verdict. Most commands have one.
    QJsonObject json;
    /// Writes one more JSON member as `"key":value`. It is for a value that is too long or too precise for a
    /// QJsonValue.
    ByteSource lastJsonMember;

    /// Makes the seed the last JSON member, because a QJsonValue cannot hold every 64-bit number.
    void addSeed(std::uint64_t seed);
};

Option jsonOption();
QJsonArray jsonOf(Position at);
/// Sets the key `at`. For a passage of a lattice that is one of its rooms, and `to` is the other, if it has two.
void addPlace(QJsonObject& json, Position at, const Tiling& tiling);

/// Where a command's result goes. If that is standard output, the verdict goes to standard error.
struct Destination {
    FilePath path; ///< `-` is standard output. An empty path means that no result is wanted.
    bool wantsJson = false;

    /// For a command whose OUTPUT, if it is given, is the argument at `index`.
    static Destination of(const Invocation& invocation, qsizetype index);
    /// For a command that has only a verdict.
    static Destination verdictOnly(const Invocation& invocation) { return {{}, invocation.has("json")}; }
};

/// Writes the result, if there is one, and then the report. Unless it returns Done, the destination's file is
/// unchanged.
ExitStatus deliver(const Report& report, const Destination& destination, const ByteSource& result = {},
                   const std::vector<CompanionFile>& companions = {});

} // namespace gridwright
