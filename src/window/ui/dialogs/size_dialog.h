#pragma once

#include "core/grid/reshape.h"

#include <QDialog>

namespace gridwright {

namespace Ui {
class SizeDialog;
}

/// Asks for the kind and size of a new grid, or, given a board, for another size.
class SizeDialog : public QDialog {
    Q_OBJECT

public:
    SizeDialog(const Board* present, QWidget* parent);
    ~SizeDialog() override;

    BlankKind kind() const;
    GridSize gridSize() const;

private:
    void setGridSize(GridSize size);
    void validate();

    std::unique_ptr<Ui::SizeDialog> m_ui;
    bool m_isForNewGrid;
    Tiling m_tiling;
};

} // namespace gridwright
