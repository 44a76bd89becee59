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

constexpr qint64 mostAssignmentBytes = 4 * mostRosterBytes;
constexpr int planVersion = 1;

QString mazeNameOf(const Student& student, int maze)
{
    return student.fileName() + QStringLiteral("/maze-%1.txt").arg(maze + 1);
}

/// A file that holds nothing new stays version 1, so that the earlier release can grade it too.
QByteArray assignmentFile(const Assignment& assignment, const AssignmentPlan& plan)
{
    QJsonArray students;
    for (const Student& student : assignment.students)
        students << QJsonObject{{"id", student.id}, {"name", student.name}};
    QJsonObject json{{"version", 1},
                     {"mazes", assignment.mazes},
                     {"rows", assignment.size.height},
                     {"columns", assignment.size.width},
                     {"algorithm", QString::fromStdString(plan.maze.algorithm)},
                     {"seed", QString::number(plan.maze.seed)},
                     {"edge_cases", plan.hasEdgeCases},
                     {"setup", jsonOfSetup(assignment.setup)},
                     {"students", students}};
    if (const Exercise& exercise = assignment.exercise; exercise != Exercise()) {
        json["version"] = Assignment::version;
        json["job"] = QString::fromUtf8(exercise.job->name);
        json["accept"] = exercise.acceptsAnyRoute ? "any" : "best";
        json["require"] = exercise.requiresRoute ? "route" : "answer";
    }
    return QJsonDocument(json).toJson();
}

/// It holds what is needed to read the stored roster again, and to make mazes for more students.
QByteArray planFileOf(const AssignmentPlan& plan, const RosterColumns& columns)
{
    QJsonArray names;
    std::ranges::copy(columns.names, std::back_inserter(names));
    QJsonObject json{{"version", planVersion},
                     {"id_column", columns.id},
                     {"name_columns", names},
                     {"shaped", plan.maze.mask || plan.maze.through},
                     {"shortest", plan.needsShortestRoute},
                     {"braid", plan.maze.braid},
                     {"ends", static_cast<int>(plan.maze.ends)},
                     {"least_steps", qint64{plan.steps.least}},
                     {"most_steps", qint64{std::min<std::int64_t>(plan.steps.most, INT32_MAX)}}};
    if (plan.maze.difficulty)
        json["difficulty"] = static_cast<int>(*plan.maze.difficulty);
    return QJsonDocument(json).toJson();
}

/// The result is empty if there is no such file.
Expected<QJsonObject, ClassError> readAssignmentJson(const FilePath& path, int newestVersion, const FilePath& folder)
{
    if (!path.exists())
        return QJsonObject();
    const auto bytes = readFile(path, mostAssignmentBytes);
    if (!bytes)
        return ClassError{bytes.error()};
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (json["version"].toInt() > newestVersion)
        return ClassError{AssignmentError{AssignmentError::Kind::NewerRelease, folder}};
    return json;
}

