#pragma once

#include "core/image/Frame.h"

namespace pixtally {

// A header's keys and values, in UTF-8.
using Metadata = std::vector<std::pair<std::string, std::string>>;

// What a file says of itself and of its first frame.
struct Description {
    Size size;
    std::vector<std::string> channels; // Their names.
    SampleType type = SampleType::UInt8;
    int bitDepth = 8;
    std::optional<PixelSize> pixelSize;
    std::optional<BayerPattern> bayer;
    std::optional<Sensor> sensor;
    int levels = 1; // Stored resolutions, the full one included. ImageFile fills this in.
    Notices notices;
    Metadata metadata;
};

// For a format whose pixels have to be read to know all this.
inline Description descriptionOf(const Frame& frame) {
    Description description{.size = frame.size(),
                            .type = frame.type(),
                            .bitDepth = frame.bitDepth(),
                            .pixelSize = frame.pixelSize,
                            .bayer = frame.bayer,
                            .sensor = frame.sensor,
                            .notices = frame.notices};
    for (const Channel& channel : frame.channels)
        description.channels.push_back(channel.name);
    return description;
}

} // namespace pixtally
