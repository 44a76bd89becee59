#pragma once

#include "io/classroom/answer.h"
#include "io/classroom/answer_files.h"
#include "io/classroom/printed_text.h"

namespace gridwright {

struct GradedAnswer {
    AnswerFile file; ///< If the answer is Unreadable, the file's `trouble` says why.
    Judgement judgement;
};

/// An answer, together with the best route that is most similar to it.
struct Review {
    GradedAnswer answer;
    NearestBest best; ///< Its route has no moves if there is no best route.
};

/// The text of an answer's file.
struct AnswerText {
    QString text;
    Markup markup = Markup::None;
};

/// Reads the file. If it has no text, the error is its grade.
Expected<AnswerText, GradedAnswer> textOfAnswer(const AnswerFile& file, GridSize puzzleSize,
                                                const Control& control = {});

/// Judges answers to one job on one puzzle.
class Grader {
public:
    static Expected<Grader, JobError> of(const Job& job, Puzzle puzzle, const AnswerRules& rules = {},
                                         const Control& control = {});

    const Puzzle& puzzle() const { return m_puzzle; }
    /// For Flood and Join Hashes, this is the right result.
    const Board& expected() const { return m_expected; }
    bool hasPath() const { return m_outcome->isYes(); }
    bool hasAdjacentEnds() const;
    GradedAnswer grade(AnswerFile file, const Control& control = {}) const;
    /// Like grade(), for a file whose text has been read.
    GradedAnswer grade(AnswerFile file, const AnswerText& text, const Control& control = {}) const;
    /// Grades every file. The judgements' routes and cells are dropped to save memory.
    std::vector<GradedAnswer> gradeAll(const std::vector<AnswerFile>& files, const Control& control = {}) const;
    Review review(AnswerFile file, const Control& control = {}) const;

private:
    Grader(Puzzle puzzle, Board expected, std::shared_ptr<const Outcome> outcome, const AnswerRules& rules);

    Expected<Judgement, FormatIssue> judgeAgainstExpectedBoard(const QString& text, const Control& control) const;

    Puzzle m_puzzle;
    /// The correct result, or the puzzle's own board if there is no path or the job finds a route.
    Board m_expected;
    std::shared_ptr<const Outcome> m_outcome;
    AnswerRules m_rules;
    bool m_asksWhetherThereIsAPath = false;
};

// These return the names that JSON and CSV output use.
QString verdictName(Judgement::Verdict verdict);
QString formName(Judgement::Form form);
QStringList hintNames(const Judgement& judgement);

} // namespace gridwright
