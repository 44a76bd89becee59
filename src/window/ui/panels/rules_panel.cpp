#include "window/ui/panels/rules_panel.h"

#include "ui_rules_panel.h"
#include "window/document/grid/setup_edits.h"

#include <QScopedValueRollback>

namespace gridwright {

namespace {

/// In the order of the list.
constexpr std::array listedCorners{Corners::Keep, Corners::Cut, Corners::Squeeze};

bool hasRareRules(const Rules& rules)
{
    const Rules usual;
    return rules.diagonalCost != usual.diagonalCost || rules.facing || rules.unit != usual.unit || rules.radius > 0 ||
           rules.hasArrows || rules.wraps;
}

} // namespace

template <typename Widget, typename Value, typename Set>
void RulesPanel::bind(Widget* widget, void (Widget::*signal)(Value), Set set)
{
    connect(widget, signal, this, [this, set](Value value) {
        if (m_isShowing || !page() || !m_shown)
            return;
        Rules rules = *m_shown;
        set(rules, value);
        showRules(rules);
        setRules(page()->document(), rules);
    });
}

RulesPanel::RulesPanel(GridTabs& tabs, QMenu* setupMenu) : Panel(tabs), m_ui(std::make_unique<Ui::RulesPanel>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->moves);
    keepWheelForScrolling();
    m_ui->setup->setMenu(setupMenu);
    connect(m_ui->more, &QToolButton::toggled, this, [this](bool isOpen) {
        m_ui->more->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        m_ui->rare->setVisible(isOpen);
    });

    bind(m_ui->moves, &QComboBox::activated, [](Rules& rules, int index) { rules.moves = static_cast<Moves>(index); });
    bind(m_ui->corners, &QComboBox::activated, [](Rules& rules, int index) { rules.corners = listedCorners[index]; });
    bind(m_ui->facing, &QComboBox::activated, [](Rules& rules, int index) {
        rules.facing = index == 0 ? std::nullopt : std::optional(straightDirections[index - 1]);
    });
    bind(m_ui->unit, &QSpinBox::valueChanged, [](Rules& rules, int side) { rules.unit = side; });
    bind<QDoubleSpinBox>(m_ui->radius, &QDoubleSpinBox::valueChanged, [this](Rules& rules, double amount) {
        rules.radius = m_metresACell > 0 ? MapScale{m_metresACell}.cellsIn(amount) : amount;
    });
    for (const auto& [box, rule] :
         {std::pair(m_ui->turnCost, &Rules::turnCost), {m_ui->diagonalCost, &Rules::diagonalCost}}) {
        // What is shown of the square root of 2 stands for all of it.
        bind<QDoubleSpinBox>(box, &QDoubleSpinBox::valueChanged, [rule = rule](Rules& rules, double amount) {
            constexpr double shownPrecision = 0.0005;
            rules.*rule = std::abs(amount - Rules().*rule) < shownPrecision ? Rules().*rule : amount;
        });
    }
    for (const auto& [box, rule] : {std::pair(m_ui->countsStart, &Rules::countsStart),
                                    {m_ui->keys, &Rules::lettersAreKeys},
                                    {m_ui->arrows, &Rules::hasArrows},
                                    {m_ui->wraps, &Rules::wraps}})
        bind<QAbstractButton>(box, &QCheckBox::clicked, [rule = rule](Rules& rules, bool isOn) { rules.*rule = isOn; });
}

RulesPanel::~RulesPanel() = default;

void RulesPanel::restyle()
{
    m_ui->retranslateUi(this);
}

void RulesPanel::refresh()
{
    m_ui->content->setEnabled(page());
    const Rules rules = page() ? page()->document().rules() : Rules();
    const Picture* const picture = page() ? page()->document().source().picture.get() : nullptr;
    if (const double metres = picture && picture->scale ? picture->scale->metres : 0;
        std::exchange(m_metresACell, metres) != metres)
        m_shown.reset();
    if (m_shown != rules && !(page() && page()->document().isEditing()))
        showRules(rules);
}

void RulesPanel::showRules(const Rules& rules)
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_shown = rules;
    m_ui->moves->setCurrentIndex(static_cast<int>(rules.moves));
    m_ui->corners->setCurrentIndex(
        static_cast<int>(std::ranges::find(listedCorners, rules.corners) - listedCorners.begin()));
    m_ui->facing->setCurrentIndex(rules.facing ? static_cast<int>(*rules.facing) + 1 : 0);
    m_ui->unit->setValue(rules.unit);
    m_ui->turnCost->setValue(rules.turnCost);
    m_ui->diagonalCost->setValue(rules.diagonalCost);
    m_ui->radius->setSuffix(m_metresACell > 0 ? tr(" m") : QString());
    m_ui->radius->setSingleStep(m_metresACell > 0 ? m_metresACell : 0.5);
    m_ui->radius->setValue(m_metresACell > 0 ? rules.radius * m_metresACell : rules.radius);
    m_ui->countsStart->setChecked(rules.countsStart);
    m_ui->keys->setChecked(rules.lettersAreKeys);
    m_ui->arrows->setChecked(rules.hasArrows);
    m_ui->wraps->setChecked(rules.wraps);

    m_ui->usual->setRowVisible(m_ui->corners, rules.moves == Moves::Eight);
    m_ui->diagonalCost->setEnabled(rules.moves == Moves::Eight);
    m_ui->facing->setEnabled(rules.turnCost > 0);
    if (hasRareRules(rules) || m_metresACell > 0)
        m_ui->more->setChecked(true);
}

} // namespace gridwright
