#include "cli/options/generate_options.h"

#include "cli/graphics_module.h"
#include "cli/options/grid_input.h"
#include "cli/options/lattice_options.h"
#include "core/generator/drawn_line.h"
#include "core/generator/outline.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace gridwright {
namespace {

/// In the order of EndPlacement.
QStringList endPlacementNames()
{
    return {"corners", "openings", "farthest", "centre"};
}

bool isSeed(const QString& text)
{
    bool isNumber = false;
    text.toULongLong(&isNumber);
    return isNumber;
}

bool isShare(const QString& text)
{
    bool isNumber = false;
    const double share = text.toDouble(&isNumber);
    return isNumber && share >= 0 && share <= 1;
}

QStringList difficultyNames()
{
    return {"easy", "medium", "hard"};
}

std::optional<StepRange> stepRangeOf(const QString& text)
{
    const auto match = QRegularExpression(R"(^(\d{0,9})(?:\.\.|-)(\d{0,9})$)").match(text);
    const StepRange range{match.captured(1).toInt(),
                          match.capturedLength(2) > 0 ? match.captured(2).toInt() : INT64_MAX};
    return match.hasMatch() && range.least <= range.most ? std::optional(range) : std::nullopt;
}

/// Reads a drawing. It is not a maze, so warnings about its walls and ends are not wanted.
Expected<Board, QString> drawingOf(const FilePath& path, const QByteArray& bytes)
{
    auto reading =
        readGrid(bytes, {.setup = {.part = {.blankEdgesAreFloor = true}}, .keepForSaving = false, .cellsOnly = true});
    if (!reading)
        return inputName(path) + ": " + describe(reading.error(), Audience::CommandLine);
    return std::move(reading->board);
}

/// Makes walls of the drawing's `#` cells. If it has none, every cell that is not blank becomes a wall. The usual
/// inference is not used, because it looks for a maze's border.
Board withInkAsWalls(Board drawing)
{
    const std::optional<Cell> hash = drawing.legend.find("#");
    const bool hasHashes = hash && countSymbols(drawing.grid)[*hash] > 0;
    for (int index = 0; index < drawing.legend.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        const bool isBlank =
            QStringList{" ", ".", "0", "-", "_", "·", "~"}.contains(QString::fromStdString(drawing.legend[cell].text));
        const bool isInk = hasHashes ? cell == hash : !isBlank;
        if (drawing.legend.role(cell) != Role::Outside)
            drawing.legend.setRole(cell, isInk ? Role::Wall : Role::Floor);
    }
    return drawing;
}

} // namespace

std::optional<GridSize> sizeOfText(const QString& text)
{
    const auto match = QRegularExpression(QStringLiteral("^([0-9]+) ?[xX×] ?([0-9]+)$")).match(text);
    if (!match.hasMatch())
        return std::nullopt;
    // A number too long for an int is still a size, and is refused for being past the limit.
    const auto side = [&](int group) { return static_cast<int>(std::min(match.captured(group).toDouble(), 1e9)); };
    return GridSize{side(1), side(2)};
}

std::optional<std::pair<GridSize, GridSize>> sizeRangeOf(const QString& text)
{
    const QStringList parts = text.split(QStringLiteral(".."));
    const std::optional<GridSize> first = sizeOfText(parts.front());
    const std::optional<GridSize> last = sizeOfText(parts.back());
    return parts.size() <= 2 && first && last ? std::optional(std::pair(*first, *last)) : std::nullopt;
}

Option sizeOption()
{
    return {.name = "size",
            .valueName = "WxH",
            .help = "Width and height in cells, " + sizeText(GenerateOptions().size) +
                    " unless given; an even side becomes the next odd one",
            .accepts = [](const QString& value) { return sizeOfText(value).has_value(); },
            .expects = "a width and a height, such as 41x21"};
}

Option countOption(const QString& help, int most)
{
    return {.name = "count",
            .valueName = "N",
            .help = help,
            .accepts = [most](const QString& value) { return value.toInt() >= 1 && value.toInt() <= most; },
            .expects = "a number from 1 to " + QString::number(most)};
}

