#include "window/ui/dialogs/size_dialog.h"

#include "core/grid/grid_limits.h"
#include "ui_size_dialog.h"

#include <QPushButton>

namespace gridwright {

SizeDialog::SizeDialog(const Board* present, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SizeDialog>()), m_isForNewGrid(!present),
      m_tiling(present ? present->tiling : Tiling())
{
    // These are in the order of BlankKind.
    static constexpr std::array<GridSize, 5> usualSizes{{{21, 15}, {24, 12}, {5, 5}, {33, 25}, {33, 25}}};
    m_ui->setupUi(this);
    setWindowTitle(present ? tr("Resize Grid") : tr("New Grid"));
    m_ui->form->setRowVisible(m_ui->kind, m_isForNewGrid);
    connect(m_ui->kind, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_tiling = kind() >= BlankKind::OpenRooms ? Tiling::rooms() : Tiling();
        setGridSize(usualSizes[index]);
    });
    for (const QSpinBox* side : {m_ui->columns, m_ui->rows})
        connect(side, &QSpinBox::valueChanged, this, &SizeDialog::validate);
    setGridSize(present ? present->grid.size() : usualSizes.front());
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
    const auto cellsOf = [this](const QSpinBox* side) { return m_tiling.wholeSide(side->value() * m_tiling.pitch()); };
    return {cellsOf(m_ui->columns), cellsOf(m_ui->rows)};
}

void SizeDialog::setGridSize(GridSize size)
{
    for (QSpinBox* side : {m_ui->columns, m_ui->rows})
        side->setSuffix(m_tiling.isRooms() ? tr(" rooms") : QString());
    m_ui->columns->setValue(size.width / m_tiling.pitch());
    m_ui->rows->setValue(size.height / m_tiling.pitch());
    validate();
}

void SizeDialog::validate()
{
    const auto [width, height] = gridSize();
    // The smallest maze has 4x3 cells, or 5x3 if it is made of rooms.
    constexpr int minMazeSide = 3;
    constexpr int minSumOfSides = 7;
    QString problem;
    if (!limits::allowsGrid(width, height))
        problem = tr("A grid can have up to 32,768 cells a side, and 300 million in all.");
    else if (m_isForNewGrid && kind() == BlankKind::Maze &&
             (std::min(width, height) < minMazeSide || width + height < minSumOfSides))
        problem = tr("A maze needs at least 4x3 cells, for its border and its ends.");
    else if (m_isForNewGrid && m_tiling.isRooms() && width + height < minSumOfSides)
        problem = tr("A maze needs at least two rooms, for its ends.");
    m_ui->problem->setText(problem);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
}

} // namespace gridwright
