#pragma once

#include "app/display/DisplayChannel.h"

namespace pixtally {

class Engine;

// Tiles of one resolution that are wanted of some channels, and the work of making them.
struct TileOrder {
    struct Made {
        std::size_t channel;
        Resolution::Place place;
        Resolution::Tile tile;
    };
    using Reader =
        std::function<void(const DisplayChannel&, const FramePtr&, std::span<const int> tiles, const TileWalk&)>;
    using Receiver = std::function<void(std::vector<Made>, const std::optional<Error>& gap)>;

    // On any thread. The receiver gets tiles as they are finished, and the first gap among them.
    void make(const Reader& read, const Receiver& receive, const Progress& progress) const;

    std::vector<DisplayChannel> channels;
    std::size_t resolution = 0;
    std::vector<std::vector<Resolution::Place>> lots; // One after another.
    // It may take minutes, so it waits its turn among the readers, and hands out unfinished tiles now and then.
    bool isOverview = false;
};

// The engine may be null unless it is to make a channel's samples.
TileOrder::Reader tileReaderWith(Engine* engine);

} // namespace pixtally
