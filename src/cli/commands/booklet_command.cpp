#include "cli/commands.h"
#include "cli/graphics_module.h"
#include "cli/options/book_options.h"
#include "cli/options/generate_options.h"
#include "cli/options/lattice_options.h"
#include "cli/output/grid_output.h"
#include "core/grid/grid_limits.h"

namespace gridwright {

Command bookletCommand()
{
    const QList<Option> options{
        {.name = "count",
         .valueName = "N",
         .help = "How many mazes to generate, 12 unless given",
         .accepts =
             [](const QString& value) {
                 return value == u"0" || (value.toInt() >= 1 && value.toInt() <= limits::bookletMazes);
             },
         .expects = "a number from 0 to " + QString::number(limits::bookletMazes)},
        {"mix", {}, "Go through the lattices and shapes, with ends in different places"},
        {.name = "add",
         .valueName = "FILE",
         .help = "Put in the mazes of this file; it may be given again",
         .file = FileUse::Read},
        {.name = "book", .valueName = "FILE", .help = "Print this saved book", .file = FileUse::Read},
        {.name = "save-book",
         .valueName = "FILE",
         .help = "Also save the book, so that the window can open it",
         .file = FileUse::WriteJson},
        {.name = "size",
         .valueName = "WxH..WxH",
         .help = "The size of all mazes, or of the first and the last; unless given, they fill their page",
         .accepts = [](const QString& value) { return sizeRangeOf(value).has_value(); },
         .expects = "a size or two, such as 11x11..31x31"}};
    return {.name = "booklet",
            .arguments = "OUTPUT.pdf",
            .leastArguments = 1,
            .mostArguments = 1,
            .summary = "Make a book of mazes as a PDF",
            .details = "It has a cover, a line for a name, numbered mazes and pages, and the answers at the back.",
            .example = "booklet mazes.pdf --count 12 --per-page 2 --title 'Class 3b'",
            .options = options + bookPageOptions() + latticeOptions() + generateOptions() + styleOptions() +
                       QList{jsonOption()},
            .run = [](const Invocation& invocation) { return graphicsModule().runBooklet(invocation); }};
}

} // namespace gridwright
