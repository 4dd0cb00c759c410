#include "core/objects/ThresholdBits.h"

namespace pixtally {

BitsOfLot thresholdBits(Engine& engine, const FramePtr& frame, const Settings& settings, const Mask& within,
                        const Progress& progress, const GapSink& gap) {
    // In a mosaic, each sample decides for itself.
    const std::vector<ChannelInfo> channels = settings.processing.bayer
                                                  ? availableChannels(*frame, settings.processing)
                                                  : std::vector{findThresholdChannel(*frame, settings)};
    return [&, channels, gap](std::span<const int> lot) {
        Mask searched(within.size());
        for (const int tile : lot)
            searched.copyTile(tile, within);
        Mask passing(within.size());
        for (const ChannelInfo& channel : channels) {
            passing.combine(engine.select(frame, settings.processing, channel.name, settings.threshold->range, searched,
                                          progress, gap),
                            MaskOp::Add);
        }
        return [passing](int tile) { return passing.tile(tile) != nullptr ? passing.tile(tile)->bits : MaskBits{}; };
    };
}

std::vector<int> inOrderOfReading(std::vector<int> tiles, const Frame& frame) {
    const Plane& plane = *frame.channels.front().plane;
    return inBands(std::move(tiles), plane.grid(), plane.bandColumns());
}

} // namespace pixtally
