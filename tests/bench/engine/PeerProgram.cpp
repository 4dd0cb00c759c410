#include "tests/bench/engine/PeerProgram.h"

#include <array>
#include <cstdio>
#include <iterator>
#include <memory>
#include <sstream>

namespace pixtally::bench {

std::vector<double> numbersFrom(const std::string& command) {
    const std::unique_ptr<FILE, int (*)(FILE*)> output(popen(command.c_str(), "r"), pclose); // NOLINT(cert-env33-c)
    std::array<char, 256> line{};
    if (!output || std::fgets(line.data(), line.size(), output.get()) == nullptr)
        return {};
    std::istringstream words(line.data());
    return {std::istream_iterator<double>(words), {}};
}

} // namespace pixtally::bench
