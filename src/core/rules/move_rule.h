#pragma once

#include "core/rules/fact.h"
#include "core/rules/movement.h"
#include "core/rules/route.h"

namespace gridwright {

/// A move to a neighbour or through a portal, which the built-in rules allow.
struct Step {
    const State& from;
    Direction direction;
    const State& to;
    double cost = 0; ///< A rule may change it, unless it promises Property::UsualCosts.
    int memory = 0;  ///< What this rule remembered before the step. The rule sets it to what it remembers afterwards.
};

/// For each pair of cell values, whether a step from the first to the second is allowed.
using StepTable = std::array<std::array<bool, 256>, 256>;

/// What a rule does to moves, prepared for one puzzle. Movement asks it about every step, so Solve, Flood, Watch, Play
/// and the grading of answers all obey it. Several threads may use it at once.
class MoveRule {
public:
    virtual ~MoveRule() = default;

    /// Whether the step is allowed. It may also change the step's cost and memory.
    virtual bool allows(const Movement& movement, Step& step) const = 0;

    /// The rule may remember a number from 0 up to one less than this. The number is 0 at the start. Each value
    /// multiplies the states of a search.
    virtual int memoryValues() const { return 1; }
    /// Whether a route may end while the rule remembers this number.
    virtual bool mayStop(int /*memory*/) const { return true; }
    /// Whether allows() is asked about a step into this wall. Otherwise the step is refused.
    virtual bool opensWall(Position /*at*/) const { return false; }
    /// What the rule adds to the result for a route.
    virtual std::vector<Fact> factsOf(const Movement& /*movement*/, const Route& /*route*/) const { return {}; }
    /// If the rule looks at nothing but the symbols of the two cells, it can give a table, which a kernel reads faster.
    virtual const StepTable* stepTable() const { return nullptr; }
};

} // namespace gridwright
