#pragma once

namespace gridwright {

/// The whole of `gridwright`. Returns the exit status.
int runWindow(int argc, char** argv);

} // namespace gridwright
