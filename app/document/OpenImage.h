#pragma once

#include "app/display/DisplayChannel.h"
#include "core/io/decode/ImageFile.h"
#include "core/mask/Mask.h"

#include <map>

namespace pixtally {

// The frame on show and the file that it is from.
struct OpenImage {
    QString path; // Absolute.
    InputFormat inputFormat = InputFormat::Automatic;
    QString formatName;
    int frameCount = 1;
    std::vector<StackAxis> axes;

    int frameIndex = 0;
    FramePtr frame;
    std::vector<DisplayChannel> display;
    std::map<std::string, Mask> maskFrames; // By path: the frame of each mask stack that pairs with this one.
};

using OpenImagePtr = std::shared_ptr<const OpenImage>;

} // namespace pixtally
