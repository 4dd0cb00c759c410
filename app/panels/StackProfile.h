#pragma once

#include "app/chart/ProfilePlot.h"
#include "app/worker/SeriesRun.h"

namespace pixtally {

struct ProfileChoice {
    QString figure; // Its CSV name.
    int channel = 0;
    RegionIds selection; // These go first where there are too many regions.
};

// A line for each visible region, over the frames that the run has measured so far.
ProfileData profileOf(const SeriesRun& run, const ProfileChoice& choice, int frameCount);

// The frame with the highest value; with innerPeak, among those that are above both their neighbours.
std::optional<int> highestFrame(const std::vector<double>& values, bool innerPeak);

} // namespace pixtally
