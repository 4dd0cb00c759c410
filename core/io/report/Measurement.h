#pragma once

#include "core/compute/Request.h"

#include <QStringList>

namespace pixtally {

// A result with the labels that tables, charts and exports need.
struct Measurement {
    QString file;
    std::optional<int> frame;      // Missing where all frames were pooled.
    QStringList regionNames;       // One for each of result.regions; "all" where no region was given.
    std::optional<int> background; // Index into result.regions.
    std::optional<PixelSize> pixelSize;
    Result result;
};

} // namespace pixtally