QList<Option> generateOptions()
{
    return {{"algorithm", "NAME", "The kind of maze", choicesFrom(generatorNames())},
            {.name = "seed",
             .valueName = "N",
             .help = "Which maze of that kind",
             .accepts = isSeed,
             .expects = "a whole number from 0 to 2^64 - 1"},
            {.name = "braid",
             .valueName = "SHARE",
             .help = "Open this share of the dead ends, 0 to 1",
             .accepts = isShare,
             .expects = "a number from 0 to 1"},
            {"ends", "PLACE", "Where the start and the end go", endPlacementNames()},
            {"difficulty", "LEVEL", "How hard it is for its size", difficultyNames()},
            {.name = "steps",
             .valueName = "MIN..MAX",
             .help = "How long the best route may be",
             .accepts = [](const QString& value) { return stepRangeOf(value).has_value(); },
             .expects = "a range, such as 40..60"},
            {.name = "mask",
             .valueName = "FILE",
             .help = "Fill the walls of this grid, or the dark part of this picture",
             .file = FileUse::Read},
            {"mask-outline", "WHAT", "What to do with a mask that is only an outline", {"fill", "keep"}},
            {"shape", "NAME", "Fill a shape", choicesFrom({builtInShapes.begin(), builtInShapes.end()})},
            {"text", "TEXT", "Fill these letters"},
            {.name = "through",
             .valueName = "FILE",
             .help = "Make the line from S to E in this grid the only solution",
             .file = FileUse::Read}};
}

Expected<GenerateOptions, QString> unshapedOptionsOf(const Invocation& invocation)
{
    GenerateOptions options;
    options.size = sizeOfText(invocation.value("size")).value_or(options.size);
    if (invocation.has("algorithm"))
        options.algorithm = invocation.value("algorithm").toStdString();
    if (invocation.has("ends"))
        options.ends = static_cast<EndPlacement>(endPlacementNames().indexOf(invocation.value("ends")));
    if (invocation.has("difficulty"))
        options.difficulty = static_cast<Difficulty>(difficultyNames().indexOf(invocation.value("difficulty")));
    options.steps = stepRangeOf(invocation.value("steps", "..")).value();
    options.braid = invocation.value("braid").toDouble();
    options.seed =
        invocation.has("seed") ? invocation.value("seed").toULongLong() : QRandomGenerator::system()->generate();

    // In a command that has no --lattice, --floors is the rule of that name.
    if (const std::optional<QString> error =
            invocation.offers("lattice") ? takeLatticeOptions(options, invocation) : std::nullopt)
        return *error;

    QStringList outlines{"mask", "shape", "text", "through"};
    outlines.removeIf([&invocation](const QString& name) { return !invocation.has(name); });
    for (const char* settled : {"size", "rooms", "braid", "ends"}) {
        if (invocation.has("through") && invocation.has(settled))
            outlines << settled;
    }
    if (outlines.size() > 1)
        return QStringLiteral("gridwright-cli: --%1 and --%2 do not go together. Leave one out.")
            .arg(outlines[0], outlines[1]);
    if (!invocation.has("through"))
        return options;
    const FilePath path = invocation.pathOf("through");
    const auto bytes = loadBytes(path);
    const auto drawing = bytes ? drawingOf(path, *bytes) : bytes.error();
    if (!drawing)
        return drawing.error();
    auto line = findDrawnLine(*drawing);
    if (!line)
        return QString(inputName(path) + ": " + describe(line.error(), Audience::CommandLine));
    options.through = std::make_shared<DrawnLine>(std::move(*line));
    return options;
}

Expected<CellMask, QString> maskOfText(const FilePath& path, const QByteArray& bytes)
{
    const auto drawing = drawingOf(path, bytes);
    return drawing ? Expected<CellMask, QString>(maskOf(withInkAsWalls(*drawing))) : drawing.error();
}

Expected<GenerateOptions, QString> generateOptionsOf(const Invocation& invocation, QStringList& notes)
{
    if (invocation.has("mask") || invocation.has("shape") || invocation.has("text"))
        return graphicsModule().shapedOptionsOf(invocation, notes);
    auto options = unshapedOptionsOf(invocation);
    if (options && options->through && options->through->mending != DrawnLine::Mending::None)
        notes << "note: " + describe(options->through->mending);
    return options;
}

} // namespace gridwright
