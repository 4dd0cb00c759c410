#pragma once

#include "core/io/decode/Palette.h"
#include "core/io/decode/tiff/TiffHandle.h"

namespace pixtally {

// How one directory stores its samples. A block is a strip or a tile.
struct TiffPage {
    std::uint64_t directory = 0;
    Size size;
    SampleType type = SampleType::UInt8; // Of the planes, or of a palette's indices.
    int bits = 8;                        // As stored.
    int declaredBits = 0;                // Those in use, if the metadata says so.
    bool isSigned = false;
    // 64-bit integers, which are held as int32 or, failing that, as float64.
    bool wideIntegers = false;
    int samplesPerPixel = 1;
    bool planar = false;
    bool tiled = false;
    bool reversedBits = false;
    bool byteSwapped = false;
    Size block;
    std::uint32_t rowsPerStrip = 0; // As declared, which may be more than the page has; 0 without the tag.
    std::uint16_t compression = COMPRESSION_NONE;
    std::uint16_t predictor = PREDICTOR_NONE;           // Known for LZW and deflate only.
    std::uint16_t photometric = PHOTOMETRIC_MINISBLACK; // As decoded.
    // Subsampled YCbCr, which only libtiff's RGBA interface puts together.
    bool viaRgba = false;
    bool holdsYCbCr = false; // JPEG 2000 whose stream does not say so.
    bool isLossy = false;
    bool isInverted = false; // The lowest value is shown white.
    std::optional<Palette> palette;
    // Added to the data's offsets: the frames of a large ImageJ stack share one directory.
    std::uint64_t dataShift = 0;

    // Some writers fill the last strip up to a whole one.
    std::int64_t paddingRows(int rows) const { return std::max<std::int64_t>(0, std::int64_t{rowsPerStrip} - rows); }
    bool isDeflated() const { return compression == COMPRESSION_ADOBE_DEFLATE || compression == COMPRESSION_DEFLATE; }
    int blockSamplesPerPixel() const { return planar ? 1 : samplesPerPixel; }
    std::size_t blockRowSamples() const { return std::size_t{1} * block.width * blockSamplesPerPixel(); }
    std::size_t blockRowBytes() const { return (blockRowSamples() * bits + 7) / 8; }
    double blockBytes() const { return static_cast<double>(blockRowBytes()) * block.height; }
    std::uint64_t blocksAcross() const { return (size.width + block.width - 1) / block.width; }
    std::uint64_t blocksPerPlane() const { return blocksAcross() * ((size.height + block.height - 1) / block.height); }
    std::uint64_t blockCount() const { return blocksPerPlane() * (planar ? samplesPerPixel : 1); }
};

// Describes the handle's directory, and prepares its codec to deliver what the description says.
TiffPage preparePage(TiffHandle& tiff);

} // namespace pixtally
