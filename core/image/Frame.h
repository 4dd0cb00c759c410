#pragma once

#include "core/image/Notice.h"
#include "core/image/Plane.h"

#include <array>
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

// The colours of the first two pixels of the first two stored rows. File is a choice: the one that the frame declares.
enum class BayerPattern : std::uint8_t { RGGB, BGGR, GRBG, GBRG, File };

struct PixelSize {
    double width = 1;
    double height = 1;
    std::string unit; // UTF-8, such as "µm".

    bool operator==(const PixelSize&) const = default;
};

struct Channel {
    std::string name; // UTF-8; unique within a frame.
    PlanePtr plane;
    std::vector<std::string> formerNames; // What version 1.0 called it, if that differs; they are accepted too.
    std::optional<std::uint32_t> color;   // As 0xRRGGBB, if the file gives it one.
    std::string unit;                     // Of the values, such as "Jy/beam"; UTF-8. Empty if the file names none.
};

// What a camera raw says of its sensor. None of it is applied to the samples.
struct Sensor {
    std::array<double, 4> black{}; // Of the first two pixels of the first two stored rows, or of each channel.
    double white = 0;
    PixelRect visible; // The rest are masked margins.
};

struct Operands;

// One picture of a file. It has at least one channel, and all have the same size and sample type.
struct Frame {
    std::vector<Channel> channels;
    ColorModel colorModel = ColorModel::Gray;
    std::optional<int> alphaChannel;
    // Declared by the file, already converted to the sample type.
    std::optional<double> nodata;
    // The nodata value was turned into NaN before a calibration, so no other value is compared with it.
    bool isNodataApplied = false;
    // Of the frame's size and type UInt8, if the file has a validity mask. Where it is 0, all channels are excluded.
    PlanePtr validity;
    // Declared by the file: the highest value of an integer sample, if that is below the top of the bit depth.
    std::optional<double> saturation;
    // For a folded list: only this many pixels, row by row, exist. The rest is outside every region.
    std::optional<std::int64_t> pixelCount;
    std::optional<Size> fullSize;       // Of level 0, if this is a smaller level of a pyramid.
    bool repeatsEarlierFrame = false;   // On a level that has fewer slices, an earlier frame has the same samples.
    std::optional<PixelSize> pixelSize; // On level 0.
    std::optional<BayerPattern> bayer;  // Declared by the file; never File.
    std::optional<Sensor> sensor;
    Notices notices;      // Also those that an option has settled.
    bool isLossy = false; // The compression may have changed the samples, as JPEG's does.
    // Not empty if the one channel holds a palette's indices: their colours as 0xTTRRGGBB, where TT is 255 - alpha.
    std::vector<std::uint32_t> palette;
    // These two affect the view only.
    Orientation orientation = Orientation::Normal;
    bool minIsWhite = false;
    // What formulas use beside the channels, if anything.
    std::shared_ptr<const Operands> operands;
    bool areOperandsInMemory = true;

    Size size() const { return channels.front().plane->size(); }
    SampleType type() const { return channels.front().plane->type(); }
    int bitDepth() const { return channels.front().plane->bitDepth(); }
    bool isInMemory() const {
        return areOperandsInMemory && (!validity || validity->isInMemory()) &&
               std::ranges::all_of(channels, [](const Channel& channel) { return channel.plane->isInMemory(); });
    }
};

using FramePtr = std::shared_ptr<const Frame>;

// A frame whose channels have the standard names: R G B A, C M Y K, Y for a single one, else their numbers.
Frame makeFrame(const std::vector<PlanePtr>& planes, ColorModel model = ColorModel::Gray,
                std::optional<int> alphaChannel = {});

// Gives independent channels the file's colours, if it has one entry for each. Colours that are all the same, as where
// a writer has left its default, say nothing, and nor does black.
void colorChannels(Frame& frame, const std::vector<std::optional<std::uint32_t>>& colors);

} // namespace pixtally
