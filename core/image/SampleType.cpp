#include "core/image/SampleType.h"

#include <array>
#include <cmath>

namespace pixtally {

std::string_view sampleTypeName(SampleType type) {
    constexpr std::array<std::string_view, 9> names{"uint8", "int8",    "uint16",  "int16",  "uint32",
                                                    "int32", "float16", "float32", "float64"};
    return names[static_cast<std::size_t>(type)];
}

double topValue(SampleType type, int bitDepth) {
    return std::ldexp(1.0, isSignedInteger(type) ? bitDepth - 1 : bitDepth) - 1;
}

} // namespace pixtally
