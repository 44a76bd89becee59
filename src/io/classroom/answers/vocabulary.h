#pragma once

#include <QString>

#include <cstdint>

namespace gridwright {

/// What a word in a program's output is about. The readers of answers look at senses, and never at the words.
enum class Sense : std::uint8_t {
    Unknown,
    Filler, ///< It changes no meaning, like "the" and "is".

    // What a list or a number is.
    Route,
    Solution, ///< Like Route, but it may also be a heading.
    Routes,   ///< A number beside it counts routes.
    Answer,
    Length,
    Steps,
    Cells,
    Cost,
    Best,
    Visited,
    OtherList,    ///< The frontier, the walls and the like.
    OtherMeasure, ///< The time, the memory and the like.
    Unit,         ///< Of anything but a length.
    Maze,
    Title, ///< The number after it counts something, as in "Part 2".
    Go,    ///< A verb before a move.
    End,   ///< The start or the end.
    From,
    To,
    FirstAxis,
    SecondAxis,

    // Whether there is a path.
    No,
    Yes,
    Nothing,
    Impossible,
    Find,
    Found,
    Reach,
    Solve,
    Solved,
    Question,
    OtherTopic, ///< The line is about a search that turns back, or about how the program ended.
    Error,
    Warning, ///< It may be a part of an error message, but the program can go on.
    Load,
    Given,   ///< A path that is "given" may be that of a file.
    Process, ///< A number beside it may be an exit status.
    Hedge,   ///< A number after it is a bound or a guess, or tells where a search broke off.
    Give,
    After,
    File, ///< The line is about a file, which has a path too.

    // Signs that a student wrote the text, and not a program.
    Myself,
    Sorry,
    Excuse,
};

/// The word may be in any case.
Sense senseOf(QStringView word);

/// For a script without spaces, returns the length of the longest known word at the start of the text, or 1.
qsizetype lengthOfFirstWord(QStringView text);

/// Returns a letter of NESW for each move that a word or an arrow spells, as "RRD", "southeast" and "↓" do. The result
/// is empty for any other word.
std::string compassLettersOf(QStringView word);

} // namespace gridwright
