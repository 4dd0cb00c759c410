#pragma once

#include "core/io/decode/blocks/BlockCache.h"
#include "core/io/decode/blocks/BlockedImage.h"
#include "core/io/decode/zarr/ZarrAxes.h"

namespace pixtally {

// One resolution of an image. The planes of its frames share it.
struct ZarrLevel {
    ZarrLevel(ZarrStore ownStore, ZarrArray ownArray, ZarrAxes ownAxes);

    ZarrStore store;
    ZarrArray array;
    ZarrAxes axes;
    Size size;
    int channelCount;
    BlockCache::Shelf sharedChunks{0}; // Those that hold parts of several frames or channels.
};

// The frame that begins at this position of the array.
BlockedImage zarrFrame(const std::shared_ptr<const ZarrLevel>& level, const ZarrIndex& position);

} // namespace pixtally
