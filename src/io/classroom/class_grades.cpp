#include "io/classroom/class_grades.h"

#include <QHash>

#include <algorithm>
#include <numeric>

namespace gridwright {

namespace {

/// Returns the teacher's decisions by the paths that the files have now. Those may have gained or lost outer folders
/// that name no student, as when a zip is unpacked.
std::map<QString, FileOwner> ownersByPath(const Corrections& corrections, const QStringList& paths,
                                          const SubmissionMatcher& matcher)
{
    std::map<QString, FileOwner> owners = corrections.files;
    QMultiHash<QString, QString> pathsByName;
    for (const QString& path : paths)
        pathsByName.insert(path.section(u'/', -1), path);
    const auto isDeeper = [&](const QString& deep, const QString& shallow) {
        return deep.endsWith(u'/' + shallow) &&
               matcher.submitterOf(deep.chopped(shallow.size()) + "file").students.empty();
    };
    for (const auto& decision : corrections.files) {
        const QString& stored = decision.first;
        QStringList found = pathsByName.values(stored.section(u'/', -1));
        if (found.contains(stored))
            continue;
        found.removeIf([&](const QString& path) { return !isDeeper(path, stored) && !isDeeper(stored, path); });
        if (found.size() == 1)
            owners.insert({found.front(), decision.second});
    }
    return owners;
}

/// Gives the files to the students, and then grades each student.
class ClassGrader {
public:
    ClassGrader(ClassGrades& grades, const QDateTime& due, const Control& control)
        : m_grades(grades), m_due(due), m_control(control), m_exactFiles(grades.assignment.students.size()),
          m_inexactFiles(m_exactFiles.size())
    {
    }

    std::optional<ClassError> gradeAll(const std::vector<AnswerFile>& files, const Corrections& corrections)
    {
        QStringList paths;
        for (const AnswerFile& file : files)
            paths << m_grades.nameOf(file);
        const SubmissionMatcher matcher(m_grades.assignment.students, paths);
        const std::map<QString, FileOwner> owners = ownersByPath(corrections, paths, matcher);
        m_grades.students.resize(m_exactFiles.size(), {std::vector<MazeGrade>(m_grades.assignment.mazes)});
        for (std::size_t index = 0; index < files.size() && !m_control.cancelled(); ++index) {
            const auto given = owners.find(paths[index]);
            const Submitter submitter = matcher.submitterOf(paths[index]);
            if (given == owners.end() || !giveAsTold(files[index], submitter, given->second))
                giveByPath(files[index], submitter);
        }
        if (std::optional<ClassError> error = giveToNamesakes())
            return error;
        for (int student = 0; student < std::ssize(m_exactFiles); ++student) {
            if (!m_control.proceed(student / static_cast<double>(m_exactFiles.size())))
                return ClassError{AssignmentError{AssignmentError::Kind::Cancelled}};
            if (std::optional<ClassError> error = gradeStudent(student))
                return error;
        }
        m_grades.applyMarks(corrections);
        return std::nullopt;
    }

private:
    void omit(const AnswerFile& file, Omission why, std::optional<int> student = {})
    {
        m_grades.omitted.push_back({file, why, student});
    }

    /// Returns false if the assignment has no such student.
    bool giveAsTold(const AnswerFile& file, const Submitter& submitter, const FileOwner& owner)
    {
        const std::vector<Student>& students = m_grades.assignment.students;
        const auto student = std::ranges::find(students, owner.student, &Student::id);
        if (owner.student.isEmpty()) {
            omit(file, Omission::SetAside);
        } else if (student != students.end()) {
            const bool isKnownMaze = owner.maze && *owner.maze < m_grades.assignment.mazes;
            m_exactFiles[student - students.begin()].push_back(
                {file, submitter.name, isKnownMaze ? owner.maze : std::nullopt, true});
        }
        return owner.student.isEmpty() || student != students.end();
    }

    void giveByPath(AnswerFile file, const Submitter& submitter)
    {
        const std::optional<int> student =
            submitter.students.size() == 1 ? std::optional(submitter.students.front()) : std::nullopt;
        if (student && submitter.isExact)
            noteSubmission(*student, submitter.name);
        bool isNoAnswer = kindOfFile(file.path) == FileKind::Code;
        if (submitter.name.isReceipt) {
            const auto receipt = textOfAnswer(file, m_grades.assignment.size);
            const QString typed = receipt ? textInReceipt(receipt->text) : QString();
            isNoAnswer = typed.isEmpty();
            if (!isNoAnswer)
                file.bytes = typed.toUtf8();
        }
        if (isNoAnswer || (!student && kindOfFile(file.path) == FileKind::Document))
            omit(file, Omission::NotAnAnswer, student);
        else if (student)
            (submitter.isExact ? m_exactFiles : m_inexactFiles)[*student].push_back({file, submitter.name});
        else if (submitter.students.empty())
            omit(file, Omission::NoStudent);
        else
            addSharedFile(file, submitter);
    }

