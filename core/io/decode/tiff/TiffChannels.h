#pragma once

#include "core/io/decode/tiff/TiffPage.h"

namespace pixtally {

// The planes of the handle's directory with their colour model, alpha and names.
Frame describeChannels(const TiffHandle& tiff, const TiffEntries& entries, const TiffPage& page,
                       const std::vector<PlanePtr>& planes);

// The pages as the channels of one frame.
Frame joinPages(const std::vector<Frame>& pages, const std::vector<std::string>& pageNames);

} // namespace pixtally
