#include "core/io/decode/Limits.h"
#include "core/io/exchange/Project.h"
#include "tests/fuzz/FuzzInput.h"

using namespace pixtally;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    capMemory(32e6);
    return fuzzAsFile(bytes, count, [](const QString& path) { readProject(path); });
}
