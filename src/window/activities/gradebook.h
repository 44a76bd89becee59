#pragma once

#include "io/classroom/class_grades.h"
#include "window/activities/folder_watch.h"
#include "window/activities/report_table.h"

namespace gridwright {

/// A table with one row for each student. Its columns are the name, the points, and then one for each maze.
class ClassModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { StudentColumn, PointsColumn, FirstMazeColumn };
    static constexpr int sortRole = signRole + 1;

    /// A view keeps its selection if the new grades are for the same students and mazes.
    void setGrades(std::shared_ptr<const ClassGrades> grades);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const ClassGrades> m_grades;
};

/// Grades a class in a worker, and again whenever a submission changes on disk.
class Gradebook : public QObject {
    Q_OBJECT

public:
    struct Request {
        FilePath assignment;
        FilePath submissions;
        AnswerRules rules;
    };

    Gradebook();

    void grade(const Request& request);
    /// Stops the work, and forgets the grades.
    void close();

    ClassModel& model() { return m_model; }
    std::shared_ptr<const ClassGrades> grades() const { return m_grades; }
    /// Returns the reason why there are no grades, or an empty text.
    QString failure() const { return m_failure; }
    const Worker& worker() const { return m_grader; }

signals:
    void changed();

private:
    void start();
    void setResult(std::shared_ptr<const ClassGrades> grades, const QString& failure);

    Request m_request;
    std::shared_ptr<const ClassGrades> m_grades;
    QString m_failure;
    ClassModel m_model;
    FolderWatch m_watch;
    Worker m_grader;
};

} // namespace gridwright
