#pragma once

#include "core/generator/generate.h"
#include "io/classroom/grading.h"
#include "io/classroom/roster.h"
#include "io/formats/reading.h"

#include <QJsonObject>

namespace gridwright {

/// What the students are asked to do.
struct Exercise {
    const Job* job = findJob("solve");
    bool acceptsAnyRoute = false;
    bool requiresRoute = false;

    bool isSolving() const { return job == findJob("solve"); }
    /// The size of its grids unless the teacher chooses another.
    GridSize usualSize() const;
    bool operator==(const Exercise&) const = default;
};

/// How each student's mazes are made.
struct AssignmentPlan {
    static constexpr int mostMazes = 100;
    static constexpr int edgeCases = 3;
    static constexpr std::int64_t mostCells = 200'000'000; ///< The limit for all mazes together.

    GenerateOptions maze; ///< Flood and Join Hashes take only its size and its seed.
    int count = 1;
    StepRange steps;
    /// Adds three mazes: one with no path, one with adjacent ends, and one with several best routes.
    bool hasEdgeCases = false;
    /// Each maze gets loops that lead a depth-first search astray, in place of the generator's `braid`. The edge cases
    /// stand at different numbers for different students.
    bool needsShortestRoute = true;
    Setup setup;
    Exercise exercise;

    int mazes() const { return count + (hasEdgeCases ? edgeCases : 0); }
    GridSize size() const { return exercise.isSolving() ? sizeOf(maze) : maze.size; }
};

struct AssignmentError {
    enum class Kind {
        Cancelled,
        Exists,
        TooLarge,
        NoSuchMazes, ///< No maze met the limits. `steps` has the range of route lengths that were seen, if any.
        NoEdgeCase,
        NoSuchGrids, ///< There are not enough different grids of that size for Flood or Join Hashes.
        NoAssignment,
        NewerRelease,
        DamagedFile,
        UnknownPlan, ///< Students cannot be added, because the plan does not give the mazes that are in the folder.
        NoPointsColumn,
        WouldReplace,
    };

    Kind kind;
    FilePath path;
    std::optional<std::pair<std::int64_t, std::int64_t>> steps;
    QString column;
};

/// Why an assignment could not be made, read or graded.
struct ClassError {
    std::variant<AssignmentError, GenerateError, FileError, FormatIssue, JobError, ArchiveError, RosterError> cause;
    FilePath file; ///< The maze that a FormatIssue or a JobError is about, or the roster of a RosterError.
};

/// A folder with a handout and an answer key for each student.
struct Assignment {
    static constexpr int version = 2;
    static constexpr int planVersion = 1;
    static constexpr qint64 mostFileBytes = 4 * mostRosterBytes;

    FilePath folder;
    std::vector<Student> students;
    int mazes = 0;
    GridSize size;
    Setup setup;
    Exercise exercise;
    std::optional<Roster> roster;                  ///< An assignment of an earlier release has none.
    std::vector<std::optional<int>> rosterIndexes; ///< Each student's index in the roster, if the roster has them.

    static Expected<Assignment, ClassError> open(const FilePath& folder);

    FilePath file() const { return folder / "assignment.json"; }
    FilePath planFile() const { return folder / "assignment-plan.json"; }
    FilePath rosterFile() const { return folder / "assignment-roster.csv"; }
    FilePath instructionsFile() const { return folder / "instructions.txt"; }
    FilePath handoutZip() const { return folder / "handout.zip"; }
    /// The files and folders that Gridwright makes for it. The instructions are not among them, since they are the
    /// teacher's to edit.
    QList<FilePath> parts() const;
    /// Reads one of its JSON files. The result is empty if there is no such file.
    Expected<QJsonObject, ClassError> readJson(const FilePath& path, int newestVersion) const;
    /// Returns a maze's path within the handout or the key. Here and below, `maze` counts from 0.
    static QString mazeNameOf(const Student& student, int maze);
    FilePath handoutOf(const Student& student, int maze) const;
    FilePath keyOf(const Student& student, int maze) const;
    Expected<Reading, ClassError> read(const Student& student, int maze) const;

    /// Makes it the assignment's roster, and gives the students its identifiers too. Returns how many of them it has.
    int useRoster(Roster newer);
};

Expected<Roster, ClassError> loadRoster(const FilePath& path);

/// Like writeFile(), but first creates any missing folders.
std::optional<FileError> writeIntoFolder(const FilePath& path, const QByteArray& bytes);
/// The same for a zip of these entries.
std::optional<ClassError> writeZip(const FilePath& path, const std::vector<ArchiveEntry>& entries);

} // namespace gridwright
