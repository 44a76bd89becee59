#include "io/messages/rule_words.h"

#include "io/messages/job_messages.h"
#include "io/messages/job_text.h"

#include <map>

namespace gridwright {

namespace {

RuleWords slideWords()
{
    return {.name = JobText::tr("sliding on ice"),
            .option = "--slide",
            .refusal = [](const QString& from,
                          const QString&) { return JobText::tr("A slide cannot stop at %1.").arg(from); },
            .factText =
                [](const Fact& fact, const Counting&) {
                    const auto slides = static_cast<int>(std::get<std::int64_t>(fact.value));
                    return slides == 1 ? JobText::tr("That is 1 slide.")
                                       : JobText::tr("That is %n slides.", nullptr, slides);
                }};
}

RuleWords climbWords()
{
    return {
        .name = JobText::tr("heights"),
        .option = "--climb",
        .refusal = [](const QString& from,
                      const QString& to) { return JobText::tr("The step from %1 to %2 is too steep.").arg(from, to); },
        .unsuitableCell =
            JobText::tr("\"%1\" at %2 is not a height. Heights are all numbers, or all letters from a to z.")};
}

RuleWords breakWords()
{
    return {.name = JobText::tr("breaking walls"),
            .option = "--break",
            .refusal =
                [](const QString&, const QString& to) {
                    return JobText::tr("The wall at %1 is one more than may be broken.").arg(to);
                },
            .factText =
                [](const Fact& fact, const Counting& counting) {
                    const auto& walls = std::get<std::vector<Position>>(fact.value);
                    if (walls.empty())
                        return JobText::tr("It breaks no wall.");
                    if (walls.size() == 1)
                        return JobText::tr("It breaks the wall at %1.").arg(counting.place(walls.front()));
                    return JobText::tr("It breaks %n walls; the first is at %1.", nullptr,
                                       static_cast<int>(walls.size()))
                        .arg(counting.place(walls.front()));
                }};
}

} // namespace

RuleWords wordsOf(Rule rule)
{
    switch (rule) {
    case Rule::Costs: return {JobText::tr("costs")};
    case Rule::UnevenDiagonals:
    case Rule::Diagonals: return {JobText::tr("diagonal moves"), "--moves 8"};
    case Rule::DiagonalCost: return {JobText::tr("another cost for diagonals"), "--diagonal-cost"};
    case Rule::CutCorners: return {JobText::tr("cutting corners"), "--cut-corners"};
    case Rule::Squeeze: return {JobText::tr("squeezing between corners"), "--squeeze"};
    case Rule::RightDown: return {JobText::tr("moves right and down only"), "--moves right-down"};
    case Rule::AnyAngle: return {JobText::tr("legs at any angle"), "--any-angle"};
    case Rule::Turns: return {JobText::tr("a cost for turns"), "--turn-cost"};
    case Rule::StartCost: return {JobText::tr("a cost for the start"), "--count-start"};
    case Rule::Size: return {JobText::tr("a unit or a radius"), "--unit, --radius"};
    case Rule::Visit: return {JobText::tr("items to visit"), "--visit"};
    case Rule::Keys: return {JobText::tr("keys and doors"), "--keys"};
    case Rule::Portals: return {JobText::tr("portals"), "--portals"};
    case Rule::Arrows: return {JobText::tr("arrows"), "--arrows"};
    case Rule::Wrap: return {JobText::tr("edges that wrap"), "--wrap"};
    case Rule::Hexagons: return {JobText::tr("hexagons or diamonds"), "--moves hex or diamonds"};
    case Rule::Floors: return {JobText::tr("floors"), "--floors"};
    case Rule::Lattice: return {JobText::tr("rooms that are not one floor of squares")};
    case Rule::Slide: return slideWords();
    case Rule::FewestSlides: return {JobText::tr("the fewest slides"), "--fewest-slides"};
    case Rule::Climb: return climbWords();
    case Rule::Break: return breakWords();
    case Rule::EdgeExit: return {JobText::tr("ends all along the edge"), "--end edge"};
    case Rule::Confined:
    case Rule::Resumed: break;
    }
    return {};
}

QString refusalText(Rule rule, Position from, Position to, const Counting& counting)
{
    const RuleWords words = wordsOf(rule);
    return words.refusal ? words.refusal(counting.place(from), counting.place(to))
                         : JobText::tr("The rules allow no step to %1 there.").arg(counting.place(to));
}

OptionWords wordsOfOption(std::string_view name)
{
    const std::map<std::string_view, OptionWords> words{
        {"moves",
         {.label = JobText::tr("Moves:"),
          .choices = {JobText::tr("Four: no diagonals"), JobText::tr("Eight: with diagonals"),
                      JobText::tr("Only right and down"), JobText::tr("Six: the cells are hexagons"),
                      JobText::tr("Four: the cells are diamonds")}}},
        {"stagger",
         {.label = JobText::tr("Shifted:"),
          .toolTip = JobText::tr("These rows lie half a cell to the right, or these columns half a cell lower"),
          .choices = {JobText::tr("Odd rows"), JobText::tr("Even rows"), JobText::tr("Odd columns"),
                      JobText::tr("Even columns")}}},
        {"floors",
         {JobText::tr("Floors:"),
          JobText::tr("The grid's rows are this many equal floors. A step may go up or down.")}},
        {"corners",
         {.label = JobText::tr("Corners:"),
          .toolTip = JobText::tr("A diagonal needs both cells beside it open, one of them, or none"),
          .choices = {JobText::tr("Go round them"), JobText::tr("Cut them"), JobText::tr("Squeeze between walls")}}},
        {"diagonal-cost", {JobText::tr("Diagonal cost:"), JobText::tr("Times the cost of the cell that it enters")}},
        {"any-angle",
         {JobText::tr("Straight legs at any angle"),
          JobText::tr("The route is the shortest line from the start to the end. It may touch walls.")}},
        {"turn-cost", {JobText::tr("Turn cost:"), JobText::tr("What a quarter turn costs")}},
        {"facing",
         {.label = JobText::tr("Facing:"),
          .toolTip = JobText::tr("The heading at the start, for a turn cost and for the commands F, L and R"),
          .choices = {JobText::tr("North"), JobText::tr("East"), JobText::tr("South"), JobText::tr("West")},
          .whenOff = JobText::tr("Any way")}},
        {"count-start", {JobText::tr("The start costs too")}},
        {"unit", {JobText::tr("Unit size:"), JobText::tr("The side of the square that must fit on floor")}},
        {"radius", {JobText::tr("Radius:"), JobText::tr("A cell is blocked within so many cells of a wall")}},
        {"keys",
         {JobText::tr("Letters are keys and doors"),
          JobText::tr("A lower-case letter is a key, and its capital a door")}},
        {"arrows", {JobText::tr("Arrows are one-way"), JobText::tr("A cell ^ > v or < can be left only that way")}},
        {"wrap", {JobText::tr("The edges wrap round")}},
        {"slide",
         {.label = JobText::tr("Ice:"),
          .toolTip = JobText::tr("On ice, a move goes on until the next cell is blocked"),
          .choices = {JobText::tr("Rest on the end"), JobText::tr("The end stops a slide")},
          .whenOff = JobText::tr("No ice")}},
        {"fewest-slides", {JobText::tr("Fewest slides"), JobText::tr("A slide costs 1, however long it is")}},
        {"climb",
         {.label = JobText::tr("Climb at most:"),
          .toolTip = JobText::tr("Numbers, or the letters a to z, are heights. A step may rise by this much."),
          .whenOff = JobText::tr("No heights")}},
        {"break",
         {.label = JobText::tr("Walls to break:"),
          .toolTip = JobText::tr("The route may pass through this many walls"),
          .whenOff = JobText::tr("No breaking")}},
        {"end",
         {JobText::tr("The edge is the end"),
          JobText::tr("Every floor cell on the edge, other than the start, is an end")}},
    };
    const auto found = words.find(name);
    return found == words.end() ? OptionWords() : found->second;
}

} // namespace gridwright
