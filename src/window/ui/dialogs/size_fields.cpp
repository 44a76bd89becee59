#include "window/ui/dialogs/size_fields.h"

#include "core/grid/grid_limits.h"
#include "ui_size_fields.h"

namespace gridwright {

SizeFields::SizeFields(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::SizeFields>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->columns);
    for (const QSpinBox* side : {m_ui->columns, m_ui->rows})
        connect(side, &QSpinBox::valueChanged, this, &SizeFields::validate);
}

SizeFields::~SizeFields() = default;

void SizeFields::offer(GridSize size, const Tiling& tiling, std::optional<BlankKind> newKind)
{
    m_tiling = tiling;
    m_newKind = newKind;
    for (QSpinBox* side : {m_ui->columns, m_ui->rows})
        side->setSuffix(tiling.isRooms() ? tr(" rooms") : QString());
    m_ui->columns->setValue(size.width / tiling.pitch());
    m_ui->rows->setValue(size.height / tiling.pitch());
    validate();
}

GridSize SizeFields::gridSize() const
{
    const auto cellsOf = [this](const QSpinBox* side) { return m_tiling.wholeSide(side->value() * m_tiling.pitch()); };
    return {cellsOf(m_ui->columns), cellsOf(m_ui->rows)};
}

void SizeFields::validate()
{
    const auto [width, height] = gridSize();
    // The smallest maze has 4x3 cells, or 5x3 if it is made of rooms.
    constexpr int minMazeSide = 3;
    constexpr int minSumOfSides = 7;
    QString problem;
    if (!limits::allowsGrid(width, height))
        problem = tr("A grid can have up to 32,768 cells a side, and 300 million in all.");
    else if (m_newKind == BlankKind::Maze && (std::min(width, height) < minMazeSide || width + height < minSumOfSides))
        problem = tr("A maze needs at least 4x3 cells, for its border and its ends.");
    else if (m_newKind && m_tiling.isRooms() && width + height < minSumOfSides)
        problem = tr("A maze needs at least two rooms, for its ends.");
    m_ui->problem->setText(problem);
    m_ui->problem->setVisible(!problem.isEmpty());
    emit validityChanged(problem.isEmpty());
}

} // namespace gridwright
