#pragma once

#include <cstddef>
#include <cstdint>

namespace pixtally {

// Spreads samples of 1 to 32 bits, packed from each byte's highest bit, into whole integers.
// A signed Sample extends their sign.
template <typename Sample>
void unpackBits(const std::uint8_t* packed, int bits, std::size_t count, Sample* samples) {
    const std::uint64_t mask = (std::uint64_t{1} << bits) - 1;
    const std::uint64_t sign = Sample(-1) < Sample(1) ? std::uint64_t{1} << (bits - 1) : 0;
    std::uint64_t window = 0;
    int held = 0;
    for (std::size_t i = 0; i < count; ++i) {
        for (; held < bits; held += 8)
            window = window << 8 | *packed++;
        held -= bits;
        samples[i] = static_cast<Sample>(((window >> held & mask) ^ sign) - sign);
    }
}

} // namespace pixtally
