#pragma once

namespace gridwright {

/// Who reads a message. Both get the same cause, but the remedy is an option on the command line and a control in the
/// window. Messages are plain text. They are translated if a translator is installed, which only the window does.
enum class Audience { CommandLine, Window };

} // namespace gridwright
