#include "cli/commands.h"
#include "cli/options/note_input.h"
#include "io/notes/note_file.h"
#include "io/notes/text_tools.h"

namespace gridwright {

namespace {

ExitStatus runHashDisplay(const Invocation& invocation)
{
    const FilePath path = invocation.path(0, "matter.txt");
    const auto file = readNote(path, invocation.value("encoding"));
    if (!file)
        return failNote(file.error(), path);
    const Note& note = file->note;
    return print(hashDisplay(note.text()) + (note.lineCount() == note.rowCount() ? note.lineEnding() : QString()));
}

} // namespace

Command hashDisplayCommand()
{
    return {.name = "hash-display",
            .arguments = "[FILE]",
            .mostArguments = 1,
            .summary = "Show a text with # after every character",
            .details = "FILE is matter.txt unless you name another, and is not changed. An emoji or an accented "
                       "letter is one character. Line endings get no #.",
            .example = "hash-display matter.txt",
            .options = {encodingOption()},
            .run = runHashDisplay};
}

} // namespace gridwright
