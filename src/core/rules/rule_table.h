#pragma once

#include "core/base/expected.h"
#include "core/rules/job_error.h"

#include <functional>
#include <memory>
#include <span>

namespace gridwright {

class MoveRule;

/// A setting of a rule. It gives an option of the command line, a key in a setup and a control in the Rules panel.
struct RuleOption {
    enum class Kind {
        Switch,      ///< Its value is 1 if it is on.
        Choice,      ///< Its value is an index into `choices`.
        Switches,    ///< The same, but each choice that has a name is written as a switch of its own.
        WholeNumber, ///< From `least` to `most`.
        Amount,      ///< Any number from 0 up.
        Length,      ///< An amount of cells, or of metres on a map that has a scale.
    };
    struct Choice {
        std::string_view name;
        std::string_view help; ///< Only for Kind::Switches.
    };
    /// An option that is off has no value.
    using Value = std::optional<double>;

    std::string_view name; ///< Without dashes. Setups store it, so it must never change.
    Kind kind = Kind::Switch;
    std::string_view help; ///< One line of English for the command line.
    std::vector<Choice> choices;
    int least = 0;
    int most = 0;
    bool isCommon = false; ///< The panel shows it without a click on More Rules.
    /// Whether it has any effect under the other options. Null means always.
    bool (*hasEffect)(const Rules&) = nullptr;
    std::string_view needs; ///< The option that gives it an effect, as one types it.
    /// These two are for a value that has a field of its own in Rules. Without them it is kept in Rules::others.
    Value (*read)(const Rules&) = nullptr;
    void (*write)(Rules&, Value) = nullptr;

    Value get(const Rules& rules) const { return read ? read(rules) : rules.valueOf(name); }
    void set(Rules& rules, Value value) const;
    Value usualValue() const { return get(Rules()); }
};

using PreparedRule = Expected<std::shared_ptr<const MoveRule>, JobError>;

/// All that the program knows about one rule, apart from its words. Leave out what does not apply.
struct RuleDefinition {
    Rule rule = Rule::Costs; ///< The table sets this.
    std::vector<RuleOption> options;
    EnumSet<Property> properties;
    RuleSet conflictsWith; ///< It is enough that one of two rules names the other.
    RuleSet needs;

    // A rule is in force if the grid has a cell with its `role`, or else if `isInForce` says so. A rule with neither is
    // in force while one of its options differs from its usual value.
    std::optional<Role> role;
    bool (*isInForce)(const Puzzle&) = nullptr;

    /// The role that a symbol has while one of the rule's options is set, if the rule has a use for that symbol.
    std::optional<Role> (*roleOfSymbol)(std::string_view text) = nullptr;
    bool readsLetters = false; ///< Rows of letters are then cells, although they may look like words.
    bool readsNumbers = false; ///< Numbers are then no costs.

    /// Gives what the rule does to moves. The rules that are built into Movement have none.
    PreparedRule (*prepare)(const Puzzle&) = nullptr;
    /// Gives the ends, in reading order, if the rule replaces those of the board.
    std::vector<Position> (*endsOf)(const Board&) = nullptr;
    /// Takes the rule out of a puzzle. A rule that can block a way has this, so that "No path" can name it.
    void (*lift)(Puzzle&) = nullptr;

    bool hasOptionSet(const Rules& rules) const;
};

/// In the order of the enumeration Rule.
std::span<const RuleDefinition> ruleTable();
const RuleDefinition& definitionOf(Rule rule);
/// The options of all rules.
const std::vector<RuleOption>& ruleOptions();

/// The rules that make a difference to the puzzle.
RuleSet rulesOf(const Puzzle& puzzle);
/// An error that names two of the rules, if they have no meaning together or one lacks the other.
std::optional<JobError> whyRulesConflict(RuleSet rules);

/// If a rule decides where the ends are, this writes them into the board and turns that rule off. Code that reads
/// Board::ends must call it first, or else use Movement::ends().
Puzzle withEndsOfRules(Puzzle puzzle);

// These ask the rules whose options are set.
bool rulesGiveEnds(const Rules& rules);
bool rulesReadLetters(const Rules& rules);
bool rulesReadNumbers(const Rules& rules);
std::optional<Role> roleUnderRules(const Rules& rules, std::string_view text);

/// Helps a rule to lift itself: every symbol with the role becomes floor.
void turnIntoFloor(Legend& legend, Role role);

} // namespace gridwright
