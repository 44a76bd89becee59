#pragma once

namespace gridwright {

/// The main functions of `gridwright-cli` and `pather`. Each returns the exit status.
int runCommandLine(int argc, char** argv);
int runPather(int argc, char** argv);

} // namespace gridwright