    void addSharedFile(const AnswerFile& file, Submitter submitter)
    {
        // No path begins with a slash, so such an owner has only this file.
        if (submitter.owner.isEmpty())
            submitter.owner = u'/' + QString::number(m_sharedFiles.size());
        m_sharedFiles.emplace_back(file, std::move(submitter));
    }

    void noteSubmission(int student, const SubmissionName& name)
    {
        StudentGrades& grades = m_grades.students[student];
        grades.hasFiles = true;
        if (!name.prefix.isEmpty() && !(name.submitted < grades.submitted.submitted))
            grades.submitted = name;
    }

    Expected<std::vector<Grader>, ClassError> gradersOf(int student) const
    {
        std::vector<Grader> graders;
        for (int maze = 0; maze < m_grades.assignment.mazes; ++maze) {
            auto grader = m_grades.graderOf({student, maze}, m_control);
            if (!grader)
                return grader.error();
            graders.push_back(std::move(*grader));
        }
        return graders;
    }

    /// A file that names several students goes to the one whose maze it fits. The other files of its owner follow it.
    std::optional<ClassError> giveToNamesakes()
    {
        constexpr std::size_t mostNamesakes = 8;
        std::map<QString, std::set<int>> fitted;
        for (const auto& [file, submitter] : m_sharedFiles) {
            if (submitter.students.size() > mostNamesakes || m_control.cancelled())
                continue;
            for (const int student : submitter.students) {
                const auto graders = gradersOf(student);
                if (!graders)
                    return graders.error();
                const auto fits = [](const std::optional<PlacedAnswer>& each) {
                    return each && each->answer.judgement.fit == 1;
                };
                if (std::ranges::any_of(placeAnswers({{file, submitter.name}}, *graders, m_control).mazes, fits))
                    fitted[submitter.owner].insert(student);
            }
        }
        for (const auto& [file, submitter] : m_sharedFiles) {
            if (const std::set<int>& students = fitted[submitter.owner]; students.size() == 1) {
                noteSubmission(*students.begin(), submitter.name);
                m_exactFiles[*students.begin()].push_back({file, submitter.name});
            } else {
                omit(file, Omission::SeveralStudents, submitter.students.front());
            }
        }
        return std::nullopt;
    }

    std::optional<ClassError> gradeStudent(int student)
    {
        // Files that only contain the student's name are tried if there are no others.
        const bool isExact = !m_exactFiles[student].empty();
        const std::vector<Submission>& files = isExact ? m_exactFiles[student] : m_inexactFiles[student];
        if (files.empty())
            return std::nullopt;
        const auto graders = gradersOf(student);
        if (!graders)
            return graders.error();
        Placement placement = placeAnswers(files, *graders, {m_control.stop});

        const Assignment& assignment = m_grades.assignment;
        const std::optional<int> row = assignment.rosterIndexes[student];
        const bool isLateInRoster = row && assignment.roster && assignment.roster->saysLate(*row);
        std::vector<FilePath> graded;
        for (int maze = 0; maze < assignment.mazes; ++maze) {
            std::optional<PlacedAnswer>& placed = placement.mazes[maze];
            if (!placed || (!isExact && placed->answer.judgement.isWrong()))
                continue;
            if (!isExact)
                placed->answer.judgement.noteOther(Judgement::Doubt::WhichStudent, Judgement::Verdict::Wrong);
            graded.push_back(placed->answer.file.path);
            const bool isPastDue =
                m_due.isValid() && placed->name.submitted.isValid() && placed->name.submitted > m_due;
            m_grades.students[student].mazes[maze] = {std::move(placed->answer), placed->digest,
                                                      placed->name.isLate || isLateInRoster || isPastDue};
            m_grades.students[student].hasFiles = true;
        }

        // A file with several answers is listed once, and only if none of them was graded.
        const auto omitOnce = [&](const AnswerFile& file, Omission why) {
            if (std::ranges::count(graded, file.path) == 0)
                omit(file, why, student);
            graded.push_back(file.path);
        };
        for (const Submission& each : m_inexactFiles[student])
            omitOnce(each.file, Omission::OnlyContainsName);
        for (const OmittedFile& each : placement.omitted)
            omitOnce(each.file, each.why);
        return std::nullopt;
    }

