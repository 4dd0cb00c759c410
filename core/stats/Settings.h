#pragma once

#include "core/image/Frame.h"
#include "core/stats/Bins.h"
#include "core/stats/Filter.h"

namespace pixtally {

struct Nodata {
    enum class Source : std::uint8_t { File, None, Value };

    Source source = Source::File;
    double value = 0;

    bool operator==(const Nodata&) const = default;
};

// What happens to the stored samples before they are measured, in this order.
struct Processing {
    Nodata nodata;
    std::optional<BayerPattern> bayer;
    std::optional<Filter> filter;
    Border border = Border::Reflect;

    bool operator==(const Processing&) const = default;
};

// Narrows every region to the pixels whose processed value is in the range, both ends included.
struct Threshold {
    ValueRange range;
    std::string channel = "0"; // With Bayer, each sample decides for itself.

    bool operator==(const Threshold&) const = default;
};

struct PixelSizeChoice {
    enum class Source : std::uint8_t { File, None, Value };

    Source source = Source::File;
    PixelSize value;

    // Of the frame's own pixels, which on a smaller level are larger than those that the choice or the file describe.
    std::optional<PixelSize> of(const Frame& frame) const {
        std::optional<PixelSize> size = source == Source::File    ? frame.pixelSize
                                        : source == Source::Value ? std::optional(value)
                                                                  : std::nullopt;
        if (size && frame.fullSize) {
            size->width *= static_cast<double>(frame.fullSize->width) / frame.size().width;
            size->height *= static_cast<double>(frame.fullSize->height) / frame.size().height;
        }
        return size;
    }

    bool operator==(const PixelSizeChoice&) const = default;
};

// Where imported masks, labels and ROIs lie: on the stored grid, or on the picture as viewers turn it.
enum class RegionGrid : std::uint8_t { Stored, Seen };

// Everything besides the frame and the regions that decides the numbers.
struct Settings {
    Processing processing;
    std::vector<std::string> channels; // Names or numbers. None means every stored, or every Bayer, channel.
    std::optional<Threshold> threshold;
    BinSettings bins;
    std::vector<double> percentiles; // Each 0..100.
    std::optional<double> saturation;
    PixelSizeChoice pixelSize;
    int level = 0;                    // Of a pyramid.
    std::optional<std::string> image; // A name or number. Without one, a file's images follow one another as frames.
    // While one of these is not chosen, a file for which it matters gets a notice.
    std::optional<bool> calibrated;
    std::optional<RegionGrid> regionGrid; // Stored, unless chosen.
    std::optional<bool> ownFrames;        // An imported ROI that has a position is measured only there.

    bool operator==(const Settings&) const = default;
};

} // namespace pixtally
