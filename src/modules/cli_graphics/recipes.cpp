#include "cli/options/generate_options.h"
#include "core/generator/outline_filling.h"
#include "io/formats/picture_file.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"
#include "modules/cli_graphics/outputs.h"
#include "render/silhouette.h"

// Makes shaped mazes.

namespace gridwright {
namespace {

/// `unfilled` gets the recipe with the mask as it was drawn, if that is an outline and was filled.
Expected<Recipe, QString> recipeOf(const Invocation& invocation, std::optional<Recipe>* unfilled = nullptr)
{
    auto options = unshapedOptionsOf(invocation);
    if (!options)
        return options.error();
    Recipe recipe{std::move(*options)};
    if (invocation.has("shape"))
        recipe.shape = Silhouette::builtIn(invocation.value("shape"));
    if (invocation.has("text")) {
        const std::shared_ptr<void> fonts = loadFonts();
        recipe.shape = Silhouette::ofText(invocation.value("text"));
    }
    if (!invocation.has("mask"))
        return recipe;

    const auto bytes = loadBytes(invocation.pathOf("mask"));
    if (!bytes)
        return bytes.error();
    const bool mayFill = invocation.value("mask-outline") != u"keep";
    const Filling filling = invocation.has("mask-outline") ? Filling::Always : Filling::IfOutline;
    std::optional<Recipe> filled;
    if (const QImage picture = uprightPictureOf(*bytes); !picture.isNull()) {
        recipe.shape = Silhouette::ofPicture(picture);
        if (const auto figure = mayFill ? Silhouette::ofOutline(picture, filling) : std::nullopt)
            filled = Recipe{recipe.options, figure};
    } else {
        const auto mask = maskOfText(invocation.pathOf("mask"), *bytes);
        if (!mask)
            return mask.error();
        const bool isScaled = invocation.has("size") || invocation.has("rooms");
        if (const auto figure = mayFill ? filledDrawing(*mask, filling) : std::nullopt)
            filled = Recipe::ofDrawing(recipe.options, *figure, isScaled);
        recipe = Recipe::ofDrawing(recipe.options, *mask, isScaled);
    }
    if (filled && unfilled)
        *unfilled = recipe;
    return filled.value_or(recipe);
}

/// A seed keeps its maze from release to release. So where the shape holds a maze of squares at that size and as it was
/// drawn, a given seed gets that maze.
bool mustKeepMazeOfSeed(const Invocation& invocation, const Recipe& asDrawn, GridSize size)
{
    if (!invocation.has("seed") || asDrawn.options.lattice || invocation.has("mask-outline"))
        return false;
    const GenerateOptions options = asDrawn.at(size);
    return options.mask && footprintOf(*options.mask);
}

/// The option that gives these options their size.
QString sizeOptionOf(const GenerateOptions& options)
{
    return options.lattice ? "--rooms " + sizeText(options.lattice->rooms) : "--size " + sizeText(options.size);
}

} // namespace

Expected<Recipe, QString> bookRecipeOf(const Invocation& invocation)
{
    return recipeOf(invocation);
}

Expected<GenerateOptions, QString> shapedOptionsOf(const Invocation& invocation, QStringList& notes)
{
    std::optional<Recipe> unfilled;
    const auto best = recipeOf(invocation, &unfilled);
    if (!best)
        return best.error();
    constexpr GridSize usualSizeOfText{301, 41};
    constexpr GridSize usualSizeOfShape{61, 61};
    const GridSize usualSize = invocation.has("text") ? usualSizeOfText : usualSizeOfShape;
    const bool isSizeGiven = invocation.has("size") || invocation.has("rooms");
    const GridSize size = isSizeGiven ? best->options.size : usualSize;

    const Recipe& asDrawn = unfilled ? *unfilled : *best;
    const bool keepsMaze = mustKeepMazeOfSeed(invocation, asDrawn, size);
    const Recipe& recipe = keepsMaze ? asDrawn : *best;
    const bool isFilled = unfilled && !keepsMaze;
    if (unfilled)
        notes << (isFilled ? "note: The mask is an outline, so it was filled (--mask-outline fill)."
                           : "note: The maze lies in the lines of the mask. To fill them, give --mask-outline fill.");
    if (recipe.isLegibleAt(size))
        return recipe.at(size);
    const GenerateOptions legible = recipe.legibleFrom(size);
    if (!isSizeGiven && !keepsMaze) {
        if (!legible.lattice)
            notes << "note: The shape needs a larger maze than usual (" + sizeOptionOf(legible) + ").";
        return legible;
    }
    notes << "warning: The maze is too coarse to show its shape well. Give " + sizeOptionOf(legible) + " or more.";
    return recipe.at(size);
}

} // namespace gridwright
