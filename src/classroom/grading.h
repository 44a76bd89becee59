#pragma once

#include "analysis/jobs/job.h"
#include "analysis/judgement.h"
#include "files/file_io.h"
#include "formats/format_issue.h"

namespace gridwright {

struct GradedAnswer {
    FilePath path;
    Judgement judgement;
    std::variant<std::monostate, FileError, FormatIssue> trouble; ///< Why the answer is Unreadable.
};

/// The files themselves, and in a folder's place the files under it in order of name, hidden ones aside.
QList<FilePath> answerFiles(const QList<FilePath>& paths, const FilePath& puzzlePath = {});

/// Judges answers to one job on one puzzle.
class Grader {
public:
    static Expected<Grader, JobError> of(const Job& job, Puzzle puzzle, const Control& control = {});

    GradedAnswer grade(const FilePath& path, const Control& control = {}) const;
    std::vector<GradedAnswer> gradeAll(const QList<FilePath>& paths, const Control& control = {}) const;
    /// What the answer marked or listed, and its first bad cell.
    Highlights highlightsOf(const GradedAnswer& answer, const Control& control = {}) const;

private:
    Grader(Puzzle puzzle, Board expected, std::shared_ptr<const Outcome> outcome);

    /// `cells` gets those that the answer marked or listed.
    GradedAnswer grade(const FilePath& path, const Control& control, CellMask* cells) const;

    Puzzle m_puzzle;
    Board m_expected; ///< The puzzle itself where there is no path.
    std::shared_ptr<const Outcome> m_outcome;
};

/// "correct", "longer" or "wrong".
QString verdictName(Judgement::Verdict verdict);

} // namespace gridwright
