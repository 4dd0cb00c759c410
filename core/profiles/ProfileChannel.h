#pragma once

#include "core/compute/ChannelView.h"
#include "core/compute/Engine.h"

namespace pixtally {

// The tiles of one processed channel, on the host. The engine, the frame and the settings outlive it.
class ProfileChannel {
public:
    // The settings' threshold is settled.
    ProfileChannel(Engine& engine, const FramePtr& frame, const Settings& settings, const ChannelInfo& channel);

    const ChannelView& view() const { return *m_view; }
    const TileGrid& grid() const { return m_grid; }
    // A pixel of its own grid is at so many times its column or row, plus the offset, on the frame.
    int stride() const { return m_view->info.kind == ChannelInfo::Kind::Bayer ? 2 : 1; }
    int offsetX() const { return stride() == 2 ? m_view->info.index % 2 : 0; }
    int offsetY() const { return stride() == 2 ? m_view->info.index / 2 : 0; }

    // The region as the threshold narrows it. That holds only over these of the channel's tiles.
    Mask narrowed(const RegionMask& region, std::span<const int> tiles, const Progress& progress) const;
    // take gets each tile's place in the list, on any thread. Excluded samples are not finite, and a gap is thrown.
    void read(std::span<const int> tiles, const std::function<void(std::size_t, const std::byte*)>& take,
              const Progress& progress) const;
    // Null unless the samples lie in memory as they are measured.
    const Plane* inMemory() const { return m_stored && m_stored->isInMemory() ? m_stored.get() : nullptr; }

private:
    Engine& m_engine;
    const FramePtr& m_frame;
    const Settings& m_settings;
    ChannelViewPtr m_view;
    TileGrid m_grid;
    PlanePtr m_stored;
};

} // namespace pixtally
