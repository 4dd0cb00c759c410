#include "core/profiles/ProfileChannel.h"

#include "core/compute/ChannelRecipes.h"
#include "core/objects/ThresholdBits.h"

namespace pixtally {

ProfileChannel::ProfileChannel(Engine& engine, const FramePtr& frame, const Settings& settings,
                               const ChannelInfo& channel)
    : m_engine(engine), m_frame(frame), m_settings(settings),
      m_view(withoutThreshold(makeView(*frame, settings, channel))),
      m_grid(Size{(frame->size().width - offsetX() + stride() - 1) / stride(),
                  (frame->size().height - offsetY() + stride() - 1) / stride()}),
      m_stored(ChannelRecipes(*frame, settings.processing, channel).marked(channel)->plane) {}

Mask ProfileChannel::narrowed(const RegionMask& region, std::span<const int> tiles, const Progress& progress) const {
    if (!m_settings.threshold || region.isBackground)
        return region.mask;
    Mask searched(region.mask.size());
    for (const int tile : tiles)
        m_view->copyOver(tile, region.mask, searched);
    return passingPixels(m_engine, m_frame, m_settings, searched, progress);
}

void ProfileChannel::read(std::span<const int> tiles, const std::function<void(std::size_t, const std::byte*)>& take,
                          const Progress& progress) const {
    if (const Plane* plane = inMemory()) {
        forEachIndex(tiles.size(), 1, progress, [&](std::size_t place) { take(place, plane->tile(tiles[place])); });
        return;
    }
    std::size_t place = 0;
    m_engine.readTiles(m_frame, m_settings.processing, m_view->info.name, tiles,
                       {[&](int, const std::byte* samples) { take(place++, samples); }, progress});
}

} // namespace pixtally
