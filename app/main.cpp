#include "app/cli/Cli.h"
#include "app/window/Launch.h"
#include "core/compute/KernelCache.h"

int main(int argc, char** argv) {
    pixtally::prepareKernelCache();
    return pixtally::cli::wantsCommandLine(argc, argv) ? pixtally::cli::run(argc, argv)
                                                       : pixtally::runWindow(argc, argv);
}
