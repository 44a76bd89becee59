#pragma once

#include "core/generator/generate.h"
#include "io/classroom/grading.h"
#include "io/classroom/roster.h"
#include "io/formats/reading.h"

namespace gridwright {

struct AssignmentPlan {
    static constexpr int mostMazes = 100;
    static constexpr std::int64_t mostCells = 200'000'000; ///< In all.

    std::vector<Student> students;
    GenerateOptions maze;
    int count = 1;
    std::int64_t leastSteps = 0;
    std::int64_t mostSteps = INT32_MAX;
    /// Three more mazes: one with no path, one with adjacent ends, and one with several best routes.
    bool hasEdgeCases = false;
    Setup setup;
};

struct AssignmentError {
    enum class Kind {
        Cancelled,
        Exists,
        TooLarge,
        NoSuchMazes, ///< `steps` is the range that those which could be solved had, if any.
        NoEdgeCase,
        NoAssignment,
        NewerRelease,
    };

    Kind kind;
    FilePath path;
    std::optional<std::pair<std::int64_t, std::int64_t>> steps;
};

/// Why an assignment could not be made, read or graded.
struct ClassError {
    std::variant<AssignmentError, GenerateError, FileError, FormatIssue, JobError, ArchiveError> cause;
    FilePath maze; ///< The one that a FormatIssue or a JobError is about.
};

/// A folder with a handout and a key for each student.
struct Assignment {
    static constexpr int version = 1;

    FilePath folder;
    std::vector<Student> students;
    int mazes = 0;
    GridSize size;
    Setup setup;

    static Expected<Assignment, ClassError> open(const FilePath& folder);

    FilePath file() const { return folder / "assignment.json"; }
    /// `maze` counts from 0.
    FilePath handoutOf(const Student& student, int maze) const;
    FilePath keyOf(const Student& student, int maze) const;
    Expected<Reading, ClassError> read(const Student& student, int maze) const;
};

/// As writeFile(), but it makes the folders that are missing.
std::optional<FileError> writeIntoFolder(const FilePath& path, const QByteArray& bytes);

/// One plan gives one folder on every machine. After a failure, none of it is left.
Expected<Assignment, ClassError> createAssignment(const FilePath& folder, const AssignmentPlan& plan,
                                                  const Control& control = {});

} // namespace gridwright
