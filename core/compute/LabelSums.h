#pragma once

#include "core/image/Error.h"
#include "core/mask/LabelPlane.h"

#include <cmath>

namespace pixtally {

// As kernels/labels.cl declares and explains it.
struct PartSums {
    double count, min, max, sum, stddev, sumX, sumY, rest;
};

// Of the samples under one object that are not excluded. Without any, all but the count is NaN.
struct ObjectSums {
    double count = 0;
    double min = NAN;
    double max = NAN;
    double sum = NAN;
    double mean = NAN;
    double stddev = NAN;
    // The mean of the pixels' centres, weighted by the samples. NaN if their sum is 0.
    double weightedX = NAN;
    double weightedY = NAN;
};

// What the device found for each part of a plane of labels. The plane outlives it.
class LabelSums {
public:
    explicit LabelSums(const LabelPlane& plane);

    const LabelPlane& plane() const { return m_plane; }
    std::span<PartSums> parts() { return {m_parts.get(), m_plane.parts().size() - 1}; }
    // Parts are merged in the plane's order, so the order in which tiles were read changes no digit.
    ObjectSums of(ObjectIndex object) const;

private:
    const LabelPlane& m_plane;
    std::unique_ptr<PartSums[]> m_parts;
};

// Those that have a pixel in the gap's place. The plane of one colour of a mosaic is halved.
std::vector<ObjectIndex> objectsInGap(const LabelPlane& plane, const Error& gap, bool isHalved);

} // namespace pixtally
