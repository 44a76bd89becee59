#include "window/ui/book/maze_order_dialog.h"

#include "core/grid/grid_limits.h"
#include "ui_maze_order_dialog.h"
#include "window/ui/dialogs/remembered_fields.h"
#include "window/ui/help/manual_window.h"

#include <QRandomGenerator>

namespace gridwright {

MazeOrderDialog::MazeOrderDialog(std::optional<Recipe> recipe, int count, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::MazeOrderDialog>()), m_recipe(std::move(recipe))
{
    m_ui->setupUi(this);
    ManualWindow::offerIn(*this, "books.md#the-mazes");
    for (QWidget* field : QWidgetList{m_ui->count, m_ui->mixed, m_ui->replaces})
        field->setProperty("isForgotten", true);
    rememberFields(*this, "booklet");
    m_ui->count->setMaximum(limits::bookletMazes);
    m_ui->count->setValue(count);
    m_ui->count->setFocus(Qt::TabFocusReason);
    m_ui->mixed->setChecked(!m_recipe);
    for (const QCheckBox* choice : {m_ui->fills, m_ui->mixed})
        connect(choice, &QCheckBox::toggled, this, &MazeOrderDialog::showFields);
    showFields();
}

MazeOrderDialog::~MazeOrderDialog() = default;

MazeOrder MazeOrderDialog::usualOrder(std::optional<Recipe> recipe, int count)
{
    MazeOrder order{.isMixed = !recipe, .count = count};
    if (recipe)
        order.recipe = std::move(*recipe);
    order.recipe.options.seed = QRandomGenerator::global()->generate();
    // On paper, a maze is entered from outside.
    if (order.recipe.options.ends == EndPlacement::Corners)
        order.recipe.options.ends = EndPlacement::Openings;
    return order;
}

MazeOrder MazeOrderDialog::order() const
{
    const Recipe oneKind = m_recipe.value_or(Recipe());
    MazeOrder chosen =
        usualOrder(m_ui->mixed->isChecked() ? std::nullopt : std::optional(oneKind), m_ui->count->value());
    if (m_ui->firstColumns->isEnabled())
        chosen.sizes = {{m_ui->firstColumns->value(), m_ui->firstRows->value()},
                        {m_ui->lastColumns->value(), m_ui->lastRows->value()}};
    return chosen;
}

bool MazeOrderDialog::replaces() const
{
    return m_ui->replaces->isChecked();
}

void MazeOrderDialog::showFields()
{
    const bool hasOwnSize =
        m_recipe && !m_ui->mixed->isChecked() && (m_recipe->options.mask || m_recipe->options.through);
    m_ui->fills->setEnabled(!hasOwnSize);
    for (QSpinBox* side : {m_ui->firstColumns, m_ui->firstRows, m_ui->lastColumns, m_ui->lastRows})
        side->setEnabled(!hasOwnSize && !m_ui->fills->isChecked());
}

} // namespace gridwright
