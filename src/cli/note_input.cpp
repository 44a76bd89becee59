#include "cli/note_input.h"

#include "messages/note_messages.h"

namespace gridwright {

Option encodingOption()
{
    return {"encoding", "NAME", "The encoding of a file that is neither UTF-8 nor marked, such as windows-1252"};
}

ExitStatus failNote(const NoteError& error, const QString& path)
{
    return fail(describe(error, path == u"-" ? "standard input" : path, Audience::CommandLine));
}

} // namespace gridwright
