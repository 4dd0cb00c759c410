#pragma once

#include "core/profiles/ProfileChannel.h"
#include "core/profiles/ProfileSums.h"

namespace pixtally {

// A line's points on the measured frame: so many across it at each whole step from its start.
struct LinePoints {
    // The line is on the grid of the frame. Throws ErrorCode::LineOutsideImage.
    LinePoints(const Along& line, Size frame);

    Point at(double step, double across) const {
        const double aside = across - (width - 1) / 2.0;
        return {from.x + step * direction.x - aside * direction.y, from.y + step * direction.y + aside * direction.x};
    }

    Point from;
    Point direction{1, 0}; // Of length 1.
    int steps = 1;
    int width;
    PixelRect useful; // The steps, as x, and the places across, as y, outside which no point is in the frame.
};

// A point counts if the region holds its pixel, and no sample that it is interpolated from is excluded.
ProfileSums sumsAlongLine(const ProfileChannel& channel, const LinePoints& line, const RegionMask& region,
                          const Progress& progress);

} // namespace pixtally
