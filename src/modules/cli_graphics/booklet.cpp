#include "cli/options/book_options.h"
#include "cli/options/generate_options.h"
#include "cli/options/lattice_options.h"
#include "cli/output/progress.h"
#include "io/formats/picture_file.h"
#include "io/formats/save/file_names.h"
#include "io/messages/file_messages.h"
#include "modules/cli_graphics/outputs.h"
#include "render/book/book_file.h"
#include "render/book/book_mazes.h"
#include "render/book/book_pages.h"
#include "render/book/book_pdf.h"
#include "render/book/book_problems.h"
#include "render/book/end_pictures.h"
#include "render/book/own_mazes.h"
#include "render/paper.h"
#include "render/scene/scene.h"

// The command `booklet`. Each error in this file is a whole line for fail().

namespace gridwright {
namespace {

QString bookletError(const QString& text)
{
    return "gridwright-cli booklet: " + text;
}

std::optional<QString> whyBookOptionsConflict(const Invocation& invocation)
{
    QStringList generating{"mix", "count", "size"};
    for (const Option& option : latticeOptions() + generateOptions())
        generating << option.name;
    const std::array<std::pair<QString, QStringList>, 2> conflicts{
        {{"book", generating}, {"mix", {"ends", "steps", "through", "floors"}}}};
    for (const auto& [option, others] : conflicts) {
        for (const QString& other : others) {
            if (invocation.has(option) && invocation.has(other))
                return bookletError(
                    QStringLiteral("--%1 and --%2 do not go together. Leave one out.").arg(option, other));
        }
    }
    return std::nullopt;
}

Expected<EndPicture, QString> endPictureOfOption(const Invocation& invocation, const QString& option)
{
    const QString name = invocation.value(option).toLower();
    if (name == u"none")
        return EndPicture();
    if (endPictureNames().contains(name))
        return EndPicture{.name = name};
    const FilePath path = invocation.pathOf(option);
    const auto bytes = readFile(path, mostEndPictureBytes);
    if (!bytes)
        return QString(describe(bytes.error(), Audience::CommandLine) + " The built-in pictures are " +
                       endPictureNames().join(u", ") + '.');
    const auto picture = endPictureOf(*bytes);
    return picture ? picture : QString(inputName(path) + ": " + picture.error());
}

/// Changes the settings that the options name, and keeps the others.
std::optional<QString> takeBookSettings(BookSettings& settings, const Invocation& invocation)
{
    settings.title = invocation.value("title", settings.title);
    settings.author = invocation.value("author", settings.author);
    settings.font = invocation.value("font", settings.font);
    settings.trim = paperOfText(invocation.value("paper")).value_or(settings.trim);
    if (invocation.has("margin"))
        settings.margin = lengthOfText(invocation.value("margin"));
    settings.gutter = lengthOfText(invocation.value("gutter")).value_or(settings.gutter);
    settings.bleed = lengthOfText(invocation.value("bleed")).value_or(settings.bleed);
    settings.perPage = invocation.value("per-page", QString::number(settings.perPage)).toInt();
    settings.hasCover = settings.hasCover && !invocation.has("no-cover");
    settings.hasNameLine = settings.hasNameLine && !invocation.has("no-name-line");
    settings.isGrey = settings.isGrey || invocation.has("grey");

    const PrintStyle given = printStyleOf(invocation);
    PrintStyle& style = settings.style;
    style.walls = given.walls ? given.walls : style.walls;
    style.lineWidth = given.lineWidth > 0 ? given.lineWidth : style.lineWidth;
    style.ends = given.ends ? given.ends : style.ends;
    style.wallColour = given.wallColour ? given.wallColour : style.wallColour;
    style.routeColour = given.routeColour ? given.routeColour : style.routeColour;

    for (const auto& [option, picture] :
         {std::pair("start-picture", &settings.startPicture), {"goal-picture", &settings.goalPicture}}) {
        const auto chosen = invocation.has(option) ? endPictureOfOption(invocation, option) : *picture;
        if (!chosen)
            return chosen.error();
        *picture = *chosen;
    }
    return std::nullopt;
}

Expected<MazeOrder, QString> mazeOrderOf(const Invocation& invocation)
{
    auto recipe = bookRecipeOf(invocation);
    if (!recipe)
        return recipe.error();
    if (!invocation.has("ends") && recipe->options.ends != EndPlacement::Centre)
        recipe->options.ends = EndPlacement::Openings;
    return MazeOrder{.recipe = *recipe,
                     .isMixed = invocation.has("mix"),
                     .keepsLattice = invocation.has("lattice"),
                     .keepsAlgorithm = invocation.has("algorithm"),
                     .sizes = sizeRangeOf(invocation.value("size")),
                     .count = invocation.has("count") ? invocation.value("count").toInt() : MazeOrder().count,
                     // A seed keeps its mazes from release to release, and these were never made finer.
                     .mayBeCoarse = invocation.has("shape") && !recipe->options.lattice};
}

Expected<Book, QString> savedBookOf(const Invocation& invocation)
{
    const FilePath path = invocation.pathOf("book");
    const auto bytes = readFile(path, mostBookBytes);
    if (!bytes)
        return describe(bytes.error(), Audience::CommandLine);
    auto book = withProgress("Reading", [&](const Control& control) { return readBookFile(*bytes, control); });
    if (!book)
        return QString(inputName(path) + ": " + book.error());
    if (const std::optional<QString> error = takeBookSettings(book->settings, invocation))
        return *error;
    return book;
}

/// `seed` gets the seed that was used.
Expected<Book, QString> generatedBookOf(const Invocation& invocation, std::optional<std::uint64_t>& seed)
{
    const auto order = mazeOrderOf(invocation);
    if (!order)
        return order.error();
    Book book{.settings = {.trim = usualPaper().size(QPageSize::Millimeter)}};
    if (order->isMixed)
        book.settings.startPicture = book.settings.goalPicture = {.name = variedEndPicture};
    if (const std::optional<QString> error = takeBookSettings(book.settings, invocation))
        return *error;
    auto mazes = withProgress("Generating", [&](const Control& control) {
        return generateMazes(*order, book.settings, Audience::CommandLine, control);
    });
    if (!mazes)
        return bookletError(mazes.error());
    book.mazes = std::move(*mazes);
    // Loose sheets may all be turned. A book that is cut or bound keeps its size, and turns a wide maze on its page.
    const bool hasLooseSheets = isNameOfPaper(invocation.value("paper", "a4")) && !invocation.has("gutter") &&
                                !invocation.has("bleed") && !invocation.has("add") && !order->isMixed;
    if (hasLooseSheets)
        book.settings.trim = trimSuitingMazes(book);
    seed = order->recipe.options.seed;
    return book;
}

std::optional<QString> addOwnMazes(Book& book, const FilePath& path, Report& report)
{
    const int page = BookLayout(book).pageOfMaze(book.count());
    // The reader's advice names options that this command does not have.
    const auto sentenceOf = [page](const QString& text) {
        return onPage(page, text.contains(u" --") ? text + " Give such options to convert, and add its result." : text);
    };
    const auto bytes = loadBytes(path);
    if (!bytes)
        return bytes.error();
    auto own = ownMazesOfFile(*bytes, {.folder = path.folder()}, Audience::CommandLine);
    if (!own)
        return inputName(path) + ": " + sentenceOf(own.error());
    if (book.count() + std::ssize(own->mazes) > limits::bookMazes)
        return inputName(path) + ": " + Book::tooManyMazesText();
    for (const QString& doubt : own->doubts)
        report.warnings << warningLine(inputName(path), sentenceOf(doubt));
    for (BookMaze& maze : own->mazes)
        book.insert(book.count(), std::move(maze));
    return std::nullopt;
}

/// Adds the book's problems to the warnings, unless one of them stops the printing.
std::optional<QString> whyNotToPrint(const Book& book, const Invocation& invocation, Report& report)
{
    if (invocation.has("font") && !isInstalledFont(book.settings.font))
        return bookletError(
            QStringLiteral("The font \"%1\" is not installed. The command fc-list shows those that are.")
                .arg(book.settings.font));
    const std::vector<BookProblem> problems = problemsOf(book);
    if (!problems.empty() && problems.front().stopsPrinting)
        return bookletError(problems.front().sentence());
    constexpr std::size_t mostTold = 10;
    const QString name = invocation.path(0).text();
    for (std::size_t index = 0; index < std::min(problems.size(), mostTold); ++index)
        report.warnings << warningLine(name, problems[index].sentence());
    if (problems.size() > mostTold)
        report.warnings << warningLine(
            name, QStringLiteral("Later pages have %1 more such problems.").arg(problems.size() - mostTold));
    return std::nullopt;
}

} // namespace

ExitStatus runBooklet(const Invocation& invocation)
{
    const FilePath path = invocation.path(0);
    if (pictureKindOf(path) != PictureKind::Pdf &&
        (whyNoText(path) || asksForSeparators(path) || path.extension() == u".txt" || hasBookName(path)))
        return fail(path.text() + ": A booklet is a PDF. Choose a name that ends in .pdf.");
    if (const std::optional<QString> conflict = whyBookOptionsConflict(invocation))
        return fail(*conflict);

    // Qt aborts if it has no memory for its fonts.
    requireMemoryForShapes();
    Report report;
    std::optional<std::uint64_t> seed;
    auto book = invocation.has("book") ? savedBookOf(invocation) : generatedBookOf(invocation, seed);
    if (!book)
        return fail(book.error());
    for (const QByteArray& file : invocation.options.value("add")) {
        if (const std::optional<QString> error = addOwnMazes(*book, FilePath::fromBytes(file), report))
            return fail(*error);
    }
    requireMemoryForShapes();
    const std::shared_ptr<void> fonts = loadFonts();
    requireMemoryForShapes();
    if (const std::optional<QString> refusal = whyNotToPrint(*book, invocation, report))
        return fail(*refusal);
    const QByteArray pdf = withProgress("Drawing", [&](const Control& control) { return pdfOfBook(*book, control); });
    if (invocation.has("save-book")) {
        if (const std::optional<FileError> error = writeFile(invocation.pathOf("save-book"), bookFile(*book)))
            return fail(describe(*error, Audience::CommandLine));
    }

    const int pages = BookLayout(*book).pageCount();
    const QString mazes = book->count() == 1 ? "1 maze" : QString::number(book->count()) + " mazes";
    report.verdict << QStringLiteral("Made a booklet of %1 on %2 pages").arg(mazes).arg(pages);
    if (seed) {
        report.verdict.front() += " with seed " + QString::number(*seed);
        report.addSeed(*seed);
    }
    report.json = {{"mazes", book->count()}, {"pages", pages}};
    return deliver(report, Destination::of(invocation, 0), [&](const ByteSink& sink) { return sink(pdf); });
}

} // namespace gridwright
