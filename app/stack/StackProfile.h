#pragma once

#include "app/chart/ProfilePlot.h"
#include "app/workspace/SeriesRun.h"

namespace pixtally {

struct ProfileChoice {
    QString figure; // Its CSV name.
    int channel = 0;
    int frameCount = 1;
    RegionIds selection; // These go first where there are too many regions.
};

// A line for each visible region, over the frames measured so far.
ProfileData profileOf(const Series& series, const ProfileChoice& choice);

// The frame with the highest value; with innerPeak, among those that are above both their neighbours.
std::optional<int> highestFrame(const std::vector<double>& values, bool innerPeak);

} // namespace pixtally
