#pragma once

#include "core/compute/ChannelRecipe.h"

#include <map>

namespace pixtally {

// The stored tiles that one slice of work is made from. Those of planes that are not in memory are asked for ahead of
// the work, and read by other threads.
class TileSupply {
public:
    // Pixels that cannot be read, or are made from such.
    struct Gap {
        Error error;
        PixelRect spoiled; // In the frame.
    };

    // First all that is needed, then ask(), and then await() before the rest.
    void need(const std::vector<RecipePtr>& recipes, std::span<const int> tiles);
    void ask(Urgency urgency = Urgency::InTurn);
    // Calls meanwhile every few milliseconds.
    void await(const std::function<void()>& meanwhile) const;

    std::shared_ptr<const PendingTiles> tilesOf(const Plane& plane) const;
    std::vector<Gap> gapsOf(const std::vector<RecipePtr>& recipes) const;

private:
    struct Order {
        PlanePtr plane;
        std::vector<int> tiles;
        std::shared_ptr<PendingTiles> pending;
    };

    void addGaps(const ChannelRecipe& recipe, Size reach, std::vector<Gap>& gaps) const;

    std::map<std::uint64_t, Order> m_orders; // By the plane's id.
};

// Calls work with one slice of the tiles after another, while those of the next slices are being read.
void forEachSlice(const std::vector<RecipePtr>& recipes, std::span<const int> tiles, std::size_t sliceTiles,
                  const Progress& progress, Urgency urgency,
                  const std::function<void(std::span<const int>, const TileSupply&)>& work);

} // namespace pixtally
