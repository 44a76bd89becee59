#pragma once

#include "core/generator/generate.h"
#include "io/classroom/grading.h"
#include "io/classroom/roster.h"
#include "io/formats/reading.h"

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
    /// `maze` counts from 0.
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

struct MadeAssignment {
    Assignment assignment;
    AssignmentPlan plan;
    int addedStudents = 0;
    /// How many of the new mazes a depth-first search solves although the plan needs a shortest route. That happens if
    /// they are very small.
    int easyMazes = 0;
};

/// Creates the assignment's files. The same plan gives the same mazes on every machine. After a failure, none of the
/// files is left. Instructions that are in the folder already are kept.
Expected<MadeAssignment, ClassError> createAssignment(const FilePath& folder, const Roster& roster,
                                                      const AssignmentPlan& plan, const QString& instructions,
                                                      const Control& control = {});

/// Makes mazes for the students of the roster whom the assignment lacks, and leaves all other mazes as they are. The
/// assignment's own plan is used. One of an earlier release, or one with shaped mazes, has not stored all of it, and
/// takes the rest from `guess`.
Expected<MadeAssignment, ClassError> addStudents(const FilePath& folder, const Roster& roster,
                                                 const AssignmentPlan& guess, const Control& control = {});

} // namespace gridwright
