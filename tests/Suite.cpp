#include "tests/Suite.h"

#include <cstdio>
#include <map>
#include <string>

namespace {

std::map<std::string, int (*)(int, char**)>& suites() {
    static std::map<std::string, int (*)(int, char**)> all;
    return all;
}

} // namespace

bool pixtally::test::registerSuite(const char* name, int (*run)(int, char**)) noexcept {
    return suites().emplace(name, run).second;
}

int main(int argc, char** argv) {
    const auto found = suites().find(argc > 1 ? argv[1] : "");
    if (found == suites().end()) {
        std::fputs("Name one of these suites first:\n", stderr);
        for (const auto& [name, run] : suites())
            std::fprintf(stderr, "  %s\n", name.c_str());
        return 2;
    }
    argv[1] = argv[0];
    return found->second(argc - 1, argv + 1);
}
