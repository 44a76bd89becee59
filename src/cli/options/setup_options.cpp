#include "cli/options/setup_options.h"

#include "cli/options/map_options.h"
#include "core/rules/rule_table.h"
#include "io/files/file_io.h"
#include "io/formats/codecs/values.h"
#include "io/formats/rule_options.h"
#include "io/messages/file_messages.h"
#include "io/messages/format_messages.h"

namespace gridwright {

namespace {

std::optional<std::pair<std::string, double>> symbolCostOf(const QString& option)
{
    const qsizetype sign = option.lastIndexOf(u'=');
    const std::string name = option.left(std::max<qsizetype>(sign, 0)).toStdString();
    const std::optional<std::string> symbol = name == " " ? name : valueOfField(name);
    const std::optional<double> cost = amountOf(option.mid(sign + 1));
    return symbol && cost ? std::optional(std::pair(*symbol, *cost)) : std::nullopt;
}

std::optional<LineRange> linesOf(const QString& option)
{
    const LineRange lines{option.section(u'-', 0, 0).toInt() - 1, option.section(u'-', 1).toInt() - 1};
    return lines.first >= 0 && lines.last >= lines.first ? std::optional(lines) : std::nullopt;
}

bool isOnePixel(const QString& option)
{
    return pixelsOf(option).size() == 1;
}

void takePictureOptions(PictureSetup& picture, const Invocation& invocation)
{
    if (invocation.has("threshold"))
        picture.threshold = invocation.value("threshold").toInt();
    if (invocation.has("invert") || invocation.has("no-invert"))
        picture.hasLightWalls = invocation.has("invert");
    if (invocation.has("corners"))
        picture.corners = quadOf(invocation.value("corners"));
    for (const auto& [option, pixel] : {std::pair("start-pixel", &picture.start), {"end-pixel", &picture.end}}) {
        if (invocation.has(option))
            *pixel = pixelsOf(invocation.value(option)).value(0);
    }
    if (invocation.has("ink"))
        picture.ink = static_cast<InkKind>(inkNames().indexOf(invocation.value("ink")));
    if (invocation.has("cells"))
        picture.cells = static_cast<CellKind>(cellKindNames().indexOf(invocation.value("cells")));
    if (invocation.has("page"))
        picture.page = invocation.value("page").toInt();
    picture.walls << pixelsOf(QString::fromUtf8(invocation.options.value("wall-pixel").join(' ')));
    picture.gaps << pixelsOf(QString::fromUtf8(invocation.options.value("gap-pixel").join(' ')));
}

Expected<Setup, QString> loadSetup(const FilePath& path)
{
    const auto bytes = readFile(path, mostSetupBytes);
    if (!bytes)
        return describe(bytes.error(), Audience::CommandLine);
    const auto setup = readSetupFile(*bytes);
    if (!setup)
        return QString(path.text() + ": " + describe(setup.error()));
    return *setup;
}

/// A rule may use the name of an option for reading, as `--end edge` does. The option's value tells which is meant.
bool sharesItsName(const RuleSetting& setting)
{
    return std::ranges::count(readingOptions(), setting.name, &Option::name) > 0;
}

void takeRuleOptions(Rules& rules, const Invocation& invocation)
{
    for (const RuleSetting& setting : ruleSettings()) {
        if (!invocation.has(setting.name))
            continue;
        if (!setting.set(rules, setting.valueName.isEmpty() ? "true" : invocation.value(setting.name)))
            setting.reset(rules);
    }
}

/// Whether the options turn on a rule that gives symbols a meaning.
bool givesSymbolsRoles(const Invocation& invocation)
{
    Rules rules;
    takeRuleOptions(rules, invocation);
    return std::ranges::any_of(ruleTable(), [&rules](const RuleDefinition& rule) {
        return (rule.role || rule.roleOfSymbol) && rule.hasOptionSet(rules);
    });
}

/// Removes the setup's symbols whose meaning the options replace.
void removeOverriddenSymbols(Setup& setup, const Invocation& invocation)
{
    const bool namesAnySymbols = invocation.has("wall") || invocation.has("costs") || givesSymbolsRoles(invocation);
    const std::map<Role, const char*> optionOfRole{{Role::Wall, "wall"},
                                                   {Role::Start, "start"},
                                                   {Role::End, "end"},
                                                   {Role::Item, "visit"},
                                                   {Role::Portal, "portals"}};
    std::erase_if(setup.symbols, [&](const SymbolSetup& symbol) {
        const auto option = optionOfRole.find(symbol.role.value_or(Role::Floor));
        const bool isNamedAsWall = invocation.value("wall").contains(toQString(symbol.text));
        const bool becomesCost = invocation.has("costs") && symbol.role == Role::Wall && numberOf(symbol.text) >= 0;
        return (option != optionOfRole.end() && invocation.has(option->second)) || isNamedAsWall || becomesCost ||
               (namesAnySymbols && symbol.isPlainFloor());
    });
}

} // namespace

QList<Option> readingOptions()
{
    QStringList formats;
    for (const FormatInfo& format : formatTable())
        formats << format.name;
    const QList<Option> options{
        {"format", "NAME", "Read the grid as this, whatever it looks like", formats},
        {"layer", "NAME", "The layer of a Tiled map that holds the walls; give it once for each"},
        {.name = "maze",
         .valueName = "N",
         .help = "Which of the file's mazes to read",
         .accepts = [](const QString& value) { return value.toInt() > 0; },
         .expects = "a number from 1 up"},
        {.name = "page",
         .valueName = "N",
         .help = "Which page of a PDF to read",
         .accepts = [](const QString& value) { return value.toInt() > 0; },
         .expects = "a number from 1 up"},
        {.name = "lines",
         .valueName = "A-B",
         .help = "The lines of the file that are the grid",
         .accepts = [](const QString& value) { return linesOf(value).has_value(); },
         .expects = "two line numbers, such as 3-12"},
        {"blank-edges", "WHAT", "What the spaces around a maze without a border are", {"floor", "margin"}},
        {"wall", "SYMBOLS", "The symbols that are walls"},
        {"costs", {}, "Entering a cell costs its number"},
        {"no-costs", {}, "Numbers are symbols like any other"},
        {"start", "X", "The start: a symbol, or ROW,COL"},
        {"end", "X", "The end: a symbol, ROW,COL, or edge for all floor on the grid's edge"},
        {.name = "start-pixel",
         .valueName = "X,Y",
         .help = "The start, in a picture",
         .accepts = isOnePixel,
         .expects = "a pixel, such as 120,45"},
        {.name = "end-pixel",
         .valueName = "X,Y",
         .help = "The end, in a picture",
         .accepts = isOnePixel,
         .expects = "a pixel, such as 120,45"},
        {.name = "threshold",
         .valueName = "N",
         .help = "The grey that parts a picture's walls from its floor",
         .accepts = [](const QString& value) { return value.toInt() >= 1 && value.toInt() <= 254; },
         .expects = "a number from 1 to 254"},
        {"invert", {}, "A picture's walls are lighter than its floor"},
        {"no-invert", {}, "A picture's walls are darker than its floor"},
        {"ink", "KIND", "How a picture's walls are told from its floor", inkNames()},
        {"cells", "KIND", "What the cells of a picture are", cellKindNames()},
        {.name = "wall-pixel",
         .valueName = "X,Y",
         .help = "An unclear place in a picture is a wall; give it once for each place",
         .accepts = isOnePixel,
         .expects = "a pixel, such as 120,45"},
        {.name = "gap-pixel",
         .valueName = "X,Y",
         .help = "An unclear place in a picture is open; give it once for each place",
         .accepts = isOnePixel,
         .expects = "a pixel, such as 120,45"},
        {.name = "corners",
         .valueName = "PIXELS",
         .help = "The four corners of the maze in a picture",
         .accepts = [](const QString& value) { return quadOf(value).has_value(); },
         .expects = "four pixels in turn, such as '10,8 600,12 610,590 5,600'"},
        {"strict", {}, "Exit with 2 unless the reading is sure"},
        {.name = "setup",
         .valueName = "FILE",
         .help = "Read the grid, and move on it, as this setup says; other options override it",
         .file = FileUse::Read},
        {.name = "save-setup",
         .valueName = "FILE",
         .help = "Write the setup that is in force",
         .file = FileUse::WriteJson},
    };
    return options + metricEndOptions();
}

QList<Option> movementOptions()
{
    QList<Option> options{
        {.name = "cost",
         .valueName = "SYMBOL=N",
         .help = "Entering that symbol costs N; give it once for each symbol",
         .accepts = [](const QString& value) { return symbolCostOf(value).has_value(); },
         .expects = "one symbol, =, and a number from 0 up, such as ~=5"},
        {"visit", "SYMBOLS", "The route passes every cell with these symbols"},
        {"portals", "SYMBOLS", "Each occurs twice, and one step leads from one to the other"},
    };
    for (const RuleSetting& rule : ruleSettings()) {
        if (sharesItsName(rule))
            continue;
        const auto accepts = [&rule](const QString& value) {
            Rules tried;
            return rule.valueName.isEmpty() || rule.set(tried, value);
        };
        options << Option{.name = rule.name,
                          .valueName = rule.valueName,
                          .help = rule.help,
                          .accepts = accepts,
                          .expects = rule.expects};
    }
    return options;
}

QList<Option> neighbourOptions()
{
    const QStringList names{"moves", "stagger", "cut-corners", "squeeze", "floors", "wrap", "portals"};
    QList<Option> options = movementOptions();
    options.removeIf([&names](const Option& option) { return !names.contains(option.name); });
    return options;
}

Expected<Setup, QString> setupOf(const Invocation& invocation)
{
    auto setup = invocation.has("setup") ? loadSetup(invocation.pathOf("setup")) : Setup();
    if (!setup)
        return setup;
    removeOverriddenSymbols(*setup, invocation);

    setup->format = invocation.value("format", setup->format);
    setup->start = invocation.has("start-pixel") || invocation.has("start-at")
                       ? QString()
                       : invocation.value("start", setup->start);
    setup->end =
        invocation.has("end-pixel") || invocation.has("end-at") ? QString() : invocation.value("end", setup->end);
    setup->items = QString::fromUtf8(invocation.options.value("visit").join(','));
    setup->portals = QString::fromUtf8(invocation.options.value("portals").join(','));
    if (invocation.has("wall"))
        setup->walls = invocation.value("wall");
    for (const auto& [one, other] : {std::pair("costs", "no-costs"),
                                     {"invert", "no-invert"},
                                     {"start", "start-pixel"},
                                     {"end", "end-pixel"},
                                     {"start", "start-at"},
                                     {"end", "end-at"},
                                     {"start-pixel", "start-at"},
                                     {"end-pixel", "end-at"}}) {
        if (invocation.has(one) && invocation.has(other))
            return QStringLiteral("gridwright-cli: --%1 and --%2 say different things. Give one of them.")
                .arg(one, other);
    }
    if (invocation.has("costs") || invocation.has("no-costs"))
        setup->numbersAreCosts = invocation.has("costs");
    if (invocation.has("maze") || invocation.has("lines")) {
        setup->part.maze = invocation.value("maze").toInt();
        setup->part.lines = linesOf(invocation.value("lines"));
    }
    if (invocation.has("layer") || invocation.has("maze"))
        setup->part.layers.clear();
    for (const QByteArray& layer : invocation.options.value("layer"))
        setup->part.layers << QString::fromUtf8(layer);
    if (invocation.has("blank-edges"))
        setup->part.blankEdgesAreFloor = invocation.value("blank-edges") == u"floor";
    takePictureOptions(setup->part.picture, invocation);
    for (const QByteArray& option : invocation.options.value("cost")) {
        const auto [text, cost] = symbolCostOf(QString::fromUtf8(option)).value();
        SymbolSetup& symbol = setup->symbol(text);
        symbol.cost = cost;
        if (symbol.role == Role::Wall)
            symbol.role = Role::Floor;
    }
    takeRuleOptions(setup->rules, invocation);
    if (rulesGiveEnds(setup->rules))
        setup->end.clear();
    return setup;
}

QStringList unusedOptionWarnings(const Invocation& invocation, const Rules& rules)
{
    QStringList warnings;
    for (const RuleSetting& setting : ruleSettings()) {
        if (const QString lacking = setting.lacks(rules); invocation.has(setting.name) && !lacking.isEmpty())
            warnings << QStringLiteral("--%1 does nothing without %2.").arg(setting.name, lacking);
    }
    if (invocation.has("facing") && rules.turnCost == 0 && invocation.value("as") != u"commands")
        warnings << "--facing does nothing without --turn-cost or --as commands.";
    if (invocation.has("radius") && !rules.radiusIsInMetres && rules.radius > 0 && rules.radius < 1)
        warnings
            << QStringLiteral(
                   "A radius of less than one cell blocks nothing. For metres on a robot's map, give --radius %1m.")
                   .arg(rules.radius);
    if (invocation.has("route") && !invocation.has("json"))
        warnings << "--route does nothing without --json.";
    return warnings;
}

} // namespace gridwright
