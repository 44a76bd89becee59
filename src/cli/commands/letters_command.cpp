#include "cli/commands.h"
#include "io/messages/file_messages.h"
#include "io/messages/note_messages.h"

namespace gridwright {

namespace {

ExitStatus runLetters(const Invocation& invocation)
{
    const auto files = makeLetterFiles(invocation.path(0, "."));
    return files ? printLine(describe(*files)) : fail(describe(files.error(), Audience::CommandLine));
}

} // namespace

Command lettersCommand()
{
    return {.name = "letters",
            .arguments = "[PARENT]",
            .mostArguments = 1,
            .summary = "Make a folder of empty files A.txt to Z.txt",
            .details = "The folder is named letters, and is made in PARENT or in the current folder. A file that "
                       "exists is left as it is.",
            .example = "letters",
            .run = runLetters};
}

} // namespace gridwright
