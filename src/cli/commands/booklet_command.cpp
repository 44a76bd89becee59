#include "cli/commands.h"
#include "cli/graphics_module.h"
#include "cli/options/generate_options.h"
#include "cli/options/lattice_options.h"
#include "cli/output/grid_output.h"
#include "core/grid/grid_limits.h"

namespace gridwright {

Command bookletCommand()
{
    const QList<Option> options{
        countOption("How many mazes, 12 unless given", limits::bookletMazes),
        {"per-page", "N", "Mazes on a page", {"1", "2", "4", "6"}},
        {.name = "size",
         .valueName = "WxH..WxH",
         .help = "The size of all mazes, or of the first and the last; unless given, they fill their page",
         .accepts = [](const QString& value) { return sizeRangeOf(value).has_value(); },
         .expects = "a size or two, such as 11x11..31x31"},
        {"paper", "SIZE", "The paper, the system's unless given", {"a4", "letter"}},
        {"title", "TEXT", "The title on the cover and on each page"}};
    return {.name = "booklet",
            .arguments = "OUTPUT.pdf",
            .leastArguments = 1,
            .mostArguments = 1,
            .summary = "Make a PDF of mazes from easy to hard",
            .details = "It has a cover, a line for a name, numbered mazes and pages, and the answers at the back.",
            .example = "booklet mazes.pdf --count 12 --per-page 2 --title 'Class 3b'",
            .options = options + latticeOptions() + generateOptions() + styleOptions() + QList{jsonOption()},
            .run = [](const Invocation& invocation) { return graphicsModule().runBooklet(invocation); }};
}

} // namespace gridwright
