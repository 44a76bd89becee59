#pragma once

namespace gridwright {

/// Who reads a message. The cause is the same for both; the way out is an option for one and a control for the other.
/// Messages are plain text, and are translated wherever a translator is installed, which only the window does.
enum class Audience { CommandLine, Window };

} // namespace gridwright
