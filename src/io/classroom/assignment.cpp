#include "io/classroom/assignment.h"

#include "core/grid/grid_limits.h"
#include "io/classroom/assignment_mazes.h"
#include "io/files/module.h"
#include "io/formats/setup_file.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace gridwright {

namespace {

std::optional<ClassError> readStoredRoster(Assignment& assignment)
{
    const auto plan = assignment.readJson(assignment.planFile(), Assignment::planVersion);
    if (!plan)
        return plan.error();
    if (!assignment.rosterFile().exists())
        return std::nullopt;
    const auto bytes = readFile(assignment.rosterFile(), mostRosterBytes);
    if (!bytes)
        return ClassError{bytes.error()};
    auto sheet = readRosterSheet(*bytes);
    if (sheet && plan->contains("id_column")) {
        sheet->columns = {plan->value("id_column").toInt()};
        for (const QJsonValue column : plan->value("name_columns").toArray())
            sheet->columns.names.push_back(column.toInt());
    }
    auto roster = sheet ? rosterOf(std::move(*sheet)) : sheet.error();
    if (!roster)
        return ClassError{roster.error(), assignment.rosterFile()};
    assignment.useRoster(std::move(*roster));
    return std::nullopt;
}

} // namespace

GridSize Exercise::usualSize() const
{
    constexpr GridSize gridWorld{5, 5};
    constexpr GridSize hashes{20, 10};
    if (isSolving())
        return GenerateOptions().size;
    return job->travels ? gridWorld : hashes;
}

Expected<Roster, ClassError> loadRoster(const FilePath& path)
{
    const auto bytes = readFile(path, mostRosterBytes);
    if (!bytes)
        return ClassError{bytes.error()};
    auto roster = readRoster(*bytes);
    if (!roster)
        return ClassError{roster.error(), path};
    return std::move(*roster);
}

std::optional<ClassError> writeZip(const FilePath& path, const std::vector<ArchiveEntry>& entries)
{
    const ArchiveModule* const zips = moduleOf<ArchiveModule>();
    if (!zips)
        return ClassError{ArchiveError{ArchiveError::Kind::NoModule, path}};
    if (const std::optional<FileError> error = writeIntoFolder(path, zips->write(entries)))
        return ClassError{*error};
    return std::nullopt;
}

std::optional<FileError> writeIntoFolder(const FilePath& path, const QByteArray& bytes)
{
    std::error_code error;
    std::filesystem::create_directories(path.folder().native(), error);
    return error ? FileError::of(FileError::Kind::WriteFailed, path.folder(), error) : writeFile(path, bytes);
}

QString Assignment::mazeNameOf(const Student& student, int maze)
{
    return student.fileName() + QStringLiteral("/maze-%1.txt").arg(maze + 1);
}

Expected<QJsonObject, ClassError> Assignment::readJson(const FilePath& path, int newestVersion) const
{
    if (!path.exists())
        return QJsonObject();
    const auto bytes = readFile(path, Assignment::mostFileBytes);
    if (!bytes)
        return ClassError{bytes.error()};
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (json["version"].toInt() > newestVersion)
        return ClassError{AssignmentError{AssignmentError::Kind::NewerRelease, folder}};
    return json;
}

QList<FilePath> Assignment::parts() const
{
    return {file(),
            planFile(),
            rosterFile(),
            handoutZip(),
            folder / "handout",
            folder / "key",
            folder / "corrections.json"};
}

FilePath Assignment::handoutOf(const Student& student, int maze) const
{
    return folder / "handout" / mazeNameOf(student, maze);
}

FilePath Assignment::keyOf(const Student& student, int maze) const
{
    return folder / "key" / mazeNameOf(student, maze);
}

Expected<Reading, ClassError> Assignment::read(const Student& student, int maze) const
{
    const FilePath path = handoutOf(student, maze);
    const auto bytes = readFile(path, limits::gridFileBytes);
    if (!bytes)
        return ClassError{bytes.error()};
    auto reading = readHandout(*bytes, setup, exercise);
    if (!reading)
        return ClassError{reading.error(), path};
    return std::move(*reading);
}

int Assignment::useRoster(Roster newer)
{
    rosterIndexes = newer.indexesOf(students);
    for (std::size_t index = 0; index < students.size(); ++index) {
        const std::optional<int> listed = rosterIndexes[index];
        if (!listed)
            continue;
        // The newer identifiers come first, since Moodle's participant numbers differ from assignment to assignment.
        const Student& same = newer.students[*listed];
        Student& student = students[index];
        student.otherIds = same.otherIds + QStringList{same.id} + student.otherIds;
        student.otherIds.removeDuplicates();
        student.otherIds.removeAll(student.id);
    }
    roster = std::move(newer);
    return static_cast<int>(std::ranges::count_if(rosterIndexes, &std::optional<int>::has_value));
}

Expected<Assignment, ClassError> Assignment::open(const FilePath& folder)
{
    Assignment assignment{folder};
    const auto read = assignment.readJson(assignment.file(), version);
    if (!read)
        return read.error();
    const QJsonObject& json = *read;
    assignment.mazes = json["mazes"].toInt();
    assignment.size = {json["columns"].toInt(), json["rows"].toInt()};
    assignment.exercise = {findJob(json["job"].toString("solve").toStdString()), json["accept"] == "any",
                           json["require"] == "route"};
    for (const QJsonValue student : json["students"].toArray())
        assignment.students.push_back({student["id"].toString(), student["name"].toString()});
    const auto setup = setupOfJson(json["setup"].toObject());
    const bool lacksId =
        std::ranges::any_of(assignment.students, [](const Student& each) { return wordsIn(each.id).isEmpty(); });
    if (!setup || lacksId || !assignment.exercise.job || assignment.students.empty() || assignment.mazes < 1 ||
        assignment.mazes > AssignmentPlan::mostMazes + AssignmentPlan::edgeCases)
        return ClassError{AssignmentError{AssignmentError::Kind::NoAssignment, folder}};
    assignment.setup = *setup;
    assignment.rosterIndexes.resize(assignment.students.size());
    if (std::optional<ClassError> error = readStoredRoster(assignment))
        return std::move(*error);
    return assignment;
}

} // namespace gridwright
