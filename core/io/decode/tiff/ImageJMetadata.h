#pragma once

#include "core/io/decode/tiff/TiffHandle.h"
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
    std::optional<PixelSize> pixelSize;

    // For a file that has as many pages as images.
    TiffStack stack() const;
};

// Nothing unless the description is ImageJ's.
std::optional<ImageJMetadata> readImageJMetadata(const TiffHandle& tiff, const QByteArray& description);

} // namespace pixtally
