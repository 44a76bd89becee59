#pragma once

#include "io/classroom/assignment.h"
#include "window/document/work/worker.h"
#include "window/ui/dialogs/progress_ticker.h"

#include <QDialog>

namespace gridwright {

namespace Ui {
class AssignDialog;
}

/// Makes an assignment's folder, or adds students to one, and is accepted once that is done.
class AssignDialog : public QDialog {
    Q_OBJECT

public:
    /// The dialog offers to make `rules` part of the assignment.
    AssignDialog(const Rules& rules, QWidget* parent);
    ~AssignDialog() override;

    FilePath folder() const;
    /// Says what was done, once the dialog is accepted.
    QString outcome() const { return m_outcome; }

private:
    void readRosterFile();
    void showColumns();
    /// Finds the students in the columns that are chosen.
    void findStudents();
    void showRoster();
    /// Fills in a folder that does not exist yet, so that students are never added to another assignment by accident.
    void offerFolderIn(const FilePath& parent);
    void lookAtFolder();
    Exercise exercise() const;
    AssignmentPlan plan() const;
    void create();
    void showState();

    std::unique_ptr<Ui::AssignDialog> m_ui;
    Rules m_rules;
    std::optional<RosterSheet> m_sheet;
    std::optional<Roster> m_roster;
    bool m_addsStudents = false; ///< The folder holds an assignment already.
    QString m_outcome;
    ProgressTicker m_progressTicker;
    Worker m_reader;
    Worker m_folderReader;
    Worker m_maker;
};

} // namespace gridwright
