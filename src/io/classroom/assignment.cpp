#include "io/classroom/assignment.h"

#include "core/grid/grid_limits.h"
#include "io/classroom/assignment_mazes.h"
#include "io/formats/setup_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridwright {

namespace {

constexpr int edgeCaseMazes = 3;
constexpr qint64 mostAssignmentBytes = 4 * mostRosterBytes;

FilePath mazeIn(const FilePath& part, const Student& student, int maze)
{
    return part / student.fileName() / QStringLiteral("maze-%1.txt").arg(maze + 1);
}

QByteArray assignmentFile(const Assignment& assignment, const AssignmentPlan& plan)
{
    QJsonArray students;
    for (const Student& student : assignment.students)
        students << QJsonObject{{"id", student.id}, {"name", student.name}};
    return QJsonDocument({{"version", Assignment::version},
                          {"mazes", assignment.mazes},
                          {"rows", assignment.size.height},
                          {"columns", assignment.size.width},
                          {"algorithm", QString::fromStdString(plan.maze.algorithm)},
                          {"seed", QString::number(plan.maze.seed)},
                          {"edge_cases", plan.hasEdgeCases},
                          {"setup", jsonOfSetup(assignment.setup)},
                          {"students", students}})
        .toJson();
}

std::optional<ClassError> writeAll(const Assignment& assignment, const AssignmentPlan& plan,
                                   const std::vector<MazeAndKey>& mazes, const Control& control)
{
    std::vector<std::pair<FilePath, QByteArray>> files;
    for (int index = 0; index < std::ssize(mazes); ++index) {
        const Student& student = assignment.students[index / assignment.mazes];
        files.emplace_back(assignment.handoutOf(student, index % assignment.mazes), mazes[index].maze);
        files.emplace_back(assignment.keyOf(student, index % assignment.mazes), mazes[index].key);
    }
    if (assignment.setup != Setup())
        files.emplace_back(assignment.folder / "handout/setup.json", setupFile(assignment.setup));
    files.emplace_back(assignment.file(), assignmentFile(assignment, plan));
    double done = 0;
    for (const auto& [path, bytes] : files) {
        if (!control.proceed(0.5 + done++ / static_cast<double>(2 * files.size())))
            return ClassError{AssignmentError{AssignmentError::Kind::Cancelled}};
        if (const std::optional<FileError> error = writeIntoFolder(path, bytes))
            return ClassError{*error};
    }
    return std::nullopt;
}

} // namespace

std::optional<FileError> writeIntoFolder(const FilePath& path, const QByteArray& bytes)
{
    std::error_code error;
    std::filesystem::create_directories(path.folder().native(), error);
    return error ? FileError::of(FileError::Kind::WriteFailed, path.folder(), error) : writeFile(path, bytes);
}

FilePath Assignment::handoutOf(const Student& student, int maze) const
{
    return mazeIn(folder / "handout", student, maze);
}

FilePath Assignment::keyOf(const Student& student, int maze) const
{
    return mazeIn(folder / "key", student, maze);
}

Expected<Reading, ClassError> Assignment::read(const Student& student, int maze) const
{
    const FilePath path = handoutOf(student, maze);
    const auto bytes = readFile(path, limits::gridFileBytes);
    if (!bytes)
        return ClassError{bytes.error()};
    auto reading = readHandout(*bytes, setup);
    if (!reading)
        return ClassError{reading.error(), path};
    return std::move(*reading);
}

Expected<Assignment, ClassError> Assignment::open(const FilePath& folder)
{
    Assignment assignment{folder};
    const ClassError none{AssignmentError{AssignmentError::Kind::NoAssignment, folder}};
    const auto bytes = readFile(assignment.file(), mostAssignmentBytes);
    if (!bytes)
        return assignment.file().exists() ? ClassError{bytes.error()} : none;
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (json["version"].toInt() > version)
        return ClassError{AssignmentError{AssignmentError::Kind::NewerRelease, folder}};
    assignment.mazes = json["mazes"].toInt();
    assignment.size = {json["columns"].toInt(), json["rows"].toInt()};
    for (const QJsonValue student : json["students"].toArray())
        assignment.students.push_back({student["id"].toString(), student["name"].toString()});
    const auto setup = setupOfJson(json["setup"].toObject());
    const bool lacksId =
        std::ranges::any_of(assignment.students, [](const Student& each) { return wordsIn(each.id).isEmpty(); });
    if (!setup || lacksId || assignment.students.empty() || assignment.mazes < 1 ||
        assignment.mazes > AssignmentPlan::mostMazes + edgeCaseMazes)
        return none;
    assignment.setup = *setup;
    return assignment;
}

Expected<Assignment, ClassError> createAssignment(const FilePath& folder, const AssignmentPlan& plan,
                                                  const Control& control)
{
    const Assignment assignment{folder, plan.students, plan.count + (plan.hasEdgeCases ? edgeCaseMazes : 0),
                                sizeOf(plan.maze), plan.setup};
    const std::array parts{assignment.file(), folder / "handout", folder / "key"};
    if (std::ranges::any_of(parts, &FilePath::exists))
        return ClassError{AssignmentError{AssignmentError::Kind::Exists, folder}};
    const auto mazes = mazesOf(plan, control);
    if (!mazes)
        return mazes.error();
    const std::optional<ClassError> error = writeAll(assignment, plan, *mazes, control);
    if (!error)
        return assignment;
    for (std::error_code ignored; const FilePath& part : parts)
        std::filesystem::remove_all(part.native(), ignored);
    return *error;
}

} // namespace gridwright
