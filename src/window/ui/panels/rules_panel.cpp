#include "window/ui/panels/rules_panel.h"

#include "ui_rules_panel.h"
#include "window/document/grid/floor_edits.h"
#include "window/document/grid/setup_edits.h"
#include "window/ui/panels/rule_control.h"

namespace gridwright {

namespace {

/// Whether the option cannot be used on that tiling.
bool lacksSquares(const RuleOption& option, const Tiling& tiling)
{
    RuleSet ofLattice = rulesOf(Board{.tiling = tiling}) & RuleSet{Rule::Hexagons, Rule::Floors, Rule::Lattice};
    for (const RuleDefinition& definition : ruleTable()) {
        if (std::ranges::count(definition.options, option.name, &RuleOption::name) == 0)
            continue;
        // These options make a lattice of a plain grid, and turn it back.
        if (RuleSet{Rule::Diagonals, Rule::Hexagons, Rule::Floors}.has(definition.rule))
            return tiling.hasLatticePassages();
        ofLattice.insert(definition.rule);
        const std::optional<JobError> error = whyRulesConflict(ofLattice);
        return error && error->kind == JobError::Kind::RulesConflict;
    }
    return false;
}

} // namespace

RulesPanel::RulesPanel(DocumentTabs& tabs, QMenu* setupMenu) : Panel(tabs), m_ui(std::make_unique<Ui::RulesPanel>())
{
    m_ui->setupUi(this);
    for (const RuleOption& option : ruleOptions()) {
        RuleControl* const control = RuleControl::addTo(option.isCommon ? *m_ui->usual : *m_ui->rareForm, option);
        connect(control, &RuleControl::chosen, this, [this, &option](RuleOption::Value value) {
            if (!page() || !m_shown)
                return;
            Rules rules = *m_shown;
            option.set(rules, value);
            showRules(rules);
            if (rules.floors != page()->document().rules().floors && hasUnreadBlocks(page()->document()))
                readAsFloors(page()->document(), rules);
            else
                setRules(page()->document(), rules);
        });
        m_controls.push_back(control);
    }
    orderTabs();
    keepWheelForScrolling();
    m_ui->setup->setMenu(setupMenu);
    connect(m_ui->more, &QToolButton::toggled, this, [this](bool isOpen) {
        m_ui->more->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        m_ui->rare->setVisible(isOpen);
    });
}

RulesPanel::~RulesPanel() = default;

void RulesPanel::orderTabs()
{
    QWidgetList common;
    QWidgetList rare;
    for (const RuleControl* control : m_controls) {
        if (control->option().isCommon)
            common << control->widget();
        else
            rare << control->widget();
    }
    const QWidgetList all = common + QWidgetList{m_ui->more, m_ui->setup} + rare;
    for (qsizetype index = 1; index < all.size(); ++index)
        setTabOrder(all[index - 1], all[index]);
    setMainControl(all.front());
}

void RulesPanel::restyle()
{
    m_ui->retranslateUi(this);
    for (RuleControl* control : m_controls)
        control->retranslate();
}

void RulesPanel::refresh()
{
    m_ui->content->setEnabled(page());
    const Rules rules = page() ? page()->document().rules() : Rules();
    const double metres = page() ? page()->board().placement.scale().value_or(MapScale()).metres : 0;
    const Tiling tiling = page() ? page()->board().tiling : Tiling();
    if (m_metresPerCell != metres || m_tiling != tiling) {
        m_metresPerCell = metres;
        m_tiling = tiling;
        m_shown.reset();
    }
    if (m_shown != rules && !(page() && page()->document().isEditing()))
        showRules(rules);
}

void RulesPanel::showRules(const Rules& rules)
{
    m_shown = rules;
    bool needsRareRules = m_metresPerCell > 0;
    for (RuleControl* control : m_controls) {
        control->show(rules, m_metresPerCell, lacksSquares(control->option(), m_tiling));
        const RuleOption& option = control->option();
        needsRareRules = needsRareRules || (!option.isCommon && option.get(rules) != option.usualValue());
    }
    if (needsRareRules)
        m_ui->more->setChecked(true);
}

} // namespace gridwright
