#pragma once

#include "io/classroom/class_grades.h"
#include "window/activities/folder_watch.h"
#include "window/activities/report_table.h"

namespace gridwright {

/// A table with one row for each student. Its columns are the name, the points, a remark, and then one for each maze.
class ClassModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { StudentColumn, PointsColumn, RemarkColumn, FirstMazeColumn };
    static constexpr int sortRole = signRole + 1;

    /// A view keeps its selection if the new grades are for the same students and mazes.
    void setGrades(std::shared_ptr<const ClassGrades> grades);
    /// Call this after that student's grades have changed.
    void updateStudent(int student);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QVariant studentData(int row, int column, int role) const;

    std::shared_ptr<const ClassGrades> m_grades;
};

/// Grades a class in a worker, and again whenever a submission changes on disk. It stores each of the teacher's
/// corrections at once.
class Gradebook : public QObject {
    Q_OBJECT

public:
    Gradebook();

    void grade(const GradeRequest& request);
    /// Stops the work, and forgets the grades.
    void close();

    /// Without points, the verdict counts again.
    void setPoints(Slot slot, std::optional<double> points);
    void setComment(Slot slot, const QString& comment);
    /// `file` is a path within the submissions. The class is graded again.
    void setOwner(const QString& file, const FileOwner& owner);
    /// Tries again to store the corrections that could not be stored.
    void store();
    bool hasUnstoredCorrections() const { return m_storer.isRunning() || m_hasFailedToStore; }

    ClassModel& model() { return m_model; }
    /// They change with each correction, so work on another thread needs a copy. It is null while there are none.
    const ClassGrades* grades() const { return m_grades.get(); }
    /// Returns the reason why there are no grades, or an empty text.
    QString failure() const { return m_failure; }
    const Worker& worker() const { return m_grader; }

signals:
    /// A grading has begun or ended.
    void changed();
    /// Points or a comment have changed.
    void marked();
    /// `failure` is empty if all corrections are stored.
    void stored(const QString& failure);

private:
    struct Outbox;

    void start();
    void setResult(std::shared_ptr<ClassGrades> grades, const QString& failure);
    void setMark(Slot slot, const Mark& mark);

    GradeRequest m_request;
    std::shared_ptr<ClassGrades> m_grades;
    Corrections m_newMarks; ///< A grading that is under way may have read the corrections before these were stored.
    std::shared_ptr<Outbox> m_outbox;
    bool m_hasFailedToStore = false;
    bool m_gradesAfterStoring = false;
    QString m_failure;
    ClassModel m_model;
    FolderWatch m_watch;
    Worker m_grader;
    Worker m_storer;
};

} // namespace gridwright
