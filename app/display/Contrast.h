#pragma once

#include "core/image/TileWalk.h"
#include "core/stats/Bins.h"

namespace pixtally {

// Finds a contrast from near the darkest to near the brightest of a sample of the pixels, so that outliers do not
// flatten the picture.
class ContrastFinder {
public:
    using TileReader = std::function<void(std::span<const int> tiles, const TileWalk&)>;

    explicit ContrastFinder(std::optional<double> nodata = {}) : m_nodata(nodata) {}

    // Of a plane in memory.
    void addPlane(const Plane& plane);
    // Reads a few tiles of a channel of this size and type, and passes over gaps.
    void addSomeTiles(Size size, SampleType type, const TileReader& read, const Progress& progress);
    ValueRange contrast();
    // A range around the median that follows the slope of the sorted samples, as in IRAF and DS9.
    ValueRange zscale();

private:
    void add(double value);

    std::optional<double> m_nodata;
    std::vector<double> m_values;
};

} // namespace pixtally
