#include "io/formats/rule_options.h"

#include "core/grid/grid_limits.h"

namespace gridwright {

namespace {

RuleOption switchFor(const char* name, const char* help, bool Rules::*rule)
{
    return {
        name,
        {},
        help,
        "true or false",
        [rule](Rules& rules, const QString& value) { return (rules.*rule = value == u"true") || value == u"false"; },
        [rule](const Rules& rules) { return rules.*rule; }};
}

RuleOption switchFor(const char* name, const char* help, Corners corners)
{
    return {name,
            {},
            help,
            "true or false",
            [corners](Rules& rules, const QString& value) {
                rules.corners = value == u"true" ? corners : rules.corners;
                return value == u"true" || value == u"false";
            },
            [corners](const Rules& rules) { return rules.corners == corners; }};
}

RuleOption amountFor(const char* name, const char* help, double Rules::*rule)
{
    return {name,
            "N",
            help,
            "a number from 0 up",
            [rule](Rules& rules, const QString& value) {
                rules.*rule = amountOf(value).value_or(rules.*rule);
                return amountOf(value).has_value();
            },
            [rule](const Rules& rules) { return rules.*rule; }};
}

/// `names` are in the order of the enumeration.
template <typename Choice, typename Member>
RuleOption choiceFor(const char* name, const QString& help, const QStringList& names, Member Rules::*rule)
{
    return {name,
            "NAME",
            help + ": " + names.join(u", "),
            "one of " + names.join(u", "),
            [=](Rules& rules, const QString& value) {
                const qsizetype index = names.indexOf(value.toLower());
                rules.*rule = index < 0 ? rules.*rule : static_cast<Choice>(index);
                return index >= 0;
            },
            [=](const Rules& rules) {
                const std::optional<Choice> choice = rules.*rule;
                return choice ? QJsonValue(names.value(static_cast<int>(*choice))) : QJsonValue();
            }};
}

} // namespace

std::optional<double> amountOf(QString text)
{
    constexpr double greatest = 1e100; // So that no sum of costs overflows.
    const QStringList parts = text.replace(u',', u'.').split(u'/');
    const std::optional<double> above = numberOf(parts.front().trimmed().toStdString());
    const std::optional<double> below = parts.size() == 1 ? 1 : numberOf(parts.back().trimmed().toStdString());
    if (parts.size() > 2 || !(above >= 0) || !(below > 0) || *above / *below > greatest)
        return std::nullopt;
    return *above / *below;
}

const std::vector<RuleOption>& ruleOptions()
{
    static const std::vector<RuleOption> options{
        choiceFor<Moves>("moves", "The directions", {"4", "8", "right-down"}, &Rules::moves),
        switchFor("cut-corners", "A diagonal needs one open cell beside it, not both", Corners::Cut),
        switchFor("squeeze", "A diagonal needs no open cell beside it", Corners::Squeeze),
        amountFor("diagonal-cost", "A diagonal costs N times the cell it enters; the square root of 2 unless given",
                  &Rules::diagonalCost),
        switchFor("count-start", "The start's own cost is paid too", &Rules::countsStart),
        amountFor("turn-cost", "A quarter turn costs N, a half turn 2N, an eighth N/2", &Rules::turnCost),
        choiceFor<Direction>("facing", "The heading at the start", {"north", "east", "south", "west"}, &Rules::facing),
        {"unit", "N", "The traveller is an NxN square; the route follows its top left cell",
         "a whole number from 1 to 32768",
         [](Rules& rules, const QString& value) {
             rules.unit = value.toInt();
             return rules.unit >= 1 && rules.unit <= limits::gridSide;
         },
         [](const Rules& rules) { return rules.unit; }},
        {"radius", "N", "A cell is blocked within N cells of a wall; on a robot's map, 0.2m is metres",
         "a number of cells from 0 up, or of metres such as 0.2m",
         [](Rules& rules, const QString& value) {
             rules.radiusIsInMetres = value.endsWith(u'm', Qt::CaseInsensitive);
             const std::optional<double> amount = amountOf(value.chopped(rules.radiusIsInMetres ? 1 : 0));
             rules.radius = amount.value_or(rules.radius);
             return amount.has_value();
         },
         [](const Rules& rules) {
             return rules.radiusIsInMetres ? QJsonValue(QString::number(rules.radius) + u'm') : rules.radius;
         }},
        switchFor("keys", "A lower-case letter is a key, and its capital a door", &Rules::lettersAreKeys),
        switchFor("arrows", "A cell ^ > v or < can be left only that way", &Rules::hasArrows),
        switchFor("wrap", "A move off an edge comes in at the opposite one", &Rules::wraps),
    };
    return options;
}

} // namespace gridwright
