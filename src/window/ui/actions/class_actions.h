#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// The actions for checking an answer, creating and grading an assignment, and printing a worksheet.
class ClassActions : public Actions {
    Q_OBJECT

public:
    explicit ClassActions(Workbench& bench);

    void refresh() override;

private:
    void assign();
    void grade();
    void printWorksheet(GridPage& page);
};

} // namespace gridwright
