#include "app/display/ComputedChannel.h"

#include "app/display/Contrast.h"
#include "core/stats/FormulaScope.h"

#include <cstring>

namespace pixtally {
namespace {

constexpr std::int64_t mostSamples = 16 << 20; // In the pyramids' first levels together.

DisplayChannel computedChannelOf(Engine& engine, const FramePtr& frame, const std::vector<FramePtr>& smallerLevels,
                                 const Processing& processing, const ChannelInfo& info, std::int64_t sampleBudget,
                                 const Progress& progress) {
    DisplayChannel channel{.info = info, .processing = processing};
    const auto read = [&](std::span<const int> tiles, const TileWalk& walk) {
        engine.readTiles(frame, processing, info.name, tiles, walk);
    };
    const auto readAll = [&](const TileSink& sink) {
        read(tilesIn(TileGrid(info.size), wholeRect(info.size)), {sink, progress});
    };
    ContrastFinder finder;
    if (!frame->isInMemory()) {
        std::vector<FramePtr> levels{frame};
        std::ranges::copy_if(smallerLevels, std::back_inserter(levels), [&](const FramePtr& level) {
            return suitsAnyLevel(processing) && level->size().width < frame->size().width;
        });
        for (std::size_t level = 0; level < levels.size(); ++level) {
            const Size size = level == 0 ? info.size : levels[level]->size();
            const int next = level + 1 < levels.size() ? levels[level + 1]->size().width : 0;
            for (int shift = 0; shift == 0 || (shift <= 2 && size.width >> shift > 1.4 * next); ++shift)
                channel.addOnDemand(levels[level], size, shift);
        }
        finder.addSomeTiles(info.size, info.tileType, read, progress);
    } else if (info.size.area() <= sampleBudget / 2) {
        const auto whole = std::make_shared<Plane>(info.size, info.tileType);
        readAll(
            [&](int tile, const std::byte* samples) { std::memcpy(whole->tile(tile), samples, whole->tileBytes()); });
        channel.addWhole(*frame, whole);
        channel.addPyramid(*frame, buildPyramid(*whole, std::nullopt, progress));
        finder.addPlane(*whole);
    } else {
        int shift = 2;
        while (shift < largestShift && info.size.area() >> (2 * shift) > sampleBudget)
            ++shift;
        PyramidBuilder builder(info.size, info.tileType, std::nullopt, shift);
        readAll([&](int tile, const std::byte* samples) { builder.addTile(tile, samples); });
        const Pyramid pyramid = builder.finish();
        channel.addOnDemand(frame, info.size, 0);
        channel.addPyramid(*frame, pyramid);
        finder.addPlane(*pyramid.levels.front());
    }
    channel.zscale = finder.zscale();
    channel.automatic = finder.contrast();
    return channel;
}

} // namespace

std::vector<DisplayChannel> computedChannelsOf(Engine& engine, const FramePtr& frame,
                                               const std::vector<FramePtr>& smallerLevels, const Processing& processing,
                                               const std::vector<ChannelInfo>& infos, const Progress& progress) {
    std::vector<DisplayChannel> channels;
    channels.reserve(infos.size());
    for (const ChannelInfo& info : infos)
        channels.push_back(computedChannelOf(engine, frame, smallerLevels, processing, info,
                                             mostSamples / std::ssize(infos), progress));
    return channels;
}

} // namespace pixtally
