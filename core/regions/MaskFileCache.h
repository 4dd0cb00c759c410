#pragma once

#include "core/io/exchange/MaskFiles.h"
#include "core/regions/FrameLayout.h"

#include <map>

namespace pixtally {

// By path: the frame of each mask file that pairs with one frame of an image, or why there is none.
using MaskFrames = std::map<std::string, std::variant<MaskFrame, Error>>;

// The paths of the regions that stay in their files.
std::vector<std::string> maskPathsOf(const std::vector<RegionPtr>& regions);

// Reads mask files, and keeps them open for the next frame. One thread at a time.
class MaskFileCache {
public:
    // Throws only when progress cancels. Files that are no longer asked for are closed.
    MaskFrames read(const std::vector<std::string>& paths, const FrameLayout& frame, const Progress& progress = {});

private:
    std::map<std::string, MaskReader> m_readers;
};

} // namespace pixtally
