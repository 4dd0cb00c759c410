#pragma once

#include "core/image/Plane.h"
#include "core/image/Progress.h"

#include <optional>
#include <vector>

namespace pixtally {

// Averaged copies of a channel for zoomed-out views. Level i is reduced by 2^(firstShift + i). Never measured.
struct Pyramid {
    int firstShift = 2;
    std::vector<PlanePtr> levels;
};

// A tile is then averaged into a single sample.
inline constexpr int largestShift = 8;

Size reducedSize(Size size, int shift);
SampleType reducedType(SampleType type);

// Averages squares of 2^shift samples a side. The tile holds the pixels rect of a picture, of which level is the
// reduced copy. NaN and nodata stay out of the averages.
void reduceTile(const std::byte* samples, SampleType type, PixelRect rect, int shift, std::optional<double> nodata,
                Plane& level);

// Takes a channel tile by tile, so the full size need never exist.
class PyramidBuilder {
public:
    // firstShift is 2 to largestShift.
    PyramidBuilder(Size size, SampleType type, std::optional<double> nodata, int firstShift);

    // Threads may add different tiles at once.
    void addTile(int tile, const std::byte* samples);
    Pyramid finish() const;

private:
    TileGrid m_grid;
    SampleType m_type;
    std::optional<double> m_nodata;
    int m_firstShift;
    std::shared_ptr<Plane> m_first;
};

// Uses every core.
Pyramid buildPyramid(const Plane& plane, std::optional<double> nodata, const Progress& progress);

} // namespace pixtally
