#include "cli/options/note_input.h"

#include "io/messages/note_messages.h"

namespace gridwright {

Option encodingOption()
{
    return {"encoding", "NAME", "The encoding of a file that is neither UTF-8 nor marked, such as windows-1252"};
}

ExitStatus failNote(const NoteError& error, const FilePath& path)
{
    return fail(describe(error, path.isStream() ? "standard input" : path.text(), Audience::CommandLine));
}

} // namespace gridwright
