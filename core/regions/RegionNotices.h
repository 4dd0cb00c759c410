#pragma once

#include "core/mask/Region.h"
#include "core/stats/Settings.h"

#include <QStringList>

// What there is to say about regions on a frame.
namespace pixtally {

// As it is typed: "--region-grid seen".
std::string regionGridOption(RegionGrid grid);

// These two are doubts about the regions of a file, which a setting settles.
Notice regionGridNotice(const std::string& file);
Notice roiPositionNotice(const std::string& file);

Notice missingFrameNotice(const Region& region);
Notice emptyRoiNotice(const Region& region);
Notice repeatedNumbersNotice(const QString& labelImage);
Notice misfitNotice(const QStringList& names);
Notice withoutAreaNotice(const QStringList& names, const std::string& file);

} // namespace pixtally
