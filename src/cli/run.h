#pragma once

namespace gridwright {

/// The whole of `gridwright-cli` and of `pather`. Each returns the exit status.
int runCommandLine(int argc, char** argv);
int runPather(int argc, char** argv);

} // namespace gridwright
