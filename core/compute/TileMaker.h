#pragma once

#include "core/compute/ChannelRecipe.h"
#include "core/compute/Device.h"

namespace pixtally {

// Where some tiles of one recipe lie on the device.
struct PlacedTiles {
    Buffer buffer;
    std::vector<int> tiles; // Ascending.
    std::vector<std::uint32_t> places;

    std::uint32_t placeOf(int tile) const { return places[std::ranges::lower_bound(tiles, tile) - tiles.begin()]; }
};

// Launches the kernels that make derived tiles, such as those of a formula or a filter.
class TileMaker {
public:
    explicit TileMaker(Device& device) : m_device(device) {}

    // Fills the target tiles. inputs says where the tiles of each of the recipe's inputs lie.
    void make(const ChannelRecipe& recipe, const PlacedTiles& targets, const std::vector<const PlacedTiles*>& inputs);

private:
    void convolve(const ChannelRecipe& recipe, const PlacedTiles& targets, const PlacedTiles& input);
    void rank(const ChannelRecipe& recipe, const PlacedTiles& targets, const PlacedTiles& input);
    void workOut(const ChannelRecipe& recipe, const PlacedTiles& targets,
                 const std::vector<const PlacedTiles*>& inputs);
    void sendWindows(const ChannelRecipe& recipe, const PlacedTiles& targets, const PlacedTiles& input);
    // Returns how many groups to launch.
    std::size_t reserveScratch(std::size_t tiles, std::size_t groupBytes);
    void sendFilter(const ChannelRecipe& recipe);

    Device& m_device;
    Buffer m_placeLists;
    Buffer m_numbers;
    Buffer m_window;
    Buffer m_weights;
    Buffer m_scratch;
    std::string m_sentFilter; // The recipe that m_window and m_weights describe.
};

} // namespace pixtally
