#include "core/rules/rule_table.h"

namespace gridwright {

#define GRIDWRIGHT_DECLARE_RULE(name, define) RuleDefinition define();
GRIDWRIGHT_RULE_TABLE(GRIDWRIGHT_DECLARE_RULE)
#undef GRIDWRIGHT_DECLARE_RULE

namespace {

std::vector<RuleDefinition> makeRuleTable()
{
    std::vector<RuleDefinition> table;
#define GRIDWRIGHT_ADD_RULE(name, define) table.emplace_back(define()).rule = Rule::name;
    GRIDWRIGHT_RULE_TABLE(GRIDWRIGHT_ADD_RULE)
#undef GRIDWRIGHT_ADD_RULE
    return table;
}

bool isInForce(const RuleDefinition& definition, const Puzzle& puzzle)
{
    const Board& board = puzzle.board;
    if (definition.role)
        return board.legend.preferred(*definition.role) &&
               !cellsWithRole(board.grid, board.legend, *definition.role, 1).empty();
    return definition.isInForce ? definition.isInForce(puzzle) : definition.hasOptionSet(puzzle.rules);
}

template <typename Member>
bool anySetRuleHas(const Rules& rules, Member RuleDefinition::*member)
{
    return std::ranges::any_of(ruleTable(),
                               [&](const RuleDefinition& each) { return each.*member && each.hasOptionSet(rules); });
}

} // namespace

void RuleOption::set(Rules& rules, Value value) const
{
    if (write)
        write(rules, value);
    else if (value)
        rules.others[std::string(name)] = *value;
    else
        rules.others.erase(std::string(name));
}

bool RuleDefinition::hasOptionSet(const Rules& rules) const
{
    return std::ranges::any_of(options,
                               [&rules](const RuleOption& option) { return option.get(rules) != option.usualValue(); });
}

std::span<const RuleDefinition> ruleTable()
{
    static const std::vector<RuleDefinition> table = makeRuleTable();
    return table;
}

const RuleDefinition& definitionOf(Rule rule)
{
    return ruleTable()[static_cast<std::size_t>(rule)];
}

const std::vector<RuleOption>& ruleOptions()
{
    static const std::vector<RuleOption> options = [] {
        std::vector<RuleOption> all;
        for (const RuleDefinition& definition : ruleTable())
            all.insert(all.end(), definition.options.begin(), definition.options.end());
        return all;
    }();
    return options;
}

RuleSet rulesThatAre(Property property)
{
    RuleSet rules;
    for (const RuleDefinition& definition : ruleTable()) {
        if (definition.properties.has(property))
            rules.insert(definition.rule);
    }
    return rules;
}

RuleSet rulesOf(const Puzzle& puzzle)
{
    RuleSet rules;
    for (const RuleDefinition& definition : ruleTable()) {
        if (isInForce(definition, puzzle))
            rules.insert(definition.rule);
    }
    return rules;
}

std::optional<JobError> whyRulesConflict(RuleSet rules)
{
    for (const RuleDefinition& definition : ruleTable()) {
        if (!rules.has(definition.rule))
            continue;
        if (!definition.needs.isWithin(rules))
            return JobError{.kind = JobError::Kind::RuleNeedsRule,
                            .rule = definition.rule,
                            .otherRule = definition.needs.firstOutside(rules)};
        if (const RuleSet conflicts = definition.conflictsWith & rules; !conflicts.isEmpty())
            return JobError{
                .kind = JobError::Kind::RulesConflict, .rule = definition.rule, .otherRule = conflicts.first()};
    }
    return std::nullopt;
}

Puzzle withEndsOfRules(Puzzle puzzle)
{
    // Rules that conflict all stay on, so that the job reports the conflict.
    if (!rulesGiveEnds(puzzle.rules) || whyRulesConflict(rulesOf(puzzle)))
        return puzzle;
    for (const RuleDefinition& definition : ruleTable()) {
        if (!definition.endsOf || !definition.hasOptionSet(puzzle.rules))
            continue;
        puzzle.board.ends.end = {definition.endsOf(puzzle.board), EndOrigin::Given};
        for (const RuleOption& option : definition.options)
            option.set(puzzle.rules, option.usualValue());
    }
    return puzzle;
}

bool rulesGiveEnds(const Rules& rules)
{
    return anySetRuleHas(rules, &RuleDefinition::endsOf);
}

bool rulesReadLetters(const Rules& rules)
{
    return anySetRuleHas(rules, &RuleDefinition::readsLetters);
}

bool rulesReadNumbers(const Rules& rules)
{
    return anySetRuleHas(rules, &RuleDefinition::readsNumbers);
}

std::optional<Role> roleUnderRules(const Rules& rules, std::string_view text)
{
    for (const RuleDefinition& definition : ruleTable()) {
        if (!definition.roleOfSymbol || !definition.hasOptionSet(rules))
            continue;
        if (const std::optional<Role> role = definition.roleOfSymbol(text))
            return role;
    }
    return std::nullopt;
}

void turnIntoFloor(Legend& legend, Role role)
{
    while (const std::optional<Cell> cell = legend.preferred(role))
        legend.setRole(*cell, Role::Floor);
}

} // namespace gridwright
