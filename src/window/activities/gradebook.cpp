#include "window/activities/gradebook.h"

#include "io/messages/class_messages.h"

#include <QFont>
#include <QTextDocument>

#include <mutex>

namespace gridwright {

namespace {

QString gradeCellText(const MazeGrade& grade)
{
    QString text;
    if (grade.isHeld())
        text = QStringLiteral("?");
    else if (grade.isDecided())
        text = pointsText(grade.points());
    else if (!grade.answer)
        text = QStringLiteral("–");
    return grade.mark.comment.isEmpty() ? text : QString(text + u'*');
}

/// Held answers come first, then the others by their points and their verdict, and missing ones last.
double gradeSortKey(const MazeGrade& grade)
{
    if (grade.isHeld())
        return -1;
    constexpr auto wrong = static_cast<int>(Judgement::Verdict::Wrong);
    if (grade.isDecided())
        return (1 - grade.points()) * wrong;
    return grade.answer ? static_cast<int>(grade.answer->judgement.verdict) : wrong + 1;
}

} // namespace

void ClassModel::setGrades(std::shared_ptr<const ClassGrades> grades)
{
    if (grades && m_grades && grades->assignment.students == m_grades->assignment.students &&
        grades->assignment.mazes == m_grades->assignment.mazes) {
        m_grades = std::move(grades);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_grades = std::move(grades);
    endResetModel();
}

void ClassModel::updateStudent(int student)
{
    emit dataChanged(index(student, 0), index(student, columnCount() - 1));
}

int ClassModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_grades ? 0 : static_cast<int>(m_grades->students.size());
}

int ClassModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_grades ? 0 : FirstMazeColumn + m_grades->assignment.mazes;
}

QVariant ClassModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Student"), tr("Points"), tr("Remark")}.value(section,
                                                                        QString::number(section - FirstMazeColumn + 1));
}

QVariant ClassModel::studentData(int row, int column, int role) const
{
    const StudentGrades& student = m_grades->students[row];
    const QString title = studentTitle(m_grades->assignment.students[row]);
    if (role == Qt::ToolTipRole && column == StudentColumn)
        return Qt::convertFromPlainText(title);
    if (role != Qt::DisplayRole && role != sortRole)
        return {};
    if (column == StudentColumn)
        return title;
    const bool isHeld = student.heldAnswers() > 0;
    if (column == PointsColumn)
        return role == sortRole ? QVariant(student.points())
                                : QString(pointsText(student.points()) + (isHeld ? " + ?" : ""));
    // Sorted by this column, the students who are to be reviewed come first, and the others keep the roster's order.
    if (role == sortRole)
        return row + (isHeld ? 0 : rowCount());
    QStringList remarks;
    if (isHeld)
        remarks << heldTitle();
    if (student.isLate())
        remarks << tr("Late");
    return remarks.join(u", ");
}

QVariant ClassModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole && index.column() != StudentColumn && index.column() != RemarkColumn)
        return Qt::Alignment(Qt::AlignCenter).toInt();
    if (index.column() < FirstMazeColumn)
        return studentData(index.row(), index.column(), role);
    const MazeGrade& grade = m_grades->at({index.row(), index.column() - FirstMazeColumn});
    const bool showsVerdict = grade.answer && !grade.isHeld() && !grade.isDecided();
    QFont bold;
    bold.setBold(true);
    switch (role) {
    case signRole: return showsVerdict ? iconNameOf(grade.answer->judgement.verdict) : QString();
    case sortRole: return gradeSortKey(grade);
    case Qt::DisplayRole: return gradeCellText(grade);
    case Qt::FontRole: return grade.isHeld() ? QVariant(bold) : QVariant();
    case Qt::ToolTipRole:
        return Qt::convertFromPlainText(QString(gradeTitle(grade) + u'\n' + grade.mark.comment).trimmed());
    case Qt::AccessibleTextRole: return gradeTitle(grade);
    default: return {};
    }
}

