#include "io/classroom/corrections.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright {

namespace {

FilePath correctionsFileIn(const FilePath& folder)
{
    return folder / "corrections.json";
}

QByteArray correctionsFile(const Corrections& corrections)
{
    QJsonArray marks;
    for (const auto& [slot, mark] : corrections.marks) {
        QJsonObject json{{"student", slot.first}, {"maze", slot.second + 1}, {"comment", mark.comment}};
        if (mark.points) {
            json["points"] = *mark.points;
            json["answer"] = QString::fromLatin1(mark.digest);
        }
        marks << json;
    }
    QJsonArray files;
    for (const auto& [path, owner] : corrections.files) {
        QJsonObject json{{"file", path}, {"student", owner.student}};
        if (owner.maze)
            json["maze"] = *owner.maze + 1;
        files << json;
    }
    return QJsonDocument({{"version", Corrections::version}, {"marks", marks}, {"files", files}}).toJson();
}

} // namespace

Expected<Corrections, ClassError> Corrections::read(const FilePath& assignmentFolder)
{
    constexpr qint64 mostBytes = qint64{64} << 20;
    const FilePath path = correctionsFileIn(assignmentFolder);
    Corrections corrections;
    if (!path.exists())
        return corrections;
    const auto bytes = readFile(path, mostBytes);
    if (!bytes)
        return ClassError{bytes.error()};
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (json["version"].toInt() > version)
        return ClassError{AssignmentError{AssignmentError::Kind::NewerRelease, path}};
    bool isValid = json["version"].toInt() > 0;
    for (const QJsonValue mark : json["marks"].toArray()) {
        const double points = mark["points"].toDouble(-1);
        const bool hasPoints = !mark["points"].isUndefined();
        isValid = isValid && mark["maze"].toInt() > 0 && (!hasPoints || (points >= 0 && points <= 1));
        corrections.marks[{mark["student"].toString(), mark["maze"].toInt(1) - 1}] = {
            hasPoints ? std::optional(points) : std::nullopt, mark["comment"].toString(),
            mark["answer"].toString().toLatin1()};
    }
    for (const QJsonValue file : json["files"].toArray()) {
        const int maze = file["maze"].toInt();
        corrections.files[file["file"].toString()] = {file["student"].toString(),
                                                      maze > 0 ? std::optional(maze - 1) : std::nullopt};
    }
    if (!isValid)
        return ClassError{AssignmentError{AssignmentError::Kind::DamagedFile, path}};
    return corrections;
}

void Corrections::apply(const Corrections& changes)
{
    for (const auto& [slot, mark] : changes.marks) {
        if (mark.points || !mark.comment.isEmpty())
            marks[slot] = mark;
        else
            marks.erase(slot);
    }
    for (const auto& [path, owner] : changes.files)
        files[path] = owner;
}

std::optional<ClassError> storeCorrections(const FilePath& assignmentFolder, const std::vector<Corrections>& changes)
{
    const FilePath path = correctionsFileIn(assignmentFolder);
    const FileStamp before = FileStamp::of(path);
    auto stored = Corrections::read(assignmentFolder);
    if (!stored)
        return stored.error();
    for (const Corrections& change : changes)
        stored->apply(change);
    if (const std::optional<FileError> error = writeFile(path, correctionsFile(*stored), before))
        return ClassError{*error};
    return std::nullopt;
}

} // namespace gridwright
