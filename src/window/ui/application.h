#pragma once

namespace gridwright {

/// Runs the program `gridwright`, and returns its exit status.
int runWindow(int argc, char** argv);

} // namespace gridwright
