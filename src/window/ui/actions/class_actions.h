#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

class AnswerPanel;
class GradesPanel;

/// The actions for checking an answer, creating and grading an assignment, and printing a worksheet.
class ClassActions : public Actions {
    Q_OBJECT

public:
    explicit ClassActions(Workbench& bench);

    void refresh() override;
    void retranslate() override;

private:
    void assign();
    void grade();
    void printWorksheet(GridPage& page);

    AnswerPanel* m_answerPanel;
    GradesPanel* m_gradesPanel;
    QAction* m_check;
    QAction* m_assign;
    QAction* m_grade;
    QAction* m_worksheet;
};

} // namespace gridwright
