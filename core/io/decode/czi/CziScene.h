#pragma once

#include "core/io/decode/StackAxes.h"
#include "core/io/decode/czi/CziPixels.h"

namespace pixtally {

// The tiles of one scene that have one pixel type, sorted into frames, levels and channels.
class CziScene {
public:
    // There is at least one tile.
    explicit CziScene(std::vector<CziTile> tiles);

    int index() const { return m_tiles.front().scene; }
    CziPixelType pixels() const { return cziPixelType(m_tiles.front().pixelType); }
    const std::vector<StackAxis>& axes() const { return m_axes; }
    CziPlace placeOf(int frame) const;
    // Those that have tiles in the frame, or all if none has.
    std::vector<int> channelsOf(int frame) const;
    // By how much each level is reduced, from 1 up.
    std::vector<int> factorsOf(int frame) const;
    Size sizeAt(int factor) const;
    // In the order in which they cover one another.
    std::vector<PlacedTile> tilesOf(int frame, int channel, int factor) const;
    // Where the full resolution has tiles, on a level's grid.
    std::vector<PixelRect> scannedParts(int frame, int channel, int factor) const;
    // Of the full resolution.
    std::vector<const CziTile*> tilesOfFirstChannel(int frame) const;

private:
    std::span<const CziTile> tilesOfFrame(int frame) const;
    int factorOf(const CziTile& tile) const;

    std::vector<CziTile> m_tiles; // By place, channel and order.
    PixelRect m_bounds;           // Of the full resolution, over all frames.
    int m_reduction = 2;          // From one level to the next.
    std::vector<int> m_channels;
    std::array<std::vector<int>, cziFrameLetters.size()> m_indices; // Those that occur, along each dimension.
    std::vector<StackAxis> m_axes;
};

// In the order of their numbers.
std::vector<CziScene> cziScenes(std::vector<CziTile> tiles);

} // namespace pixtally
