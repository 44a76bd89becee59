#include "core/grid/grid_limits.h"
#include "io/messages/job_messages.h"
#include "io/messages/job_text.h"
#include "io/messages/lattice_messages.h"
#include "io/messages/rule_words.h"

#include <QRegularExpression>

#include <cmath>

namespace gridwright {

namespace {

/// The cause of an error, and its remedy for each audience.
struct ErrorText {
    QString cause;
    QString inWindow;
    QString onCommandLine;

    QString words(Audience audience) const
    {
        const QString& remedy = audience == Audience::Window ? inWindow : onCommandLine;
        return remedy.isEmpty() ? cause : cause + u' ' + remedy;
    }
};

QString listOfNames(const std::vector<std::string>& names)
{
    QStringList list;
    for (const std::string& name : names)
        list << QString::fromStdString(name);
    return list.join(u", ");
}

std::vector<std::string> latticeGeneratorNames()
{
    std::vector<std::string> names = generatorNames();
    std::erase_if(names, std::not_fn(carvesLattices));
    return names;
}

/// On the command line, the rule's option follows in brackets.
QString ruleText(Rule rule, Audience audience)
{
    const RuleWords words = wordsOf(rule);
    if (audience == Audience::Window || words.option.isEmpty())
        return words.name;
    return words.name + " (" + words.option + u')';
}

/// In a conflict the user must find both options, so costs name theirs too.
QString conflictingRuleText(Rule rule, Audience audience)
{
    const bool namesCostOptions = rule == Rule::Costs && audience == Audience::CommandLine;
    return ruleText(rule, audience) + (namesCostOptions ? " (--cost, --costs)" : "");
}

ErrorText errorTextOf(const JobError& error, Audience audience, const Counting& counting)
{
    using Kind = JobError::Kind;
    const QString name = QString::fromStdString(error.name);
    const QString algorithm = audience == Audience::Window ? algorithmTitle(error.name) : name;
    const auto cell = [&](std::size_t index) {
        return index < error.at.size() ? counting.place(error.at[index]) : QString();
    };
    const QString rule = ruleText(error.rule, audience);
    const QString otherAlgorithm = JobText::tr("Choose another algorithm.");
    switch (error.kind) {
    case Kind::NoStart:
        return {JobText::tr("The grid has no start."), JobText::tr("Place one with the Start tool."),
                "Mark one with S, or give --start ROW,COL."};
    case Kind::NoEnd:
        return {error.at.empty() ? JobText::tr("The grid has no end.")
                                 : JobText::tr("The grid has a start at %1, but no end.").arg(cell(0)),
                JobText::tr("Place one with the End tool."), "Mark one with E, or give --end ROW,COL."};
    case Kind::SeveralStarts:
        return {JobText::tr("There is a start at %1 and another at %2.").arg(cell(0), cell(1)),
                JobText::tr("Erase all but one."), "Keep one, or choose it with --start ROW,COL."};
    case Kind::MissingCell:
        return {JobText::tr("The cell at %1 has no value.").arg(cell(0)), JobText::tr("Draw or type one there."),
                "Fill it in."};
    case Kind::UnknownAlgorithm:
        return {JobText::tr("There is no algorithm named \"%1\".").arg(name), otherAlgorithm,
                "--algorithm takes " + listOfNames(algorithmNames()) + '.'};
    case Kind::CannotFollow:
        if (error.name.empty())
            return {JobText::tr("A list of cells cannot tell the steps of a search with %1.").arg(rule),
                    JobText::tr("Turn that rule off."), "Leave that rule out."};
        return {JobText::tr("%1 cannot find the route with %2.").arg(algorithm, rule), otherAlgorithm,
                error.rule == Rule::AnyAngle ? "Use --algorithm auto." : "Use --algorithm auto, dijkstra or astar."};
    case Kind::UnpairedPortal:
        return {(error.amount == 1 ? JobText::tr("The portal \"%2\" at %1 has no twin.")
                                   : JobText::tr("The portal \"%2\" occurs %n times, first at %1.", nullptr,
                                                 static_cast<int>(error.amount)))
                    .arg(cell(0), name),
                JobText::tr("A portal needs exactly two cells."), "A symbol of --portals needs exactly two cells."};
    case Kind::UnitDoesNotFit:
        return {JobText::tr("A unit of %1 does not fit at the start at %2.")
                    .arg(sizeText({static_cast<int>(error.amount), static_cast<int>(error.amount)}), cell(0)),
                JobText::tr("Move the start, or make the unit smaller."), "Move the start, or give a smaller --unit."};
    case Kind::TooManyStates:
        return {JobText::tr("A search with %1 would need up to %2 GB of memory, which is more than there is to spare.")
                    .arg(rule, QString::number(std::ceil(error.amount / 1e8) / 10, 'g', 6)),
                JobText::tr("Use fewer of them, or a smaller grid."), "Use fewer of them, or a smaller grid."};
    case Kind::MarkInUse:
        return {JobText::tr("\"%1\" already means something else in this grid.").arg(name),
                JobText::tr("Choose another symbol for the route."), "Choose another symbol with --mark."};
    case Kind::TooManySymbols:
        return {
            JobText::tr("The grid has %1 different symbols, which leaves none for the result.").arg(limits::symbols),
            JobText::tr("Use fewer symbols."), "Use fewer symbols."};
    case Kind::RulesConflict:
        return {JobText::tr("These two rules have no meaning together: %1 and %2.")
                    .arg(rule, conflictingRuleText(error.otherRule, audience)),
                JobText::tr("Turn one of them off."), "Leave one of them out."};
    case Kind::RuleNeedsRule:
        return {JobText::tr("One rule needs another: %1 has no meaning without %2.")
                    .arg(rule, ruleText(error.otherRule, audience)),
                JobText::tr("Turn both on, or both off."), "Give both, or neither."};
    case Kind::UnsuitableCell:
        return {wordsOf(error.rule).unsuitableCell.arg(name, cell(0)),
                JobText::tr("Change the cell, or make its symbol a wall in the Legend."),
                "Change the cell, name its symbol with --wall, or leave out " + wordsOf(error.rule).option + '.'};
    case Kind::NeedsWholeCells:
        return {JobText::tr("A maze with thin walls cannot have %1.").arg(rule), JobText::tr("Turn that rule off."),
                "Leave that rule out."};
    case Kind::UnevenFloors:
        return {JobText::tr("The grid's rows cannot be divided into %1 equal floors.").arg(error.amount),
                JobText::tr("Change the number of floors."), "Give another number with --floors."};
    case Kind::NeedsSquares:
        return {JobText::tr("Hashes can be joined only on a grid of squares."), JobText::tr("Use Solve or Flood."),
                "Use solve or flood."};
    case Kind::FreeLoop:
        return {JobText::tr("The best routes cannot be counted, because a loop at %1 costs nothing.").arg(cell(0)),
                JobText::tr("Give its cells a cost above 0."), "Give its cells a cost above 0, or leave out --count."};
    case Kind::NeedsSteps:
        return {JobText::tr("This counts steps from cell to cell, but a route at any angle has none."),
                JobText::tr("Turn off \"Straight legs at any angle\" in the Rules panel."), "Leave out --any-angle."};
    case Kind::NoCommands:
        return {
            JobText::tr("The commands F, L and R describe only steps along the rows and columns of squares. From %1 "
                        "the route goes another way.")
                .arg(cell(0)),
            JobText::tr("Choose Moves or Waypoints."), "Use --as moves or --as waypoints."};
    case Kind::FaultyRoute:
        return {JobText::tr("The search gave a route that breaks the rules at %1. This is a fault in Gridwright.")
                    .arg(cell(0)),
                otherAlgorithm, "Try another --algorithm, such as dijkstra."};
    case Kind::Cancelled: break;
    }
    return {JobText::tr("Cancelled.")};
}

/// Returns the line that the error is about. If there are two starts it is the line of the second, because the first is
/// fine.
int lineToBlame(const JobError& error, const Source& source)
{
    if (error.at.empty())
        return 0;
    return source.lineOfRow(error.at[std::min<std::size_t>(1, error.at.size() - 1)].row);
}

QString listOfFlaws(const std::vector<Position>& places)
{
    constexpr std::size_t mostNamed = 12;
    QStringList names;
    for (std::size_t index = 0; index < std::min(places.size(), mostNamed); ++index)
        names << cellText(places[index]);
    if (places.size() > mostNamed)
        names << QStringLiteral("…");
    return names.join(QStringLiteral(", "));
}

} // namespace

QString describe(const JobError& error, const Source& source, Audience audience, const Counting& counting)
{
    const QString words = errorTextOf(error, audience, counting).words(audience);
    const int line = audience == Audience::CommandLine ? lineToBlame(error, source) : 0;
    return line > 0 ? QStringLiteral("line %1: ").arg(line) + words : words;
}

QString describe(const PictureError& error, Audience audience)
{
    switch (error.kind) {
    case PictureError::Kind::TooManyPixels:
        if (error.cellPixels == 0) {
            return JobText::tr("The picture would be too large. A grid of up to %1 would work.")
                .arg(sizeText({error.gridSide, error.gridSide}));
        }
        return ErrorText{JobText::tr("The picture would be too large."),
                         JobText::tr("A cell size of %1 would work.").arg(error.cellPixels),
                         QStringLiteral("--cell-size %1 would work.").arg(error.cellPixels)}
            .words(audience);
    case PictureError::Kind::TooWide:
        return JobText::tr("The grid is too wide for a picture, which holds up to %1 columns.").arg(error.gridSide);
    case PictureError::Kind::TooTall:
        return JobText::tr("The grid is too tall for a picture, which holds up to %1 rows.").arg(error.gridSide);
    case PictureError::Kind::OutOfMemoryForShapes:
        return JobText::tr("There is not enough memory for an SVG or a PDF of this grid. Save it as PNG.");
    case PictureError::Kind::TooManyShapes:
        return JobText::tr("The grid has too much detail for SVG or PDF. Save it as PNG, or use a grid of up to %1.")
            .arg(sizeText({error.gridSide, error.gridSide}));
    case PictureError::Kind::OutOfMemory:
        return ErrorText{JobText::tr("There is not enough memory for the picture."),
                         JobText::tr("Choose a smaller cell size."), "Give a smaller --cell-size."}
            .words(audience);
    case PictureError::Kind::CannotCutPixels:
        return JobText::tr("Outlines for cutting need an SVG or a PDF. Choose a name that ends in .svg or .pdf.");
    case PictureError::Kind::CannotCutWeave:
        return JobText::tr("A woven maze has bridges, so it cannot be cut from a flat sheet. Draw its walls as lines.");
    case PictureError::Kind::NothingToCut: return JobText::tr("The grid has no walls, so there is nothing to cut.");
    case PictureError::Kind::WallsTooThick: {
        const Length most{std::floor(error.thickestWall.millimetres * 100) / 100};
        return ErrorText{JobText::tr("The walls would be thicker than the corridors."),
                         JobText::tr("Choose a greater width, or walls of up to %1 mm.").arg(most.millimetres),
                         "Give a greater --width, or a --line-width of up to " + lengthText(most) + '.'}
            .words(audience);
    }
    case PictureError::Kind::PageTooLarge:
        return JobText::tr("A page of a PDF can be up to 5080 mm on a side. Choose a smaller width, or an SVG.");
    case PictureError::Kind::Cancelled: break;
    }
    return JobText::tr("Cancelled.");
}

QString describe(DrawnLine::Mending mending)
{
    switch (mending) {
    case DrawnLine::Mending::InPlace: return JobText::tr("The line had gaps or blots, which were mended.");
    case DrawnLine::Mending::Enlarged:
        return JobText::tr("The line touched itself, so the maze is twice as large as the drawing.");
    case DrawnLine::Mending::None: break;
    }
    return {};
}

QString describe(const GenerateError& error, Audience audience)
{
    using enum GenerateError::Kind;
    const QString place = cellText(error.at.value_or(Position()));
    switch (error.kind) {
    case ShapeTooSmall:
        return error.at ? JobText::tr("The shape at %1 is too small for a maze. Make it larger.").arg(place)
                        : JobText::tr("The shape is empty. Draw it in walls, or dark on light.");
    case ShapeInPieces:
        return JobText::tr("The shape is in several pieces; one lies apart at %1. Join it to the rest, or erase it.")
            .arg(place);
    case ShapeTooThin:
        return JobText::tr("The shape is too thin for a corridor at %1. Make it at least four cells wide there.")
            .arg(place);
    case NoLine: return JobText::tr("There is no line. Draw one from the start to the end.");
    case LineHasFlaws:
        return JobText::tr("The line branches or breaks off at %1. Make it one line from the start to the end.")
            .arg(listOfFlaws(error.places));
    case LineTooLarge:
        return JobText::tr("The drawing is not one clean line, and only a line of up to %1 cells can be mended.")
            .arg(error.wanted.most);
    case KindHasLoops:
        return JobText::tr("That kind of maze has many routes, so it cannot be built round a line. Choose another.");
    case NoSuchSteps:
        return JobText::tr("No maze of this size and kind came out at %1 steps: those tried took %2 to %3. Change the "
                           "size, the kind or the steps.")
            .arg(QString::number(error.wanted.least) + ".." +
                 (error.wanted.most == INT64_MAX ? QString() : QString::number(error.wanted.most)))
            .arg(error.seen.least)
            .arg(error.seen.most);
    case NoWrongTurn: return JobText::tr("No maze of this size had a wrong turn to take. Make it larger.");
    case NeedsRows:
        return ErrorText{JobText::tr("\"%1\" works row by row, so it needs one floor of squares.")
                             .arg(audience == Audience::Window
                                      ? generatorTitle(error.name).section(QRegularExpression("[:：]"), 0, 0)
                                      : QString::fromStdString(error.name)),
                         JobText::tr("Choose another algorithm."),
                         "On a lattice, --algorithm takes " + listOfNames(latticeGeneratorNames()) + '.'}
            .words(audience);
    case LineOnLattice: return JobText::tr("A maze round a line needs one floor of squares.");
    case TakesNoShape: return JobText::tr("A round maze takes no other shape. Use hexagons, triangles or squares.");
    case TakesNoFloors:
        return JobText::tr("A round or woven maze has only one floor. Use hexagons, triangles or squares.");
    case TooManyRooms: return latticeLimitsText();
    case TooFewRooms:
        return JobText::tr("That is too small for a maze. It needs at least two rooms side by side, or one ring.");
    case UnknownAlgorithm:
        return ErrorText{JobText::tr("There is no such kind of maze."), JobText::tr("Choose another algorithm."),
                         "--algorithm takes " + listOfNames(generatorNames()) + '.'}
            .words(audience);
    case TooSmall:
        return ErrorText{JobText::tr("That is too small for a maze."), JobText::tr("Make it at least 5x5."),
                         "Give a --size of at least 5x5."}
            .words(audience);
    case TooLarge:
        return ErrorText{JobText::tr("A grid can have up to 32,768 cells a side, and 300 million in all."),
                         JobText::tr("Choose a smaller size."), "Give a smaller --size."}
            .words(audience);
    case Cancelled: break;
    }
    return JobText::tr("Cancelled.");
}

} // namespace gridwright
