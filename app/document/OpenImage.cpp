#include "app/document/OpenImage.h"

#include "core/mask/Resample.h"

namespace pixtally {

FramePtr OpenImage::levelForGlance(PixelRect area, int mostTiles, const Processing& processing) const {
    const auto suits = [&](const FramePtr& level) {
        return TileGrid(resampled(area, frame->size(), level->size()).size()).tileCount() <= mostTiles;
    };
    if (suits(measured))
        return measured;
    const auto found = std::ranges::find_if(smallerLevels, suits);
    return found != smallerLevels.end() && !processing.filter && !processing.bayer ? *found : nullptr;
}

} // namespace pixtally
