#include "ui/dialogs/size_dialog.h"

#include "grid/grid_limits.h"
#include "ui_size_dialog.h"

#include <QPushButton>

namespace gridwright {

SizeDialog::SizeDialog(std::optional<GridSize> present, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SizeDialog>()), m_isForNewGrid(!present)
{
    // By BlankKind.
    static constexpr std::array<GridSize, 3> usualSizes{{{21, 15}, {24, 12}, {5, 5}}};
    m_ui->setupUi(this);
    setWindowTitle(present ? tr("Resize Grid") : tr("New Grid"));
    m_ui->form->setRowVisible(m_ui->kind, m_isForNewGrid);
    connect(m_ui->kind, &QComboBox::currentIndexChanged, this, [this](int index) { setGridSize(usualSizes[index]); });
    for (const QSpinBox* side : {m_ui->columns, m_ui->rows})
        connect(side, &QSpinBox::valueChanged, this, &SizeDialog::validate);
    setGridSize(present.value_or(usualSizes.front()));
    if (present)
        m_ui->columns->setFocus(Qt::TabFocusReason);
}

SizeDialog::~SizeDialog() = default;

BlankKind SizeDialog::kind() const
{
    return static_cast<BlankKind>(m_ui->kind->currentIndex());
}

GridSize SizeDialog::gridSize() const
{
    return {m_ui->columns->value(), m_ui->rows->value()};
}

void SizeDialog::setGridSize(GridSize size)
{
    m_ui->columns->setValue(size.width);
    m_ui->rows->setValue(size.height);
    validate();
}

void SizeDialog::validate()
{
    const auto [width, height] = gridSize();
    QString problem;
    if (!limits::allowsGrid(width, height))
        problem = tr("A grid can have up to 32,768 cells a side, and 300 million in all.");
    else if (m_isForNewGrid && kind() == BlankKind::Maze && (std::min(width, height) < 3 || width + height < 7))
        problem = tr("A maze needs at least 4x3 cells, for its border and its ends.");
    m_ui->problem->setText(problem);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
}

} // namespace gridwright
