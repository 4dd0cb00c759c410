#pragma once

#include "core/mask/Region.h"

#include <QStringList>

namespace pixtally {

struct RoiSet {
    std::vector<Region> regions; // With distinct names, and ids and colours left for the caller.
    QStringList skipped;         // The names of lines and points, which have no area.
};

// Reads an ImageJ .roi file or a zip of them.
RoiSet readRois(const QString& path);

// The same for a file's bytes. A single ROI that holds no name is called fileName, less its ending.
RoiSet parseRois(const QByteArray& bytes, const QString& fileName = {});

} // namespace pixtally
