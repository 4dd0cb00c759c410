#pragma once

#include "core/image/Plane.h"

#include <optional>
#include <string>
#include <vector>

namespace pixtally {

// What the leading channels mean. Gray also covers any number of independent channels.
enum class ColorModel : std::uint8_t { Gray, Rgb, Cmyk };

// How the view turns the stored grid, numbered as in EXIF. FITS is FlipVertical.
enum class Orientation : std::uint8_t {
    Normal = 1,
    FlipHorizontal,
    Rotate180,
    FlipVertical,
    Transpose,
    Rotate90,
    Transverse,
    Rotate270,
};

struct PixelSize {
    double width = 1;
    double height = 1;
    std::string unit; // UTF-8, such as "µm".
};

struct Channel {
    std::string name; // UTF-8; unique within a frame.
    PlanePtr plane;
};

// One picture of a file. It has at least one channel, and all have the same size and sample type.
struct Frame {
    std::vector<Channel> channels;
    ColorModel colorModel = ColorModel::Gray;
    std::optional<int> alphaChannel;
    // Declared by the file, already converted to the sample type.
    std::optional<double> nodata;
    // For a folded list: only this many pixels, row by row, exist. The rest is outside every region.
    std::optional<std::int64_t> pixelCount;
    std::optional<PixelSize> pixelSize;
    // These two affect the view only.
    Orientation orientation = Orientation::Normal;
    bool minIsWhite = false;

    Size size() const { return channels.front().plane->size(); }
    SampleType type() const { return channels.front().plane->type(); }
    int bitDepth() const { return channels.front().plane->bitDepth(); }
};

using FramePtr = std::shared_ptr<const Frame>;

// A frame whose channels have the standard names: R G B A, C M Y K, Y for a single one, else their numbers.
Frame makeFrame(const std::vector<PlanePtr>& planes, ColorModel model = ColorModel::Gray,
                std::optional<int> alphaChannel = {});

} // namespace pixtally