std::optional<ClassError> readStoredRoster(Assignment& assignment)
{
    const auto plan = readAssignmentJson(assignment.planFile(), planVersion, assignment.folder);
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

/// Returns the plan of an assignment. Where that has to be guessed, the first student's mazes are made again to check
/// it.
Expected<AssignmentPlan, ClassError> planOf(const Assignment& assignment, AssignmentPlan plan, const Control& control)
{
    const auto json = readAssignmentJson(assignment.file(), Assignment::version, assignment.folder);
    const auto stored = readAssignmentJson(assignment.planFile(), planVersion, assignment.folder);
    if (!json || !stored)
        return json ? stored.error() : json.error();
    plan.maze.size = assignment.size;
    plan.maze.algorithm = json->value("algorithm").toString().toStdString();
    plan.maze.seed = json->value("seed").toString().toULongLong();
    plan.hasEdgeCases = json->value("edge_cases").toBool();
    plan.count = std::max(assignment.mazes - (plan.hasEdgeCases ? AssignmentPlan::edgeCases : 0), 0);
    plan.setup = assignment.setup;
    plan.exercise = assignment.exercise;
    plan.needsShortestRoute = stored->value("shortest").toBool();
    if (!stored->isEmpty()) {
        plan.maze.braid = std::clamp(stored->value("braid").toDouble(), 0.0, 1.0);
        plan.maze.ends = static_cast<EndPlacement>(
            std::clamp(stored->value("ends").toInt(), 0, static_cast<int>(EndPlacement::Farthest)));
        plan.maze.difficulty.reset();
        if (stored->contains("difficulty"))
            plan.maze.difficulty = static_cast<Difficulty>(
                std::clamp(stored->value("difficulty").toInt(), 0, static_cast<int>(Difficulty::Hard)));
        plan.steps = {stored->value("least_steps").toInteger(), stored->value("most_steps").toInteger()};
    }
    if (!stored->isEmpty() && !stored->value("shaped").toBool()) {
        plan.maze.mask = nullptr;
        plan.maze.through = nullptr;
        if (plan.mazes() == assignment.mazes)
            return plan;
    }
    const auto again = mazesOf(plan, {assignment.students.front()}, {}, {control.stop});
    if (!again)
        return again.error();
    const auto first = readFile(assignment.handoutOf(assignment.students.front(), 0), limits::gridFileBytes);
    if (!first || plan.mazes() != assignment.mazes || *first != again->front().maze)
        return ClassError{AssignmentError{AssignmentError::Kind::UnknownPlan, assignment.folder}};
    return plan;
}

/// Makes the mazes of the last `made.addedStudents` students, and writes them and the assignment's other files.
/// assignment.json comes last, so that it never names a student whose mazes are missing.
std::optional<ClassError> writeAssignment(MadeAssignment& made, const Roster& roster, const Control& control)
{
    const Assignment& assignment = made.assignment;
    const std::vector<Student> added(assignment.students.end() - made.addedStudents, assignment.students.end());
    std::vector<ArchiveEntry> handouts;
    QSet<QByteArray> used;
    for (const Student& student : std::span(assignment.students).first(assignment.students.size() - added.size())) {
        for (int maze = 0; maze < assignment.mazes; ++maze) {
            const auto bytes = readFile(assignment.handoutOf(student, maze), limits::gridFileBytes);
            if (!bytes)
                return ClassError{bytes.error()};
            handouts.push_back({mazeNameOf(student, maze), *bytes});
            used << *bytes;
        }
    }
    const auto mazes = mazesOf(made.plan, added, std::move(used), control);
    if (!mazes)
        return mazes.error();
    made.easyMazes = static_cast<int>(std::ranges::count_if(*mazes, &MazeAndKey::isEasy));

    std::vector<std::pair<FilePath, QByteArray>> files;
    for (int index = 0; index < std::ssize(*mazes); ++index) {
        const Student& student = added[index / assignment.mazes];
        const int maze = index % assignment.mazes;
        files.emplace_back(assignment.handoutOf(student, maze), (*mazes)[index].maze);
        files.emplace_back(assignment.keyOf(student, maze), (*mazes)[index].key);
        handouts.push_back({mazeNameOf(student, maze), (*mazes)[index].maze});
    }
    if (assignment.setup != Setup()) {
        files.emplace_back(assignment.folder / "handout/setup.json", setupFile(assignment.setup));
        handouts.push_back({"setup.json", setupFile(assignment.setup)});
    }
    files.emplace_back(assignment.rosterFile(), roster.sheet.bytes);
    files.emplace_back(assignment.planFile(), planFileOf(made.plan, roster.sheet.columns));
    double done = 0;
    for (const auto& [path, bytes] : files) {
        if (!control.proceed(0.5 + done++ / static_cast<double>(2 * files.size())))
            return ClassError{AssignmentError{AssignmentError::Kind::Cancelled}};
        if (const std::optional<FileError> error = writeIntoFolder(path, bytes))
            return ClassError{*error};
    }
    if (const auto instructions = readFile(assignment.instructionsFile(), mostAssignmentBytes))
        handouts.push_back({assignment.instructionsFile().name(), *instructions});
    if (std::optional<ClassError> error = writeZip(assignment.handoutZip(), handouts))
        return error;
    if (const std::optional<FileError> error = writeFile(assignment.file(), assignmentFile(assignment, made.plan)))
        return ClassError{*error};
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
    const auto read = readAssignmentJson(assignment.file(), version, folder);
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

Expected<MadeAssignment, ClassError> createAssignment(const FilePath& folder, const Roster& roster,
                                                      const AssignmentPlan& plan, const QString& instructions,
                                                      const Control& control)
{
    MadeAssignment made{{folder, roster.students, plan.mazes(), plan.size(), plan.setup, plan.exercise},
                        plan,
                        static_cast<int>(roster.students.size())};
    QList<FilePath> written = made.assignment.parts();
    if (std::ranges::any_of(written, &FilePath::exists))
        return ClassError{AssignmentError{AssignmentError::Kind::Exists, folder}};
    const FilePath instructionsFile = made.assignment.instructionsFile();
    std::optional<ClassError> error;
    if (!instructionsFile.exists()) {
        written << (folder.exists() ? instructionsFile : folder);
        if (const std::optional<FileError> failure = writeIntoFolder(instructionsFile, instructions.toUtf8()))
            error = ClassError{*failure};
    }
    if (!error)
        error = writeAssignment(made, roster, control);
    if (!error) {
        made.assignment.useRoster(roster);
        return made;
    }
    for (std::error_code ignored; const FilePath& part : written)
        std::filesystem::remove_all(part.native(), ignored);
    return *error;
}

Expected<MadeAssignment, ClassError> addStudents(const FilePath& folder, const Roster& roster,
                                                 const AssignmentPlan& guess, const Control& control)
{
    auto assignment = Assignment::open(folder);
    if (!assignment)
        return assignment.error();
    const auto plan = planOf(*assignment, guess, control);
    if (!plan)
        return plan.error();
    MadeAssignment made{std::move(*assignment), *plan};
    std::vector<Student>& students = made.assignment.students;
    QSet<int> known;
    QSet<QString> folders;
    for (const std::optional<int> index : roster.indexesOf(students))
        known << index.value_or(-1);
    for (const Student& student : students)
        folders << student.fileName().toCaseFolded();
    for (int index = 0; index < std::ssize(roster.students); ++index) {
        const Student& student = roster.students[index];
        if (known.contains(index))
            continue;
        if (folders.contains(student.fileName().toCaseFolded()))
            return ClassError{
                RosterError{RosterError::Kind::SameId, roster.sheet.table.rows()[roster.rows[index]].line, student.id}};
        students.push_back(student);
        ++made.addedStudents;
    }
    if (students.size() > mostStudents)
        return ClassError{RosterError{RosterError::Kind::TooMany}};
    if (std::optional<ClassError> error = writeAssignment(made, roster, control))
        return std::move(*error);
    made.assignment.useRoster(roster);
    return made;
}

} // namespace gridwright