    ClassGrades& m_grades;
    const QDateTime& m_due;
    const Control& m_control;
    // For each student, the files that name the student exactly, and those that only contain the name.
    std::vector<std::vector<Submission>> m_exactFiles;
    std::vector<std::vector<Submission>> m_inexactFiles;
    std::vector<std::pair<AnswerFile, Submitter>> m_sharedFiles; ///< Those that name several students.
};

} // namespace

Judgement::Doubt MazeGrade::doubt() const
{
    if (mark.points)
        return isDecided() ? Judgement::Doubt::None : Judgement::Doubt::ChangedAnswer;
    return answer ? answer->judgement.doubt : Judgement::Doubt::None;
}

double MazeGrade::points() const
{
    if (mark.points)
        return isDecided() ? *mark.points : 0;
    return answer && answer->judgement.isSurelyCorrect() ? 1 : 0;
}

double StudentGrades::points() const
{
    // Rounding makes 0.1 and 0.2 add up to 0.3.
    constexpr double hundredths = 100;
    double sum = 0;
    for (const MazeGrade& maze : mazes)
        sum += std::round(maze.points() * hundredths);
    return sum / hundredths;
}

int StudentGrades::heldAnswers() const
{
    return static_cast<int>(std::ranges::count_if(mazes, &MazeGrade::isHeld));
}

bool StudentGrades::isLate() const
{
    return std::ranges::any_of(mazes, &MazeGrade::isLate);
}

int ClassGrades::heldAnswers() const
{
    return std::transform_reduce(students.begin(), students.end(), 0, std::plus(),
                                 std::mem_fn(&StudentGrades::heldAnswers));
}

Expected<Grader, ClassError> ClassGrades::graderOf(Slot slot, const Control& control) const
{
    const Student& student = assignment.students[slot.student];
    const auto reading = assignment.read(student, slot.maze);
    if (!reading)
        return reading.error();
    auto grader = Grader::of(*assignment.exercise.job, reading->puzzle(), rules, {control.stop});
    if (!grader)
        return ClassError{grader.error(), assignment.handoutOf(student, slot.maze)};
    return std::move(*grader);
}

QString ClassGrades::nameOf(const AnswerFile& file) const
{
    const QByteArray path = file.path.bytes().mid(submissions.bytes().size());
    return FilePath::fromBytes(path.startsWith('/') ? path.mid(1) : path).text();
}

ClassGrades ClassGrades::ofStudent(int student) const
{
    const Assignment& all = assignment;
    return {{all.folder, {all.students[student]}, all.mazes, all.size, all.setup, all.exercise},
            submissions,
            rules,
            {students[student]}};
}

std::optional<Slot> ClassGrades::slotFitting(const AnswerFile& file, const Control& control) const
{
    const auto text = textOfAnswer(file, assignment.size, control);
    std::optional<Slot> found;
    for (Slot slot; text && slot.student < std::ssize(students) && !control.cancelled(); ++slot.student) {
        for (slot.maze = 0; slot.maze < assignment.mazes; ++slot.maze) {
            const auto grader = graderOf(slot, control);
            if (!grader || grader->grade(file, *text, control).judgement.fit < 1)
                continue;
            if (found && found->student != slot.student)
                return std::nullopt;
            found = slot;
        }
    }
    return found;
}

void ClassGrades::applyMarks(const Corrections& corrections)
{
    for (std::size_t student = 0; student < students.size(); ++student) {
        for (int maze = 0; maze < assignment.mazes; ++maze) {
            if (const auto mark = corrections.marks.find({assignment.students[student].id, maze});
                mark != corrections.marks.end())
                students[student].mazes[maze].mark = mark->second;
        }
    }
}

Expected<ClassGrades, ClassError> gradeClass(const GradeRequest& request, const Control& control)
{
    auto assignment = Assignment::open(request.assignment);
    if (!assignment)
        return assignment.error();
    if (!request.roster.isEmpty()) {
        auto roster = loadRoster(request.roster);
        if (!roster)
            return roster.error();
        if (assignment->useRoster(std::move(*roster)) == 0)
            return ClassError{RosterError{RosterError::Kind::NoneInCommon}, request.roster};
    }
    const auto corrections = Corrections::read(request.assignment);
    if (!corrections)
        return corrections.error();
    const FilePath& submissions = request.submissions;
    if (!submissions.exists())
        return ClassError{FileError{FileError::Kind::Missing, submissions}};
    if (!submissions.isFolder() && submissions.extension() != u".zip")
        return ClassError{ArchiveError{ArchiveError::Kind::NoZip, submissions}};
    QSet<QString> givenNames;
    for (const auto& [path, owner] : corrections->files)
        givenNames << path.section(u'/', -1);
    const auto mayBeAnswer = [&givenNames](const FilePath& path) {
        const FileKind kind = kindOfFile(path);
        return kind == FileKind::Answer || (kind == FileKind::Code && givenNames.contains(path.name().text()));
    };
    const auto files =
        answerFiles({submissions}, {.puzzleSize = assignment->size, .isWorthReading = mayBeAnswer}, {control.stop});
    if (!files)
        return ClassError{files.error()};

    ClassGrades grades{std::move(*assignment), submissions, request.rules};
    grades.rules.acceptsAnyRoute = request.acceptsAnyRoute.value_or(grades.assignment.exercise.acceptsAnyRoute);
    grades.rules.requiresRoute = request.requiresRoute.value_or(grades.assignment.exercise.requiresRoute);
    if (std::optional<ClassError> error = ClassGrader(grades, request.due, control).gradeAll(*files, *corrections))
        return std::move(*error);
    return grades;
}

} // namespace gridwright
