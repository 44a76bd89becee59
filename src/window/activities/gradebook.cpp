#include "window/activities/gradebook.h"

#include "io/messages/class_messages.h"

#include <QTextDocument>

namespace gridwright {

namespace {

QString gradeCellText(const std::optional<GradedAnswer>& answer)
{
    if (!answer)
        return QStringLiteral("–");
    if (answer->judgement.doubt == Judgement::Doubt::None)
        return {};
    return answer->judgement.verdict == Judgement::Verdict::Correct ? QStringLiteral("✓?") : QStringLiteral("✗?");
}

/// Doubtful answers come first, then the others by their verdict, and missing ones last.
int gradeSortKey(const std::optional<GradedAnswer>& answer)
{
    if (!answer)
        return static_cast<int>(Judgement::Verdict::Wrong) + 1;
    return answer->judgement.doubt == Judgement::Doubt::None ? static_cast<int>(answer->judgement.verdict) : -1;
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
    return QStringList{tr("Student"), tr("Points")}.value(section, QString::number(section - FirstMazeColumn + 1));
}

QVariant ClassModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const StudentGrades& student = m_grades->students[index.row()];
    if (role == Qt::TextAlignmentRole && index.column() != StudentColumn)
        return Qt::Alignment(Qt::AlignCenter).toInt();
    if (role == Qt::ToolTipRole && index.column() == StudentColumn)
        return Qt::convertFromPlainText(studentTitle(m_grades->assignment.students[index.row()]));
    if (index.column() < FirstMazeColumn) {
        if (role != Qt::DisplayRole && role != sortRole)
            return {};
        return index.column() == PointsColumn ? QVariant(student.points())
                                              : studentTitle(m_grades->assignment.students[index.row()]);
    }
    const std::optional<GradedAnswer>& answer = student.mazes[index.column() - FirstMazeColumn];
    const bool isSure = answer && answer->judgement.doubt == Judgement::Doubt::None;
    switch (role) {
    case signRole: return isSure ? iconNameOf(answer->judgement.verdict) : QString();
    case sortRole: return gradeSortKey(answer);
    case Qt::DisplayRole: return gradeCellText(answer);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole: return gradeTitle(answer);
    default: return {};
    }
}

Gradebook::Gradebook()
{
    connect(&m_watch, &FolderWatch::changed, this, &Gradebook::start);
    connect(&m_grader, &Worker::outOfMemory, this, [this] { setResult(nullptr, Worker::outOfMemoryText()); });
}

void Gradebook::grade(const Request& request)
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
    m_grader.start(
        [request = m_request](const Control& control) {
            AnswerStamps stamps = stampsUnder(request.submissions);
            return std::pair(std::move(stamps),
                             gradeClass(request.assignment, request.submissions, request.rules, control));
        },
        [this](std::pair<AnswerStamps, Expected<ClassGrades, ClassError>> done) {
            m_watch.watch(m_request.submissions, std::move(done.first));
            if (done.second)
                setResult(std::make_shared<const ClassGrades>(std::move(*done.second)), {});
            else
                setResult(nullptr, describe(done.second.error(), Audience::Window));
        });
    emit changed();
}

void Gradebook::setResult(std::shared_ptr<const ClassGrades> grades, const QString& failure)
{
    m_grades = std::move(grades);
    m_failure = failure;
    m_model.setGrades(m_grades);
    emit changed();
}

} // namespace gridwright
