#pragma once

#include "core/io/decode/SourceFile.h"
#include "core/io/decode/StatedImage.h"
#include "core/io/decode/blocks/BlockedImage.h"

namespace pixtally {

// How samples are stored that are not simply of their plane's type.
enum class Packing : std::uint8_t {
    None,
    Int64, // These two give int32 where a frame's values fit, else float64.
    UInt64,
    Nibbles, // Two pixels in a byte, the first in its lower half.
    Mipi10,  // The upper bytes of four pixels, then a byte with their lower bits.
    Mipi12,  // Likewise of two.
};

// So many pixels of one channel in a row take so many bytes.
std::uint64_t packedBytes(std::uint64_t pixels, SampleType type, Packing packing);
// Turns big-endian samples of that many bytes each into native ones.
void swapBytes(std::byte* samples, std::size_t count, std::size_t bytes);

// Where the samples of one frame lie, in bytes.
struct Strides {
    std::uint64_t start = 0;
    std::uint64_t x = 0; // Unused where pixels share bytes.
    std::uint64_t y = 0;
    std::vector<std::uint64_t> channels{0}; // From the start.
    bool isBigEndian = false;
    Packing packing = Packing::None;
    std::shared_ptr<const std::vector<std::byte>> unpacked; // If set, it holds the samples instead of the file.

    // From the start to the end of the last sample. In doubles, as a header can ask for more than any integer holds.
    double extent(const StatedImage& image) const;
};

// Throws if the samples do not all lie in the file.
std::vector<PlanePtr> readStrided(SourceFile& file, const StatedImage& image, const Strides& strides,
                                  Residence residence, const Progress& progress);

} // namespace pixtally
