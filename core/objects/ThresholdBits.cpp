#include "core/objects/ThresholdBits.h"

namespace pixtally {

Mask passingPixels(Engine& engine, const FramePtr& frame, const Settings& settings, const Mask& within,
                   const Progress& progress, const GapSink& gap) {
    Mask passing(within.size());
    // In a mosaic, each sample decides for itself.
    for (const ChannelInfo& channel : settings.processing.bayer ? availableChannels(*frame, settings.processing)
                                                                : std::vector{findThresholdChannel(*frame, settings)}) {
        passing.combine(
            engine.select(frame, settings.processing, channel.name, settings.threshold->range, within, progress, gap),
            MaskOp::Add);
    }
    return passing;
}

BitsOfLot thresholdBits(Engine& engine, const FramePtr& frame, const Settings& settings, const Mask& within,
                        const Progress& progress, const GapSink& gap) {
    return [&, gap](std::span<const int> lot) {
        Mask searched(within.size());
        for (const int tile : lot)
            searched.copyTile(tile, within);
        return [passing = passingPixels(engine, frame, settings, searched, progress, gap)](int tile) {
            return passing.tile(tile) != nullptr ? passing.tile(tile)->bits : MaskBits{};
        };
    };
}

std::vector<int> inOrderOfReading(std::vector<int> tiles, const Frame& frame) {
    const Plane& plane = *frame.channels.front().plane;
    return inBands(std::move(tiles), plane.grid(), plane.bandColumns());
}

} // namespace pixtally
