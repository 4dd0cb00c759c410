#pragma once

namespace pixtally::cli {

// True where the arguments ask for a command, help or the version, or are wrong usage; false for the window.
bool wantsCommandLine(int argc, char** argv);

// Makes its own application object and needs no display. Returns the exit status.
int run(int& argc, char** argv);

} // namespace pixtally::cli
