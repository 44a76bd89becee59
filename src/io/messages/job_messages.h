#pragma once

#include "core/analysis/check.h"
#include "core/generator/generate.h"
#include "core/search/solve.h"
#include "io/formats/picture_file.h"
#include "io/formats/reading.h"
#include "io/messages/audience.h"
#include "io/messages/counting.h"

namespace gridwright {

/// A job's answer in words.
struct Verdict {
    QString headline;    ///< Such as "Path found: 44 steps" or "No path".
    QStringList details; ///< Whole sentences: the reason for a no, the guess that was made, a hint.

    QString oneLine() const;
};

/// A size as "41x21".
QString sizeText(GridSize size);

/// How many solutions there are, and how hard they are to find.
QStringList describeRoutes(const CheckReport& report, const Counting& counting = {});
Verdict verdictOf(const CheckReport& report, const Counting& counting = {});

/// Rounds a cost to three decimals, or to three digits if it is very small or very large.
QString costText(double cost);

// Sentences that several jobs need.
QString startReachText(std::int64_t places, const Counting& counting);
/// The list is empty unless the verdict says that the traveller does not fit at the start or at the end.
QStringList blockedEndText(Solution::Verdict verdict, const Puzzle& puzzle, Position start, Position end,
                           Audience audience);
QString itemsOutOfReachText(const std::vector<Position>& items, const Counting& counting);

/// A sentence on how the ends were guessed, or nothing if they were not. The window does not call the corners of a grid
/// world a guess.
QString describeGuess(const Board& board, Audience audience);

/// Each returns one line with the cause and the remedy. The caller adds the file's name.
QString describe(const JobError& error, const Source& source, Audience audience, const Counting& counting = {});
QString describe(const PictureError& error, Audience audience);

QString describe(const GenerateError& error, Audience audience);
/// It is empty for a line that needed no mending.
QString describe(DrawnLine::Mending mending);

/// Names for menus and lists, such as "Breadth-first search", and a sentence on each.
QString algorithmTitle(std::string_view name);
QString algorithmSummary(std::string_view name);
QString generatorTitle(std::string_view name);
QString difficultyTitle(Difficulty difficulty);
QString problemTitle(ProblemKind kind);

} // namespace gridwright
