#include "app/cli/Cli.h"

int main(int argc, char** argv) {
    return pixtally::cli::run(argc, argv);
}
