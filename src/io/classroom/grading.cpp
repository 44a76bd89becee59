#include "io/classroom/grading.h"

#include "core/analysis/answer_grid.h"
#include "core/analysis/marking.h"
#include "io/classroom/printed_text.h"
#include "io/formats/reading.h"

namespace gridwright {

Grader::Grader(Puzzle puzzle, Board expected, std::shared_ptr<const Outcome> outcome, const AnswerRules& rules)
    : m_puzzle(std::move(puzzle)), m_expected(std::move(expected)), m_outcome(std::move(outcome)), m_rules(rules)
{
}

Expected<Grader, JobError> Grader::of(const Job& job, Puzzle puzzle, const AnswerRules& rules, const Control& control)
{
    if (job.travels)
        clearRoute(puzzle.board);
    auto outcome = job.run(puzzle, usualAlgorithm, control);
    if (!outcome)
        return outcome.error();
    auto expected =
        (*outcome)->isYes() && !(*outcome)->solution() ? (*outcome)->drawnOn(puzzle.board, {}, control) : puzzle.board;
    if (!expected)
        return expected.error();
    return Grader(std::move(puzzle), std::move(*expected), std::move(*outcome), rules);
}

Expected<Judgement, FormatIssue> Grader::judgeAgainstExpectedBoard(const QString& text, const Control& control) const
{
    if (statementsOf(text).saysNoPath) {
        Judgement judgement = m_outcome->isYes() ? Judgement::wrong(Judgement::Fault::HasAPath) : Judgement();
        judgement.form = Judgement::Form::NoPath;
        return judgement;
    }
    const ReadOptions options{
        .setup = {.rules = m_puzzle.rules}, .keepBadRows = true, .keepForSaving = false, .cellsOnly = true};
    const auto grid = readGrid(text.toUtf8(), options, control);
    if (!grid)
        return grid.error();
    return judgeExactly(m_puzzle.board, m_expected, grid->board);
}

GradedAnswer Grader::grade(AnswerFile file, const Control& control) const
{
    const Judgement unreadable = Judgement::wrong(Judgement::Fault::Unreadable);
    if (file.trouble.index() != 0)
        return {std::move(file), unreadable};
    const qint64 limit = mostAnswerBytes(m_puzzle.board.grid.size());
    const Expected<QByteArray, FileError> bytes =
        !file.bytes ? readFile(file.path, limit, {control.stop})
        : file.bytes->size() > limit
            ? Expected<QByteArray, FileError>(FileError{FileError::Kind::TooLarge, file.path, {}, limit})
            : *file.bytes;
    if (!bytes)
        return {{file.path, {}, bytes.error()}, unreadable};
    const std::optional<QString> text = shownText(*bytes);
    if (!text)
        return {std::move(file), Judgement::wrong(Judgement::Fault::NotText)};
    if (const Solution* const best = m_outcome->solution())
        return {std::move(file), judgePrinted(m_puzzle, *best, *text, m_rules, {control.stop})};
    auto judgement = judgeAgainstExpectedBoard(*text, {control.stop});
    if (!judgement)
        return {{file.path, {}, judgement.error()}, unreadable};
    return {std::move(file), std::move(*judgement)};
}

std::vector<GradedAnswer> Grader::gradeAll(const std::vector<AnswerFile>& files, const Control& control) const
{
    std::vector<GradedAnswer> answers;
    for (const AnswerFile& file : files) {
        if (!control.proceed(static_cast<double>(answers.size()) / static_cast<double>(files.size())))
            break;
        answers.emplace_back(grade(file, control)).judgement.dropCellsAndMoves();
    }
    return answers;
}

Review Grader::review(AnswerFile file, const Control& control) const
{
    Review review{grade(std::move(file), control)};
    if (const Solution* const best = m_outcome->solution(); best && best->found())
        review.best = nearestBest(m_puzzle, *best, review.answer.judgement.route, control);
    return review;
}

QString verdictName(Judgement::Verdict verdict)
{
    return QStringList{"correct", "longer", "wrong"}.at(static_cast<int>(verdict));
}

QString formName(Judgement::Form form)
{
    return QStringList{{}, "grid", "cells", "moves", "length", "no-path"}.at(static_cast<int>(form));
}

QStringList hintNames(const Judgement& judgement)
{
    static const QStringList all{"swapped", "from-one", "reversed", "counts-cells", "claim", "diagonal", "not-a-route"};
    QStringList names;
    for (const Judgement::Hint hint : judgement.hints)
        names << all.at(static_cast<int>(hint));
    return names;
}

} // namespace gridwright
