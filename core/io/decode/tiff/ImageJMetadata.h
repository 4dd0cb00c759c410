#pragma once

#include "core/io/decode/tiff/TiffProperties.h"
#include "core/io/decode/tiff/TiffStack.h"

namespace pixtally {

// What ImageJ says in a file's first directory.
struct ImageJMetadata {
    int images = 1;
    int channels = 1;
    int slices = 1;
    int times = 1;
    QByteArray order = "czt"; // In which the pages run through the axes, the fastest first.
    std::vector<std::string> channelNames;
    std::vector<std::optional<std::uint32_t>> channelColors;

    // For a file that has as many pages as images.
    TiffStack stack() const;
};

ImageJMetadata readImageJMetadata(const TiffEntries& first, const TiffProperties& properties);

} // namespace pixtally
