#pragma once

#include "io/classroom/answer.h"
#include "io/classroom/answer_files.h"

namespace gridwright {

struct GradedAnswer {
    AnswerFile file; ///< With the trouble that makes it Unreadable.
    Judgement judgement;
};

/// An answer beside the best route that is most like it.
struct Review {
    GradedAnswer answer;
    NearestBest best; ///< Without a move where there is none.
};

/// Judges answers to one job on one puzzle.
class Grader {
public:
    static Expected<Grader, JobError> of(const Job& job, Puzzle puzzle, const AnswerRules& rules = {},
                                         const Control& control = {});

    const Puzzle& puzzle() const { return m_puzzle; }
    GradedAnswer grade(AnswerFile file, const Control& control = {}) const;
    /// Without their routes and cells.
    std::vector<GradedAnswer> gradeAll(const std::vector<AnswerFile>& files, const Control& control = {}) const;
    Review review(AnswerFile file, const Control& control = {}) const;

private:
    Grader(Puzzle puzzle, Board expected, std::shared_ptr<const Outcome> outcome, const AnswerRules& rules);

    Expected<Judgement, FormatIssue> judgeAgainstExpectedBoard(const QString& text, const Control& control) const;

    Puzzle m_puzzle;
    Board m_expected; ///< The puzzle itself where there is no path.
    std::shared_ptr<const Outcome> m_outcome;
    AnswerRules m_rules;
};

// As JSON and CSV have them.
QString verdictName(Judgement::Verdict verdict);
QString formName(Judgement::Form form);
QStringList hintNames(const Judgement& judgement);

} // namespace gridwright
