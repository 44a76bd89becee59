#pragma once

#include "analysis/check.h"
#include "generator/generate.h"
#include "jobs/outcome.h"
#include "messages/audience.h"

namespace gridwright {

/// A job's answer in words.
struct Verdict {
    QString headline;    ///< Such as "Path found: 44 steps" or "No path".
    QStringList details; ///< Whole sentences: the reason for a no, the guess that was made, a hint.

    QString oneLine() const;
};

/// A cell as "(3, 7)", and a size as "41x21".
QString cellText(Position at);
QString sizeText(GridSize size);

Verdict verdictOf(const Outcome& outcome, const Board& board, Audience audience);
Verdict verdictOf(const CheckReport& report, Audience audience);

/// A sentence on how the ends were guessed, or nothing if they were not.
QString describeGuess(const Ends& ends);

/// One line each: the cause and the way out. The caller names the file.
QString describe(const JobError& error, const Source& source, Audience audience);
QString describe(const PictureError& error, Audience audience);
QString describe(const OutputError& error, const Source& source, Audience audience);
QString describe(GenerateError error, Audience audience);

/// Names for menus and lists, such as "Breadth-first search", and a sentence on each.
QString algorithmTitle(std::string_view name);
QString algorithmSummary(std::string_view name);
QString generatorTitle(std::string_view name);
QString problemTitle(ProblemKind kind);

} // namespace gridwright
