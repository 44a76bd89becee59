#include "io/classroom/class_grades.h"

namespace gridwright {

namespace {

/// How likely a file is to be the student's real answer, from least to most.
enum class AnswerQuality { NoAnswer, UnmarkedHandout, Crash, Answer };

AnswerQuality qualityOf(const Judgement& judgement)
{
    if (judgement.form == Judgement::Form::Grid && judgement.cells.count() == 0 && judgement.hints.empty())
        return AnswerQuality::UnmarkedHandout;
    if (judgement.form != Judgement::Form::None)
        return AnswerQuality::Answer;
    return judgement.fault == Judgement::Fault::Crashed ? AnswerQuality::Crash : AnswerQuality::NoAnswer;
}

/// Grades several files for one maze, and returns the one with the best AnswerQuality. Among equals, the last wins.
GradedAnswer gradeLikeliest(const Grader& grader, const std::vector<AnswerFile>& files,
                            std::vector<OmittedFile>& omitted, const Control& control)
{
    std::vector<std::pair<AnswerQuality, GradedAnswer>> answers;
    for (const AnswerFile& file : files) {
        GradedAnswer answer = grader.grade(file, control);
        Judgement& judgement = answer.judgement;
        const AnswerQuality quality = qualityOf(judgement);
        judgement.dropCellsAndMoves();
        answers.emplace_back(quality, std::move(answer));
    }
    std::ranges::stable_sort(answers, {}, [](const auto& each) { return each.first; });
    auto [bestQuality, chosen] = std::move(answers.back());
    answers.pop_back();
    for (const auto& [quality, other] : answers) {
        omitted.push_back({other.file.path, Omission::Superseded});
        if (quality == bestQuality)
            chosen.judgement.noteOther(Judgement::Doubt::SeveralFiles, other.judgement.verdict);
    }
    return chosen;
}

} // namespace

int StudentGrades::points() const
{
    return static_cast<int>(std::ranges::count_if(mazes, [](const std::optional<GradedAnswer>& answer) {
        return answer && answer->judgement.verdict == Judgement::Verdict::Correct;
    }));
}

Expected<Grader, ClassError> ClassGrades::graderOf(Slot slot, const Control& control) const
{
    const Student& student = assignment.students[slot.student];
    const auto reading = assignment.read(student, slot.maze);
    if (!reading)
        return reading.error();
    auto grader = Grader::of(*findJob("solve"), reading->puzzle(), rules, {control.stop});
    if (!grader)
        return ClassError{grader.error(), assignment.handoutOf(student, slot.maze)};
    return std::move(*grader);
}

Expected<ClassGrades, ClassError> gradeClass(const FilePath& assignmentFolder, const FilePath& submissions,
                                             const AnswerRules& rules, const Control& control)
{
    auto assignment = Assignment::open(assignmentFolder);
    if (!assignment)
        return assignment.error();
    if (!submissions.exists())
        return ClassError{FileError{FileError::Kind::Missing, submissions}};
    if (!submissions.isFolder() && submissions.extension() != u".zip")
        return ClassError{ArchiveError{ArchiveError::Kind::NoZip, submissions}};
    const auto files = answerFiles(
        {submissions}, {.puzzleSize = assignment->size, .isWorthReading = std::not_fn(isIgnoredFile)}, {control.stop});
    if (!files)
        return ClassError{files.error()};

    const int mazes = assignment->mazes;
    const SubmissionMatcher matcher(assignment->students, mazes);
    ClassGrades grades{std::move(*assignment), rules};
    grades.students.resize(grades.assignment.students.size(), {std::vector<std::optional<GradedAnswer>>(mazes)});
    std::vector<std::vector<AnswerFile>> filesOfSlots(grades.students.size() * mazes);
    for (const AnswerFile& file : *files) {
        if (const auto slot = matcher.slotOf(FilePath::fromBytes(file.path.bytes().mid(submissions.bytes().size()))))
            filesOfSlots[slot->student * mazes + slot->maze].push_back(file);
        else
            grades.omitted.push_back({file.path, slot.error()});
    }
    for (int index = 0; index < std::ssize(filesOfSlots); ++index) {
        if (!control.proceed(index / static_cast<double>(filesOfSlots.size())))
            return ClassError{AssignmentError{AssignmentError::Kind::Cancelled}};
        if (filesOfSlots[index].empty())
            continue;
        const auto grader = grades.graderOf({index / mazes, index % mazes}, control);
        if (!grader)
            return grader.error();
        grades.students[index / mazes].mazes[index % mazes] =
            gradeLikeliest(*grader, filesOfSlots[index], grades.omitted, control);
    }
    return grades;
}

} // namespace gridwright
