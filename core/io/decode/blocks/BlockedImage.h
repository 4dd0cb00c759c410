#pragma once

#include "core/image/Plane.h"
#include "core/image/Progress.h"
#include "core/io/decode/blocks/PixelSink.h"

namespace pixtally {

// What a file lets us decode on its own: a tile, a strip or a chunk.
struct Block {
    std::int64_t index = 0; // Row by row, and in a planar image plane after plane.
    int column = 0;
    int row = 0;
    int plane = 0;  // Counts in a planar image only.
    PixelRect rect; // Inside the image.
};

// Decodes blocks, for one thread at a time. It is not used again after it has thrown.
class BlockReader {
public:
    BlockReader() = default;
    BlockReader(const BlockReader&) = delete;
    BlockReader& operator=(const BlockReader&) = delete;
    virtual ~BlockReader() = default;

    // Writes every pixel of the block's rectangle, in the image's coordinates.
    virtual void read(const Block& block, PixelSink& sink) = 0;
};

// Planes as a format offers them: in a regular grid of blocks of any size.
struct BlockedImage {
    std::string file; // For errors.
    Size size;
    Size block;
    SampleType type = SampleType::UInt8;
    int bitDepth = 0;
    int planeCount = 1;
    bool isPlanar = false;  // A block holds one plane, not all.
    double readerBytes = 0; // The memory that each reader needs.
    // Any thread may call these, also after the decoder is gone, so they own what they use.
    std::function<std::unique_ptr<BlockReader>()> makeReader;
    std::function<void()> checkUnchanged; // Throws ErrorCode::FileChanged. It is called after a block was read.

    int columns() const { return (size.width - 1) / block.width + 1; }
    int rows() const { return (size.height - 1) / block.height + 1; }
    int planesPerBlock() const { return isPlanar ? 1 : planeCount; }
    std::int64_t blockCount() const { return std::int64_t{columns()} * rows() * (isPlanar ? planeCount : 1); }
    Block blockAt(std::int64_t index) const;
};

// For rows that lie in the file as they are: blocks that stay in the processor's cache.
Size blockOfPlainRows(Size image, int bitsPerPixel);

enum class Residence : std::uint8_t {
    InMemoryIfItFits,
    InMemory, // For what can be told from all samples only. A damaged block then fails the frame.
    OnDemand, // For the smaller levels of a pyramid.
};

// Decodes the planes on all cores if the frame fits into pixelMemory(), and else makes planes that read on demand. So
// it does if only some blocks are damaged, which then fail no more than the figures that need them. planesOfFrame
// counts the frame's other planes too. Throws at once for blocks of an absurd size or number.
std::vector<PlanePtr> readPlanes(const BlockedImage& image, Residence residence, int planesOfFrame,
                                 const Progress& progress);

} // namespace pixtally
