#pragma once

#include "core/compute/Device.h"
#include "core/compute/Source.h"

namespace pixtally {

// Where some tiles of one source lie on the device.
struct PlacedTiles {
    Buffer buffer;
    std::vector<int> tiles; // Ascending.
    std::vector<std::uint32_t> places;

    std::uint32_t placeOf(int tile) const { return places[std::ranges::lower_bound(tiles, tile) - tiles.begin()]; }
};

// Launches the kernels that make luma, mean, Bayer and filtered tiles.
class Deriver {
public:
    explicit Deriver(Device& device) : m_device(device) {}

    // inputs has an entry for each of the source's.
    void make(const Source& source, const PlacedTiles& targets, const std::vector<const PlacedTiles*>& inputs);

private:
    void convolve(const Source& source, const PlacedTiles& targets, const PlacedTiles& input);
    void sendFilter(const Source& source);

    Device& m_device;
    Buffer m_recipes;
    Buffer m_window;
    Buffer m_weights;
    Buffer m_scratch;
    std::string m_sentFilter; // The source that m_window and m_weights describe.
};

} // namespace pixtally
