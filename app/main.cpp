#include "app/cli/Cli.h"
#include "app/window/Launch.h"

int main(int argc, char** argv) {
    return pixtally::cli::wantsCommandLine(argc, argv) ? pixtally::cli::run(argc, argv)
                                                       : pixtally::runWindow(argc, argv);
}
