#include "cli/options/generate_options.h"
#include "cli/output/progress.h"
#include "io/formats/picture_file.h"
#include "io/formats/save/file_names.h"
#include "modules/cli_graphics/outputs.h"
#include "render/book/booklet.h"

// Makes shaped mazes and booklets.

namespace gridwright {
namespace {

Expected<Recipe, QString> recipeOf(const Invocation& invocation)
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
    if (const QImage picture = uprightPictureOf(*bytes); !picture.isNull()) {
        recipe.shape = Silhouette::ofPicture(picture);
        return recipe;
    }
    auto mask = maskOfText(invocation.pathOf("mask"), *bytes);
    if (!mask)
        return mask.error();
    if (invocation.has("size"))
        recipe.shape = Silhouette::ofMask(*mask);
    else
        recipe.options.mask = std::make_shared<CellMask>(std::move(*mask));
    return recipe;
}

} // namespace

Expected<GenerateOptions, QString> shapedOptionsOf(const Invocation& invocation)
{
    const auto recipe = recipeOf(invocation);
    if (!recipe)
        return recipe.error();
    constexpr GridSize usualSizeOfText{301, 41};
    constexpr GridSize usualSizeOfShape{61, 61};
    return recipe->at(
        sizeOfText(invocation.value("size")).value_or(invocation.has("text") ? usualSizeOfText : usualSizeOfShape));
}

ExitStatus runBooklet(const Invocation& invocation)
{
    const FilePath path = invocation.path(0);
    if (pictureKindOf(path) != PictureKind::Pdf &&
        (whyNoText(path) || asksForSeparators(path) || path.extension() == u".txt"))
        return fail(path.text() + ": A booklet is a PDF. Choose a name that ends in .pdf.");
    auto recipe = recipeOf(invocation);
    if (!recipe)
        return fail(recipe.error());
    if (!invocation.has("ends") && recipe->options.ends != EndPlacement::Centre)
        recipe->options.ends = EndPlacement::Openings;
    const QString paper = invocation.value("paper");
    const BookletOptions options{*recipe,
                                 sizeRangeOf(invocation.value("size")),
                                 invocation.has("count") ? invocation.value("count").toInt() : BookletOptions().count,
                                 invocation.value("per-page", "1").toInt(),
                                 paper.isEmpty() ? usualPaper()
                                                 : QPageSize(paper == u"a4" ? QPageSize::A4 : QPageSize::Letter),
                                 invocation.value("title"),
                                 printStyleOf(invocation)};

    const std::shared_ptr<void> fonts = loadFonts();
    const auto booklet = withProgress(
        "Generating", [&](const Control& control) { return Booklet::make(options, Audience::CommandLine, control); });
    if (!booklet)
        return fail("gridwright-cli booklet: " + booklet.error());
    const QByteArray pdf = withProgress("Drawing", [&](const Control& control) { return booklet->pdf(control); });

    const QString seed = QString::number(options.recipe.options.seed);
    Report report;
    report.verdict << QStringLiteral("Made a booklet of %1 on %2 pages with seed %3")
                          .arg(options.count == 1 ? "1 maze" : QString::number(options.count) + " mazes")
                          .arg(options.pageCount())
                          .arg(seed);
    report.json = {{"mazes", options.count}, {"pages", options.pageCount()}};
    report.addSeed(options.recipe.options.seed);
    return deliver(report, Destination::of(invocation, 0), [&](const ByteSink& sink) { return sink(pdf); });
}

} // namespace gridwright
