#pragma once

#include "io/classroom/assignment.h"
#include "window/document/work/worker.h"
#include "window/ui/dialogs/progress_ticker.h"

#include <QDialog>

namespace gridwright {

namespace Ui {
class AssignDialog;
}

/// Makes an assignment's folder, and is accepted once that is done.
class AssignDialog : public QDialog {
    Q_OBJECT

public:
    /// The dialog offers to make `rules` part of the assignment.
    AssignDialog(const Rules& rules, QWidget* parent);
    ~AssignDialog() override;

    FilePath folder() const;

private:
    void readStudents();
    void create();
    void showState();

    std::unique_ptr<Ui::AssignDialog> m_ui;
    Rules m_rules;
    std::vector<Student> m_students;
    ProgressTicker m_progressTicker;
    Worker m_reader;
    Worker m_maker;
};

} // namespace gridwright
