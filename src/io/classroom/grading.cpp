#include "io/classroom/grading.h"

#include "core/analysis/answer_grid.h"
#include "core/analysis/marking.h"
#include "core/rules/any_angle.h"
#include "io/classroom/answers/printed_grids.h"
#include "io/classroom/answers/statements.h"
#include "io/formats/reading.h"

namespace gridwright {

Grader::Grader(Puzzle puzzle, Board expected, std::shared_ptr<const Outcome> outcome, const AnswerRules& rules)
    : m_puzzle(std::move(puzzle)), m_expected(std::move(expected)), m_outcome(std::move(outcome)), m_rules(rules)
{
}

Expected<Grader, JobError> Grader::of(const Job& job, Puzzle puzzle, const AnswerRules& rules, const Control& control)
{
    if (std::optional<JobError> error = whyNoSteps(puzzle.rules); error && job.hasAlgorithms)
        return std::move(*error);
    if (job.travels)
        clearRoute(puzzle.board);
    auto outcome = job.run(puzzle, usualAlgorithm, control);
    if (!outcome)
        return outcome.error();
    auto expected =
        (*outcome)->isYes() && !(*outcome)->solution() ? (*outcome)->drawnOn(puzzle.board, {}, control) : puzzle.board;
    if (!expected)
        return expected.error();
    Grader grader(std::move(puzzle), std::move(*expected), std::move(*outcome), rules);
    grader.m_asksWhetherThereIsAPath = job.travels;
    return grader;
}

bool Grader::hasAdjacentEnds() const
{
    const Solution* const best = m_outcome->solution();
    return best && best->route.steps() == 1;
}

Expected<Judgement, FormatIssue> Grader::judgeAgainstExpectedBoard(const QString& text, const Control& control) const
{
    constexpr qsizetype mostLinesOfAYes = 3;
    const bool mayBeYesOrNo = m_asksWhetherThereIsAPath && text.trimmed().count(u'\n') < mostLinesOfAYes;
    const Statements said = statementsOf(tokensOf(text));
    const bool hasPath = m_outcome->isYes();
    // C and C++ print true and false as 1 and 0. A number that is called a length may be one.
    if (mayBeYesOrNo && !said.saysFound && !said.saysNoPath && said.claims.size() == 1 &&
        (said.claims.front().gives(0) || said.claims.front().gives(1))) {
        auto judgement = judgeAgainstExpectedBoard(said.claims.front().gives(1) ? "true" : "false", control);
        if (judgement && !judgement->isWrong() && (said.claims.front().isNamed() || said.reportsFailure))
            judgement->noteOther(Judgement::Doubt::BareNumber, Judgement::Verdict::Wrong);
        return judgement;
    }
    if (said.saysNoPath || said.mayMeanNoPath || (mayBeYesOrNo && said.givesNothing)) {
        Judgement judgement = hasPath ? Judgement::wrong(Judgement::Fault::HasAPath) : Judgement();
        judgement.form = Judgement::Form::NoPath;
        if (said.saysFound || !said.saysNoPath)
            judgement.noteOther(said.saysFound ? Judgement::Doubt::SeveralAnswers : Judgement::Doubt::MayMeanNoPath,
                                hasPath && said.saysFound ? Judgement::Verdict::Correct : Judgement::Verdict::Wrong);
        else if (said.reportsFailure || crashIn(text) >= 0 || holdsSourceCode(text))
            judgement.noteOther(Judgement::Doubt::ErrorMessage, Judgement::Verdict::Wrong);
        return judgement;
    }
    if (said.saysFound && !hasPath)
        return Judgement::wrong(Judgement::Fault::HasNoPath);

    // Of several grids, the last is the result. The others may show the puzzle.
    const std::vector<PrintedGrid> grids = printedGrids(text.toUtf8(), Puzzle(m_expected, m_puzzle.rules), control);
    if (grids.empty() && said.saysFound && mayBeYesOrNo)
        return m_rules.requiresRoute ? Judgement::wrong(Judgement::Fault::NoRoute) : Judgement();
    const ReadOptions options{
        .setup = {.rules = m_puzzle.rules}, .keepBadRows = true, .keepForSaving = false, .cellsOnly = true};
    const auto read = readGrid(text.toUtf8(), options, control);
    if (!read && grids.empty())
        return read.error();
    Judgement judgement = judgeExactly(m_puzzle.board, m_expected, read ? read->board : grids.back().board);
    if (judgement.isWrong() && !grids.empty()) {
        if (Judgement ofLast = judgeExactly(m_puzzle.board, m_expected, grids.back().board);
            !ofLast.isWrong() || grids.size() > 1)
            judgement = std::move(ofLast);
    }
    judgement.fit = !judgement.isWrong() ? 1 : grids.empty() ? 0 : grids.back().likeness;
    if (!hasPath)
        judgement.noteOther(Judgement::Doubt::Unmarked, Judgement::Verdict::Wrong);
    return judgement;
}

Expected<AnswerText, GradedAnswer> textOfAnswer(const AnswerFile& file, GridSize puzzleSize, const Control& control)
{
    const Judgement unreadable = Judgement::wrong(Judgement::Fault::Unreadable);
    if (file.trouble.index() != 0)
        return GradedAnswer{file, unreadable};
    const qint64 limit = mostAnswerBytes(puzzleSize);
    const Expected<QByteArray, FileError> bytes =
        !file.bytes ? readFile(file.path, limit, {control.stop})
        : file.bytes->size() > limit
            ? Expected<QByteArray, FileError>(FileError{FileError::Kind::TooLarge, file.path, {}, limit})
            : *file.bytes;
    if (!bytes)
        return GradedAnswer{{file.path, {}, bytes.error()}, unreadable};
    std::optional<QString> text = shownText(*bytes);
    if (!text)
        return GradedAnswer{file, Judgement::wrong(Judgement::Fault::NotText)};
    return AnswerText{std::move(*text), markupOf(*bytes)};
}

GradedAnswer Grader::grade(AnswerFile file, const Control& control) const
{
    const auto text = textOfAnswer(file, m_puzzle.board.grid.size(), control);
    return text ? grade(std::move(file), *text, control) : text.error();
}

GradedAnswer Grader::grade(AnswerFile file, const AnswerText& text, const Control& control) const
{
    const Solution* const best = m_outcome->solution();
    Expected<Judgement, FormatIssue> judgement = best
                                                     ? judgePrinted(m_puzzle, *best, text.text, m_rules, {control.stop})
                                                     : judgeAgainstExpectedBoard(text.text, {control.stop});
    if (!judgement)
        return {{file.path, {}, judgement.error()}, Judgement::wrong(Judgement::Fault::Unreadable)};
    if (text.markup != Markup::None && judgement->isWrong()) {
        judgement->noteOther(text.markup == Markup::RichText ? Judgement::Doubt::RichText : Judgement::Doubt::WebPage,
                             Judgement::Verdict::Correct);
    }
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
    static const QStringList all{"swapped", "from-one", "reversed",    "counts-cells",
                                 "claim",   "diagonal", "not-a-route", "from-bottom"};
    QStringList names;
    for (const Judgement::Hint hint : judgement.hints)
        names << all.at(static_cast<int>(hint));
    return names;
}

} // namespace gridwright