/// The corrections that wait to be stored. Whichever worker comes first stores them all, so their order is kept.
struct Gradebook::Outbox {
    void add(const Corrections& changes)
    {
        const std::scoped_lock lock(m_waitingMutex);
        m_waiting.push_back(changes);
    }

    /// After a failure, they go on waiting.
    std::optional<ClassError> storeIn(const FilePath& folder)
    {
        const std::scoped_lock storing(m_storingMutex);
        std::unique_lock lock(m_waitingMutex);
        const std::vector<Corrections> taken = m_waiting;
        lock.unlock();
        std::optional<ClassError> error = taken.empty() ? std::nullopt : storeCorrections(folder, taken);
        lock.lock();
        if (!error)
            m_waiting.erase(m_waiting.begin(), m_waiting.begin() + std::ssize(taken));
        return error;
    }

private:
    std::mutex m_storingMutex;
    std::mutex m_waitingMutex;
    std::vector<Corrections> m_waiting;
};

Gradebook::Gradebook() : m_outbox(std::make_shared<Outbox>())
{
    connect(&m_watch, &FolderWatch::changed, this, &Gradebook::start);
    connect(&m_grader, &Worker::outOfMemory, this, [this] { setResult(nullptr, Worker::outOfMemoryText()); });
    connect(&m_storer, &Worker::outOfMemory, this, [this] {
        m_hasFailedToStore = true;
        emit stored(Worker::outOfMemoryText());
    });
}

void Gradebook::grade(const GradeRequest& request)
{
    close();
    m_request = request;
    start();
}

void Gradebook::close()
{
    m_watch.stop();
    m_grader.cancel();
    setResult(nullptr, {});
}

void Gradebook::start()
{
    if (!hasUnstoredCorrections())
        m_newMarks = {};
    m_grader.start(
        [request = m_request](const Control& control) {
            AnswerStamps stamps = stampsUnder(request.submissions);
            return std::pair(std::move(stamps), gradeClass(request, control));
        },
        [this](std::pair<AnswerStamps, Expected<ClassGrades, ClassError>> done) {
            m_watch.watch(m_request.submissions, std::move(done.first));
            if (!done.second) {
                setResult(nullptr, describe(done.second.error(), Audience::Window));
                return;
            }
            done.second->applyMarks(m_newMarks);
            setResult(std::make_shared<ClassGrades>(std::move(*done.second)), {});
        });
    emit changed();
}

void Gradebook::setResult(std::shared_ptr<ClassGrades> grades, const QString& failure)
{
    m_grades = std::move(grades);
    m_failure = failure;
    m_model.setGrades(m_grades);
    emit changed();
}

void Gradebook::setPoints(Slot slot, std::optional<double> points)
{
    const MazeGrade& grade = m_grades->at(slot);
    setMark(slot, {points, grade.mark.comment, grade.digest});
}

void Gradebook::setComment(Slot slot, const QString& comment)
{
    Mark mark = m_grades->at(slot).mark;
    mark.comment = comment;
    setMark(slot, mark);
}

void Gradebook::setMark(Slot slot, const Mark& mark)
{
    const std::pair key(m_grades->assignment.students[slot.student].id, slot.maze);
    m_grades->students[slot.student].mazes[slot.maze].mark = mark;
    m_newMarks.marks[key] = mark;
    m_outbox->add({.marks = {{key, mark}}});
    store();
    m_model.updateStudent(slot.student);
    emit marked();
}

void Gradebook::setOwner(const QString& file, const FileOwner& owner)
{
    m_outbox->add({.files = {{file, owner}}});
    m_gradesAfterStoring = true;
    store();
}

void Gradebook::store()
{
    m_storer.start(
        [outbox = m_outbox, folder = m_request.assignment](const Control&) { return outbox->storeIn(folder); },
        [this](const std::optional<ClassError>& error) {
            m_hasFailedToStore = error.has_value();
            if (!error && std::exchange(m_gradesAfterStoring, false))
                start();
            emit stored(error ? describe(*error, Audience::Window) : QString());
        });
}

} // namespace gridwright
