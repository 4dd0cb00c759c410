#pragma once

#include "core/compute/Scan.h"
#include "core/compute/TileStore.h"

#include <set>

namespace pixtally {

// Some milliseconds of work from any number of scans, for one trip to the device.
struct Slice {
    // The next tiles of one scan.
    struct Part {
        Scan* scan;
        std::span<const int> tiles;
    };

    std::vector<Part> parts;
    std::size_t tileCount = 0;
    double load = 0; // The share of a full slice.
    TileSupply supply;
};

// Cuts scans into slices, ahead of the work. Scans of planes in memory follow one another. The others advance side by
// side, so that each block of a file is decoded once for all channels and regions.
class SliceCutter {
public:
    SliceCutter(const std::vector<Scan*>& scans, const TileStore& store);

    bool isDone() const { return m_turns.empty(); }
    // Its tiles have been asked for.
    Slice next();

private:
    struct Cursor {
        Scan* scan;
        std::span<const int> tiles; // Those that are in no slice yet.
        int capacity;
        int bandColumns; // 0 in memory.
    };

    static int turnOf(const Cursor& cursor, int tile);

    std::vector<Cursor> m_cursors;
    std::set<std::pair<int, std::size_t>> m_turns; // That of its next tile, for each cursor that has one.
};

} // namespace pixtally
