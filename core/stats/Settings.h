#pragma once

#include "core/stats/Bins.h"
#include "core/stats/Filter.h"

namespace pixtally {

enum class BayerPattern : std::uint8_t { RGGB, BGGR, GRBG, GBRG };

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

// Everything besides the frame and the regions that decides the numbers.
struct Settings {
    Processing processing;
    std::vector<std::string> channels; // Names or numbers. None means every stored, or every Bayer, channel.
    std::optional<Threshold> threshold;
    BinSettings bins;
    std::vector<double> percentiles; // Each 0..100.
    std::optional<double> saturation;

    bool operator==(const Settings&) const = default;
};

} // namespace pixtally
